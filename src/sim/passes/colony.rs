//! Colony life: colony/passes/publish, colony/passes/plan and colony/passes/apply at each beat, and colony/passes/repair now and then.

use super::context::PassContext;
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::launches::Launch;

pub struct ColonyLife {
    post: Kernel,
    choose: Kernel,
    live: Kernel,
    repair: Kernel,
}

impl ColonyLife {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            post: context.kernel("colony/passes/publish", "main"),
            choose: context.kernel("colony/passes/plan", "main"),
            live: context.kernel("colony/passes/apply", "main"),
            repair: context.kernel("colony/passes/repair", "main"),
        }
    }

    pub fn watch_nests(&self, context: &mut PassContext) {
        context.recorder.dispatch(&self.repair, Groups::Fixed(1, 1));
    }

    pub fn post(&self, context: &mut PassContext) {
        context.recorder.encoder().clear_buffer(&context.buffers.board, 0, None);
        context.launch(&self.post, Launch::ANTS);
    }

    /// The rest of a beat, once all the notices are up.
    pub fn beat(&self, context: &mut PassContext) {
        context.launch(&self.choose, Launch::ANTS);
        context.recorder.dispatch(&self.live, Groups::Indirect(&context.buffers.events, 0));
    }
}
