//! The call on a [`Renderer`] that may block. The window does without it, since its display sets its pace.
#![allow(clippy::disallowed_methods)]

use super::{Camera, Look, Renderer};
use crate::platform::task::block_on;
use crate::{Result, Simulation};

impl Renderer {
    /// Fills `target` with the world as it is after all that has been applied and stepped so far. It waits only if the
    /// GPU has fallen several frames behind.
    pub fn draw(
        &mut self,
        simulation: &mut Simulation,
        camera: &Camera,
        look: &Look,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        self.submit_frame(simulation, camera, look, target)?;
        block_on(simulation.context.recorder.throttle())
    }
}
