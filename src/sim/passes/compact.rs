//! Keeps the slots in use together: ants/passes/compact.

use super::context::PassContext;
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::launches::Launch;

pub struct Compact {
    recount: Kernel,
    find_holes: Kernel,
    fill_holes: Kernel,
    relaunch: Kernel,
}

impl Compact {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            recount: context.kernel("ants/passes/compact", "recount"),
            find_holes: context.kernel("ants/passes/compact", "find_holes"),
            fill_holes: context.kernel("ants/passes/compact", "fill_holes"),
            relaunch: context.kernel("ants/passes/compact", "relaunch"),
        }
    }

    /// For a pool that the host has just filled.
    pub fn relaunch(&self, context: &mut PassContext) {
        context.recorder.dispatch(&self.relaunch, Groups::Fixed(1, 1));
    }

    pub fn tidy(&self, context: &mut PassContext) {
        context.recorder.dispatch(&self.recount, Groups::Fixed(1, 1));
        context.launch(&self.find_holes, Launch::TIDY);
        context.launch(&self.fill_holes, Launch::TIDY);
    }
}
