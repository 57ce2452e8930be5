//! Moves the last ants into vacant slots with ants/passes/compact, so that dispatches cover only the slots in use.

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

    /// Sizes the ants' dispatches, after the host has filled the slots.
    pub fn relaunch(&self, context: &mut PassContext) {
        context.recorder.dispatch(&self.relaunch, Groups::Fixed(1, 1));
    }

    pub fn run(&self, context: &mut PassContext) {
        context.recorder.dispatch(&self.recount, Groups::Fixed(1, 1));
        context.launch(&self.find_holes, Launch::COMPACT);
        context.launch(&self.fill_holes, Launch::COMPACT);
    }
}
