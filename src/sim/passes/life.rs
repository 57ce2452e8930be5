//! One beat of colony life: sim/post, sim/choose and sim/live.

use super::Stage;
use crate::Result;
use crate::gpu::Kernel;
use crate::sim::buffers::Launch;

pub struct Living {
    post: Kernel,
    choose: Kernel,
    live: Kernel,
}

impl Living {
    pub fn new(stage: &mut Stage) -> Result<Self> {
        Ok(Self {
            post: stage.kernel("sim/post", "main")?,
            choose: stage.kernel("sim/choose", "main")?,
            live: stage.kernel("sim/live", "main")?,
        })
    }

    pub fn beat(&self, stage: &mut Stage) {
        stage.recorder.encoder().clear_buffer(&stage.buffers.board, 0, None);
        for kernel in [&self.post, &self.choose, &self.live] {
            stage.launch(kernel, Launch::ANTS);
        }
    }
}
