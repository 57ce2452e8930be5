//! The window: input, the clock and the panel, around one simulation.

mod brush;
mod chronicle;
mod clock;
mod keys;
mod panel;
mod readouts;
mod sandbox;
mod viewport;
mod watch;
mod window;

pub use sandbox::Sandbox;
pub use window::run;
