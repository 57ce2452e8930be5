//! Linux and macOS.

use crate::{Error, Result};

/// Calls `stop` on Ctrl+C, and on the signals that logging out sends.
pub fn on_stop_request(stop: impl Fn() + Send + Sync + 'static) -> Result<()> {
    ctrlc::set_handler(stop).map_err(Error::while_doing("cannot listen for Ctrl+C"))
}

/// Runs the window. These systems give a program no console unless a person starts it from one.
pub fn without_console(window: impl FnOnce() -> Result<()>) -> Result<()> {
    window()
}
