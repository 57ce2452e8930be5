//! The simulation. It knows no window and no clock.

mod ant;
mod buffers;
mod layout;
mod moment;
mod passes;
mod script;
mod simulation;
mod snapshot;
mod stats;
mod terrain;
mod vocabulary;

pub use ant::{Ant, State};
pub use buffers::Capacity;
pub(crate) use buffers::Launch;
pub use layout::Cell;
pub(crate) use layout::STRIP_WIDTH;
pub(crate) use passes::Stage;
pub use simulation::Simulation;
pub use snapshot::Snapshot;
pub use stats::{MaterialStats, Stats};
pub(crate) use vocabulary::{enum_constants, shader_library};
