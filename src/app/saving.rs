//! Starting saves and autosaves, and telling each world how its own have ended.

use std::path::PathBuf;

use super::Sandbox;
use super::chores::Saving;
use crate::Result;
use crate::sim::Snapshot;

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

    /// Tries again for each world whose autosave failed as it was left, and then autosaves this one. It fails if any of
    /// those others does.
    pub(super) fn autosave_all(&mut self) -> Result<()> {
        self.finish_saving()?;
        let mut outcome = Ok(());
        for world in 0..self.keepers.len() {
            let Some(step) = self.keepers[world].left_unsaved.clone() else { continue };
            let gpu = self.gpu.clone();
            self.start_autosave(world, move || gpu.guard(|| step.restore(&gpu)?.snapshot()));
            outcome = outcome.and(self.collect_save(true).map(drop));
        }
        self.autosave().and(outcome)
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

    pub(super) fn hear_of_save(&mut self, waits: bool) -> Result<()> {
        let outcome = self.collect_save(waits);
        self.announce(outcome)
    }

    /// If the save under way has ended, or if it `waits`, notes the outcome in the world that the save was of.
    pub(super) fn collect_save(&mut self, waits: bool) -> Result<Option<String>> {
        let Some((saving, outcome)) = self.chores.collect_save(waits) else { return Ok(None) };
        let keeper = &mut self.keepers[saving.world];
        match (&outcome, saving.is_autosave) {
            (Ok(_), true) => (keeper.latest_autosave, keeper.left_unsaved) = (Some(saving.path), None),
            (Ok(_), false) => {}
            (Err(_), true) => keeper.is_touched = true,
            (Err(_), false) => (keeper.is_touched, keeper.saved_as) = (true, None),
        }
        // A save that the GPU let down is made again on the next device.
        self.promised_save.take_if(|_| self.gpu.check().is_ok());
        outcome
    }
}
