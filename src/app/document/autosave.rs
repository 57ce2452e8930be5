//! Decides when an autosave is written. A farm that has unsaved work is autosaved every minute, before another world
//! replaces it, and when the window closes. `saves.rs` does the writing, and `app/data_dir.rs` names the files.

const SECONDS_BETWEEN_AUTOSAVES: f64 = 60.0;
/// A world that nobody has edited gets its first autosave only once it has run this many ticks.
const TICKS_WORTH_SAVING: u64 = 3000;

/// The state of one world's autosaves.
#[derive(Default)]
pub struct Autosave {
    pub latest: Option<std::path::PathBuf>,
    /// Whether anything but time has changed the world since its last autosave.
    pub is_edited: bool,
    /// The tick of the last autosave, or else the one at which the world was opened.
    pub saved_tick: u64,
    pub timer_start: Option<f64>,
}

impl Autosave {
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
