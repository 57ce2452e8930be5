//! The window: input, the clock and the panel, around one simulation.

mod arrival;
mod brush;
mod cabinet;
mod chores;
mod chronicle;
mod clock;
mod history;
mod keeping;
mod keys;
mod panel;
mod preferences;
mod profile;
mod readouts;
mod recovery;
mod requests;
mod sandbox;
mod saving;
mod screen;
mod selections;
mod system;
mod touch;
mod viewport;
mod watch;
mod window;

pub use sandbox::Sandbox;
pub(crate) use system::without_console;
pub(crate) use window::run;
