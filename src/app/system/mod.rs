//! What the window needs from the operating system that winit does not give.

#[cfg(not(windows))]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
pub use unix::{is_display_lost, on_stop_request, without_console};
#[cfg(windows)]
pub use windows::{is_display_lost, on_stop_request, without_console};
