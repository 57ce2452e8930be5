//! The passes of shaders/colony. `publish`, `plan` and `apply` run on each slow tick of a world with colony life;
//! `inventory` and `repair` run less often.

use super::context::PassContext;
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::buffers::words;
use crate::sim::layout::counters::SurveyHead;
use crate::sim::layout::grid::TILE_HEIGHT;
use crate::sim::layout::launches::Launch;

pub struct ColonyLife {
    publish: Kernel,
    plan: Kernel,
    apply: Kernel,
    repair: Kernel,
}

impl ColonyLife {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            publish: context.kernel("colony/passes/publish", "main"),
            plan: context.kernel("colony/passes/plan", "main"),
            apply: context.kernel("colony/passes/apply", "main"),
            repair: context.kernel("colony/passes/repair", "main"),
        }
    }

    pub fn repair(&self, context: &mut PassContext) {
        context.recorder.dispatch(&self.repair, Groups::Fixed(1, 1));
    }

    pub fn publish(&self, context: &mut PassContext) {
        context.recorder.encoder().clear_buffer(&context.buffers.board, 0, None);
        context.launch(&self.publish, Launch::ANTS);
    }

    /// The rest of a slow tick, once the ants and the wildlife have both published.
    pub fn plan_and_apply(&self, context: &mut PassContext) {
        context.launch(&self.plan, Launch::ANTS);
        context.recorder.dispatch(&self.apply, Groups::Indirect(&context.buffers.events, 0));
    }
}

/// Counts what each colony has, into the named survey buffer.
pub struct Inventory {
    kernel: Kernel,
    buffer: &'static str,
}

impl Inventory {
    pub const TICKS_BETWEEN: u64 = 128;

    pub fn new(context: &mut PassContext, buffer: &'static str) -> Self {
        Self { kernel: context.kernel_surveying("colony/passes/inventory", "main", buffer), buffer }
    }

    pub fn run(&self, context: &mut PassContext) {
        if context.provision.has_life || context.provision.has_rivals() {
            let (start, end) = (words(SurveyHead::AREAS), words(SurveyHead::WORDS));
            context.recorder.encoder().clear_buffer(context.buffers.named(self.buffer), start, Some(end - start));
            context.cover(&self.kernel, context.grid.strips, context.grid.height.div_ceil(TILE_HEIGHT));
        }
    }
}
