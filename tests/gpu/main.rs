//! Every test that runs the real shaders. With no adapter they fail, and say how to get one.

mod brain;
mod cli;
mod colony;
mod creatures;
mod crowds;
mod digging;
mod experiments;
mod floods;
mod fuzz;
mod golden;
#[cfg(feature = "window")]
mod inspector;
mod labour;
mod life_cycle;
mod limits;
#[cfg(target_os = "linux")]
mod machines;
mod materials;
mod needs;
#[cfg(target_os = "linux")]
mod outputs;
#[cfg(feature = "window")]
mod panel;
mod physics;
mod picture;
mod pool;
mod properties;
mod rivals;
mod sand;
mod saves;
mod scent;
mod sky;
#[path = "../support/mod.rs"]
mod support;
mod sweeps;
mod terrain;
#[cfg(feature = "window")]
mod tools;
#[cfg(feature = "window")]
mod touch;
mod trails;
mod water;
mod wildlife;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
