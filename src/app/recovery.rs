//! Carrying on after the GPU has failed.

use std::time::Duration;

use super::Sandbox;
use super::cabinet::Cabinet;
use super::history::Direction;
use super::requests::Request;
use crate::error::report;
use crate::files::{export_scene, read_save};
use crate::{Gpu, Result};

/// The newest may be from a world that was undone, or from another window.
const AUTOSAVES_TRIED: usize = 3;

impl Sandbox {
    /// Moves to a fresh device, without asking anything of the old one.
    pub(super) fn restart_on(&mut self, gpu: &Gpu) -> Result<()> {
        self.recording = None;
        self.arrival.take().map(|arrival| arrival.wait(Duration::MAX));
        // Its world is marked as unsaved if it has failed, and the news of the restart says enough.
        let _ = self.collect_save(true);
        self.chores.collect_others(true);

        let autosaves = self.cabinet.newest_in(&["autosaves"]).into_iter().take(AUTOSAVES_TRIED).map(|(_, path)| path);
        let paths: Vec<_> = self.keeper().files().chain(autosaves).collect();
        let step = self.history.steps(Direction::Undo).find_map(|step| step.thaw().ok());
        let snapshots = step.into_iter().chain(paths.iter().filter_map(|path| read_save(path).ok()));
        (self.simulation, self.gpu) = (self.simulation.remake(gpu, snapshots)?, gpu.clone());

        self.readouts.chronicle.rewind(self.simulation.tick());
        (self.watch, self.windows.gallery) = Default::default();
        self.notice_new_state();
        self.promised_save.take().into_iter().for_each(|path| self.requests.push_front(Request::Save(path)));
        let news = format!("The GPU failed, and was restarted. Carrying on from tick {}.", self.simulation.tick());
        self.notice = Some(Err(news));
        Ok(())
    }

    /// With no device left, the story is all that can still be kept.
    pub(super) fn rescue_story(&self) -> Result<()> {
        let path = self.cabinet.next_path("scenes", "rescued", "toml");
        export_scene(&self.simulation, &Cabinet::output(&path)?)?;
        report!("All that you did is in {}, to be run for {} ticks", path.display(), self.simulation.tick());
        Ok(())
    }
}
