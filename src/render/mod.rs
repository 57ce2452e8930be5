//! Draws a simulation into any texture. It only reads the simulation.

mod blocking;
mod camera;
mod look;
mod picture;
mod pipelines;
#[cfg(test)]
mod portability;
mod renderer;

pub use camera::Camera;
pub use look::{Look, Overlay};
pub use picture::{Photographer, picture};
pub use renderer::Renderer;
#[cfg(feature = "window")]
pub(crate) use renderer::begin_pass;
