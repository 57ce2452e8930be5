//! Decides when an autosave is written. A farm that has unsaved work is autosaved every minute, before another world
//! replaces it, and when the window closes. `saves.rs` does the writing, and `app/data_dir.rs` names the files.

use std::path::{Path, PathBuf};

const SECONDS_BETWEEN_AUTOSAVES: f64 = 60.0;
/// A world that nobody has edited gets its first autosave only once it has run this many ticks.
const TICKS_WORTH_SAVING: u64 = 3000;

/// The state of one world's autosaves.
pub struct Autosave {
    latest: Option<PathBuf>,
    /// Whether anything but time has changed the world since its last autosave.
    is_edited: bool,
    /// The tick of the last autosave, or else the one at which the world was opened.
    saved_tick: u64,
    timer_start: Option<f64>,
}

impl Autosave {
    /// For a world that is opened at `tick`, perhaps from an autosave.
    pub fn new(latest: Option<PathBuf>, tick: u64) -> Self {
        Self { latest, is_edited: false, saved_tick: tick, timer_start: None }
    }

    pub fn latest(&self) -> Option<&Path> {
        self.latest.as_deref()
    }

    /// Call it when the world is edited, and when a save of it fails.
    pub fn mark_unsaved(&mut self) {
        self.is_edited = true;
    }

    pub fn mark_started(&mut self, tick: u64) {
        (self.is_edited, self.saved_tick) = (false, tick);
    }

    pub fn mark_written(&mut self, path: PathBuf) {
        self.latest = Some(path);
    }

    /// A world that merely runs behind the offer to continue the last farm must not become the last farm.
    pub fn is_needed(&self, tick: u64, is_last_farm_offered: bool) -> bool {
        let least_ticks = if self.latest.is_some() { 1 } else { TICKS_WORTH_SAVING };
        self.is_edited || (!is_last_farm_offered && tick.abs_diff(self.saved_tick) >= least_ticks)
    }

    /// Whether a minute has passed by `time`, in seconds. If so, the timer starts again.
    pub fn is_due(&mut self, time: f64) -> bool {
        let is_due = time - *self.timer_start.get_or_insert(time) >= SECONDS_BETWEEN_AUTOSAVES;
        self.timer_start.take_if(|_| is_due);
        is_due
    }

    pub fn seconds_until_due(&self, time: f64) -> f64 {
        (self.timer_start.unwrap_or(time) + SECONDS_BETWEEN_AUTOSAVES - time).max(0.0)
    }
}
