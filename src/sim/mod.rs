//! The simulation. It knows no window and no clock.

mod ant;
mod ant_records;
mod buffers;
mod capacity;
mod commands;
mod layout;
mod legend;
mod moment;
mod passes;
mod reading;
mod record;
mod script;
mod simulation;
mod slots;
mod snapshot;
mod stats;
mod terrain;
mod totals;
mod vocabulary;

pub use ant::{Ant, Caste, Job, Lead, Life, Need, Phase, State, Task};
pub(crate) use buffers::Launch;
pub use capacity::Capacity;
pub use layout::Cell;
pub(crate) use layout::STRIP_WIDTH;
pub(crate) use legend::{Legend, moment_named, name_moment};
pub(crate) use passes::Stage;
pub use passes::{Inspection, Pick};
pub(crate) use simulation::Progress;
pub use simulation::Simulation;
pub use snapshot::Snapshot;
pub(crate) use snapshot::{Head, Part};
pub use stats::{ColonyStats, MaterialStats, Stats};
pub(crate) use vocabulary::{enum_constants, shader_library};
