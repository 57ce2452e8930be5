//! The window and everything in it, in four parts:
//!
//! - `document` is the open world, with its undo history and its saves.
//! - `tools` turns the keyboard and the pointer into strokes and requests.
//! - `ui` shows the document, and returns requests.
//! - `shell` owns the window and the device.
//!
//! `sandbox.rs` joins the first three, and carries out the requests.

mod blocking;
mod data_dir;
mod document;
mod preferences;
mod sandbox;
mod shell;
mod tools;
mod ui;

pub use sandbox::Sandbox;
pub(crate) use shell::run;
