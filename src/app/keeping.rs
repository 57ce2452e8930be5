//! Sees that nothing is lost: autosaves the farm, and notices when the scene file behind it is edited.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::cabinet::Cabinet;
use super::history::Step;
use crate::files::has_extension;
use crate::sim::{Head, Simulation};

const SECONDS_BETWEEN_AUTOSAVES: f64 = 60.0;
pub const SECONDS_BETWEEN_LOOKS: f64 = 0.5;
/// A world that nobody has touched is worth keeping only once it has run this many ticks.
const TICKS_WORTH_KEEPING: u64 = 3000;

/// One for each world that undo can reach.
pub struct Keeper {
    /// Where Ctrl+S saves it.
    pub saved_as: Option<PathBuf>,
    /// When that file was last changed, as this window opened or wrote it.
    saved_time: Option<SystemTime>,
    pub latest_autosave: Option<PathBuf>,
    /// The world as it was when another took its place, until that is safely on the disk.
    pub left_unsaved: Option<(Step, Arc<Head>)>,
    /// Whether anything but time has changed it since it was last kept, and the tick at which that was.
    pub is_touched: bool,
    kept_tick: u64,
    waiting_since: Option<f64>,
    source: Option<(PathBuf, Option<SystemTime>)>,
    last_look: f64,
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

impl Keeper {
    /// For a world that has just been made, or opened from `path`.
    pub fn new(simulation: &Simulation, path: Option<&Path>, cabinet: &Cabinet) -> Self {
        let autosave = path.filter(|path| cabinet.is_autosave(path));
        Self {
            saved_as: path.filter(|path| autosave.is_none() && has_extension(path, "farm")).map(Path::to_owned),
            latest_autosave: autosave.map(Path::to_owned),
            saved_time: path.and_then(modified),
            left_unsaved: None,
            is_touched: false,
            kept_tick: simulation.tick(),
            waiting_since: None,
            source: path.filter(|path| has_extension(path, "toml")).map(|path| (path.to_owned(), modified(path))),
            last_look: 0.0,
        }
    }

    /// The saves that it was opened from or has been written to.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.saved_as.iter().chain(&self.latest_autosave).cloned()
    }

    /// For when this window has written `saved_as`.
    pub fn note_saved(&mut self) {
        self.saved_time = self.saved_as.as_deref().and_then(modified);
    }

    /// `saved_as`, unless something else has written that file since.
    pub fn own_save(&self) -> Option<PathBuf> {
        self.saved_as.clone().filter(|path| modified(path).is_none_or(|time| Some(time) == self.saved_time))
    }

    pub fn is_watching(&self) -> bool {
        self.source.is_some()
    }

    /// An editor may take the file away for a moment, which is no edit.
    pub fn is_source_stale(&self) -> bool {
        self.source.as_ref().is_some_and(|(path, seen)| modified(path).is_some_and(|now| Some(now) != *seen))
    }

    /// The scene file, if it has been written since it was last opened.
    pub fn edited_source(&mut self, time: f64) -> Option<PathBuf> {
        (time - self.last_look >= SECONDS_BETWEEN_LOOKS).then(|| self.last_look = time)?;
        let (path, _) = self.source.clone().filter(|_| self.is_source_stale())?;
        self.overlook_edits();
        Some(path)
    }

    /// For when the program itself may have written it.
    pub fn overlook_edits(&mut self) {
        if let Some((path, seen)) = &mut self.source {
            *seen = modified(path);
        }
    }

    pub fn seconds_to_autosave(&self, time: f64) -> f64 {
        (self.waiting_since.unwrap_or(time) + SECONDS_BETWEEN_AUTOSAVES - time).max(0.0)
    }

    pub fn is_autosave_due(&mut self, time: f64) -> bool {
        let is_due = time - *self.waiting_since.get_or_insert(time) >= SECONDS_BETWEEN_AUTOSAVES;
        self.waiting_since = self.waiting_since.filter(|_| !is_due);
        is_due
    }

    pub fn has_unsaved_work(&self, simulation: &Simulation) -> bool {
        let least_ticks = if self.latest_autosave.is_some() { 1 } else { TICKS_WORTH_KEEPING };
        self.is_touched || simulation.tick().abs_diff(self.kept_tick) >= least_ticks
    }

    /// For when an autosave of it is begun.
    pub fn note_kept(&mut self, tick: u64) {
        (self.is_touched, self.kept_tick) = (false, tick);
    }
}
