//! Colony life: sim/post, sim/choose and sim/live at each beat, and sim/repair now and then.

use super::Stage;
use crate::gpu::{Groups, Kernel};
use crate::sim::buffers::Launch;

pub struct Living {
    post: Kernel,
    choose: Kernel,
    live: Kernel,
    repair: Kernel,
}

impl Living {
    pub fn new(stage: &mut Stage) -> Self {
        Self {
            post: stage.kernel("sim/post", "main"),
            choose: stage.kernel("sim/choose", "main"),
            live: stage.kernel("sim/live", "main"),
            repair: stage.kernel("sim/repair", "main"),
        }
    }

    pub fn watch_nests(&self, stage: &mut Stage) {
        stage.recorder.dispatch(&self.repair, Groups::Fixed(1, 1));
    }

    pub fn post(&self, stage: &mut Stage) {
        stage.recorder.encoder().clear_buffer(&stage.buffers.board, 0, None);
        stage.launch(&self.post, Launch::ANTS);
    }

    /// The rest of a beat, once all the notices are up.
    pub fn beat(&self, stage: &mut Stage) {
        stage.launch(&self.choose, Launch::ANTS);
        stage.recorder.dispatch(&self.live, Groups::Indirect(&stage.buffers.events, 0));
    }
}
