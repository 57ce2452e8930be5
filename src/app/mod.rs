//! The window: input, the clock and the panel, around one simulation.

mod brush;
mod clock;
mod keys;
mod panel;
mod readouts;
mod sandbox;
mod viewport;
mod window;

pub use sandbox::Sandbox;
pub use window::run;
