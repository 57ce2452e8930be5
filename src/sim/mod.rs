//! The simulation. It knows no window and no clock.

mod ant;
mod ant_records;
mod buffers;
mod capacity;
mod layout;
mod moment;
mod passes;
mod record;
mod script;
mod simulation;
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
pub(crate) use passes::Stage;
pub use passes::{Inspection, Pick};
pub use simulation::Simulation;
pub use snapshot::Snapshot;
pub use stats::{ColonyStats, MaterialStats, Stats};
pub(crate) use vocabulary::{enum_constants, shader_library};
