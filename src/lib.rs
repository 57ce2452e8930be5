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
//! [`config`] describes a world and what is done to it, [`sim`] runs it and reads it back, [`render`] draws it, and
//! [`files`] opens and saves it. Turn off the default `window` feature to build without winit and egui.

#![warn(missing_docs, clippy::print_stderr, clippy::print_stdout)]
// clippy.toml lists the calls that block, start a thread, read a clock or open a file. Tests may make them.
#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]
// The build with the window is the one that finds unused code.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

// Each module uses only those above it. The hidden ones are public only for the program and its tests.
pub mod config;

mod error;

mod platform;

mod gpu;

pub mod sim;

pub mod render;

pub mod files;

#[doc(hidden)]
pub mod experiments;

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod cli;

pub use error::{Error, Result};
pub use gpu::{Gpu, PassTimes, Pending};
pub use sim::Simulation;
