//! Everything that depends on the system: tasks, time, storage, waiting for the GPU, dialogs and the event loop.
//!
//! The code above this layer never blocks, starts a thread, reads a clock or opens a file, and `clippy.toml` holds it
//! to that. Whatever may take time is `async` here, so that a system with one thread can implement it too. This is the
//! desktop's implementation, in which each task has a thread, so an `async` function simply blocks until it is done.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[cfg(feature = "window")]
pub mod dialogs;
#[cfg(feature = "window")]
pub mod event_loop;
pub mod gpu;
#[cfg(feature = "window")]
#[cfg_attr(not(windows), path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod os;
pub mod output;
pub mod storage;
pub mod task;
pub mod time;
