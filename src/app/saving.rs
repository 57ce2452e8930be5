//! Starting saves and autosaves, and telling each world how its own have ended.

use std::path::PathBuf;
use std::time::Duration;

use super::Sandbox;
use super::chores::Saving;
use super::keeping::SECONDS_BETWEEN_LOOKS;
use crate::files::read_save;
use crate::sim::{Head, Snapshot};
use crate::{Error, Result};

impl Sandbox {
    /// Saves this world where the person has asked.
    pub(super) fn save(&mut self, path: PathBuf) -> Result<()> {
        let earlier = self.finish_saving();
        self.promised_save = Some(path.clone());
        earlier?;
        let pending = self.simulation.request_snapshot()?;
        let saving = Saving { world: self.history.world, path: path.clone(), is_autosave: false };
        self.chores.save(saving, || pending.wait(), Vec::new());
        self.keepers.iter_mut().for_each(|keeper| drop(keeper.saved_as.take_if(|old| *old == path)));
        self.keeper().saved_as = Some(path);
        Ok(())
    }

    /// Starts an autosave of this world if it has unsaved work, and returns whether it has. A world that only runs
    /// behind the offer of the last farm must not become the last farm.
    pub(super) fn autosave(&mut self) -> Result<bool> {
        self.finish_saving()?;
        let keeper = &mut self.keepers[self.history.world];
        let is_needed = keeper.has_unsaved_work(&self.simulation) && (self.last_farm.is_none() || keeper.is_touched);
        if is_needed {
            let pending = self.simulation.request_snapshot()?;
            keeper.note_kept(self.simulation.tick());
            self.start_autosave(self.history.world, || pending.wait());
        }
        Ok(is_needed)
    }

    /// Hears how the last save ended, and starts the next autosave that is due. It never waits. Returns how soon it
    /// must be called again, whether or not a frame is drawn.
    pub(super) fn keep_saving(&mut self, time: f64) -> Result<Option<Duration>> {
        self.hear_of_save(false)?;
        if self.keeper().is_autosave_due(time) {
            self.due_for_autosave = self.worlds_to_autosave();
        }
        if let Some(world) = self.due_for_autosave.pop_if(|_| !self.chores.is_saving()) {
            self.autosave_world(world)?;
        }
        let keeper = &self.keepers[self.history.world];
        let seconds = if self.chores.is_saving() || !self.due_for_autosave.is_empty() {
            Some(SECONDS_BETWEEN_LOOKS)
        } else {
            let has_work = keeper.has_unsaved_work(&self.simulation) || self.worlds_to_autosave().len() > 1;
            has_work.then(|| keeper.seconds_to_autosave(time))
        };
        Ok(seconds.map(Duration::from_secs_f64))
    }

    /// Does all that has been asked for, and waits until every farm that has unsaved work is on the disk.
    pub(super) fn save_all(&mut self) -> Result<()> {
        self.catch_up(Duration::MAX)?;
        // An autosave that fails now is tried again, but the person must hear of a save that they asked for.
        let is_asked_for = self.promised_save.is_some();
        let mut outcome =
            self.collect_save(true).map(drop).or_else(|error| if is_asked_for { Err(error) } else { Ok(()) });
        for world in self.worlds_to_autosave().into_iter().rev() {
            outcome = outcome.and(self.autosave_world(world).and_then(|()| self.collect_save(true).map(drop)));
        }
        outcome
    }

    /// This one, and then any whose autosave failed as it was left. This one is written last, to be the newest.
    fn worlds_to_autosave(&self) -> Vec<usize> {
        let left = (0..self.keepers.len()).filter(|&world| self.keepers[world].left_unsaved.is_some());
        [self.history.world].into_iter().chain(left).collect()
    }

    fn autosave_world(&mut self, world: usize) -> Result<()> {
        if let Some((step, head)) = self.keepers[world].left_unsaved.clone() {
            let (gpu, files) = (self.gpu.clone(), Vec::from_iter(self.keepers[world].files()));
            self.start_autosave(world, move || match step.thaw() {
                Ok(snapshot) if step.is_whole() => Ok(snapshot),
                // The step is only a list of commands, or it was lost with a device.
                earlier => {
                    let snapshots = earlier.into_iter().chain(files.iter().filter_map(|path| read_save(path).ok()));
                    gpu.guard(|| head.replay(&gpu, snapshots, Head::LONGEST_REPLAY)?.snapshot())
                }
            });
        } else if world == self.history.world {
            self.autosave()?;
        }
        Ok(())
    }

    fn start_autosave(&mut self, world: usize, snapshot: impl FnOnce() -> Result<Snapshot> + Send + 'static) {
        let keeper = &self.keepers[world];
        let (path, stale) = self.cabinet.next_autosave(keeper.latest_autosave.as_deref(), keeper.saved_as.as_deref());
        self.chores.save(Saving { world, path, is_autosave: true }, snapshot, stale);
    }

    /// Waits for the save under way, and tells the person how it ended.
    pub(super) fn finish_saving(&mut self) -> Result<()> {
        self.hear_of_save(true)
    }

    fn hear_of_save(&mut self, waits: bool) -> Result<()> {
        let outcome = self.collect_save(waits);
        self.announce(outcome)
    }

    /// If the save under way has ended, or if it `waits`, notes the outcome in the world that the save was of.
    pub(super) fn collect_save(&mut self, waits: bool) -> Result<Option<String>> {
        let Some((saving, outcome)) = self.chores.collect_save(waits) else { return Ok(None) };
        let keeper = &mut self.keepers[saving.world];
        match (&outcome, saving.is_autosave) {
            (Ok(_), true) => (keeper.latest_autosave, keeper.left_unsaved) = (Some(saving.path), None),
            (Ok(_), false) => keeper.note_saved(),
            (Err(_), true) => keeper.is_touched = true,
            (Err(_), false) => (keeper.is_touched, keeper.saved_as) = (true, None),
        }
        // A save that the GPU let down is made again on the next device.
        self.promised_save.take_if(|_| self.gpu.check().is_ok());
        outcome.map_err(Error::while_doing(match (saving.is_autosave, saving.world == self.history.world) {
            (false, _) => "The save failed",
            (true, true) => "The autosave failed",
            (true, false) => "The autosave of a farm that you have left failed; Undo or Redo goes back to it",
        }))
    }
}
