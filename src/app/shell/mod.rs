//! Hosts the sandbox in a real window, on a device that is replaced if it fails.

mod main_loop;
mod window;

pub(crate) use main_loop::run;
