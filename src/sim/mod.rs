//! The simulation. It knows no window and no clock.

mod ant;
mod ant_records;
mod buffers;
mod capacity;
mod commands;
mod creature;
mod hash;
mod headcount;
mod layout;
mod legend;
mod material_code;
mod moment;
mod part;
mod passes;
mod reading;
mod record;
mod script;
mod simulation;
mod sky;
mod slots;
mod snapshot;
mod stats;
mod story;
mod terrain;
mod totals;
mod vocabulary;

pub use ant::{Ant, Caste, Job, Lead, Life, Need, Phase, State, Task};
pub(crate) use buffers::Launch;
pub use capacity::Capacity;
#[cfg(test)]
pub(crate) use capacity::{BOUND_WITH_SCENT, BOUND_WITH_SPARE};
pub use creature::{Conduct, Creature};
pub use layout::Cell;
pub(crate) use layout::STRIP_WIDTH;
pub(crate) use legend::{Legend, moment_named, name_moment};
pub(crate) use passes::Stage;
pub use passes::{Inspection, Pick};
pub(crate) use simulation::Progress;
pub use simulation::Simulation;
pub use sky::Sky;
pub use snapshot::Snapshot;
pub use stats::{ColonyStats, MaterialStats, Stats, WaterStats, WildlifeStats};
pub(crate) use vocabulary::{enum_constants, ground_constants, shader_library};
pub(crate) use {part::Part, snapshot::Head};
