//! Draws a simulation into any texture. It only reads the simulation.

mod camera;
mod picture;
mod renderer;

pub use camera::Camera;
pub use picture::picture;
#[cfg(feature = "window")]
pub(crate) use renderer::begin_pass;
pub use renderer::{Look, Renderer};
