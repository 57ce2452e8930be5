//! The windows that float over the world.

pub mod charts;
mod describe_ant;
mod describe_creature;
pub mod file_dialog;
pub mod gallery;
pub mod help;
pub mod inspector;
