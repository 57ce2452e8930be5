//! The simulation. It knows no window and no clock.

// Each module uses only those above it.
mod model;

mod layout;

mod passes;

mod codegen;

mod snapshot;

mod script;
mod sky;
mod worldgen;

mod simulation;

// These add methods to `Simulation`.
mod command_log;
mod commands;
mod readback;

mod blocking;

pub(crate) use codegen::{enum_constants, shader_library, terrain_constants};
pub(crate) use command_log::Replay;
pub use layout::capacity::Capacity;
#[cfg(test)]
pub(crate) use layout::capacity::{BOUND_WITH_SCENT, BOUND_WITH_SPARE};
pub use layout::grid::Cell;
pub(crate) use layout::grid::STRIP_WIDTH;
pub(crate) use layout::launches::Launch;
pub(crate) use layout::part::Part;
pub use model::ant::{Ant, Caste, Job, Lead, Life, Need, Phase};
pub use model::creature::{Conduct, Creature};
pub use model::priorities::{State, Task};
pub(crate) use passes::context::PassContext;
pub use passes::inspect::{Inspection, Pick};
pub use readback::stats::{ColonyStats, MaterialStats, Stats, WaterStats, WildlifeStats};
pub use simulation::Simulation;
pub use sky::Sky;
pub use snapshot::Snapshot;
pub(crate) use snapshot::head::{Head, Progress};
pub(crate) use snapshot::schema::{Schema, name_uniforms, uniforms_named};
