//! An ant farm that runs on the GPU. This library is the same simulation that the window shows.
//!
//! ```
//! use formicarium::config::{Command, Element, Scene, Shape, Stroke};
//! use formicarium::{Gpu, Simulation};
//!
//! let scene = Scene::parse("example", "ants.start_count = 50")?;
//! let mut farm = Simulation::new(&Gpu::new()?, &scene)?;
//! let heap = Shape::Circle { centre: [200, 100], radius: 12 };
//! farm.apply(&Command::Paint(Stroke::new(Element::named("sand")?, heap)))?;
//! farm.step(600)?;
//! assert!(farm.stats()?.grains_dug > 0);
//! # Ok::<(), formicarium::Error>(())
//! ```
//!
//! Turn off the default `window` feature to build without winit and egui.

// Each module uses only those above it.
mod error;

pub mod config;

pub mod gpu;

pub mod sim;

pub mod render;

pub mod files;

pub mod experiments;

#[cfg(feature = "window")]
pub mod app;

pub mod cli;

pub use error::{Error, Result};
pub use gpu::Gpu;
pub use sim::Simulation;
