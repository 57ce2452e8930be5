//! The open world: its simulation, its undo history, its saves, and what is read back from it to be shown.

mod autosave;
mod captures;
mod clock;
mod history;
mod inspector;
mod loading;
mod notice;
mod profile;
mod readouts;
mod recovery;
mod saves;
mod scene_watcher;
mod stats_history;
mod world;

pub use captures::Captures;
pub use clock::{Playback, SPEEDS, TICKS_PER_SECOND};
pub use history::Direction;
pub use inspector::{Inspect, Inspected, Subject};
pub use loading::Load;
pub use notice::Notice;
pub use stats_history::{Sample, StatsHistory};
pub use world::Document;
