//! The skyline and the nest's area, from terrain/survey; and what each colony has, from colony/passes/inventory.

use super::context::PassContext;
use crate::gpu::{Kernel, shared_struct};
use crate::sim::layout::buffers::words;
use crate::sim::layout::counters::SurveyHead;
use crate::sim::layout::grid::TILE_HEIGHT;

shared_struct! {
    uniform surveying: Surveying {
        /// Whether to look at every strip, or only at those that have changed lately.
        is_afresh: u32,
    }
}

pub struct Survey {
    changes: Kernel,
    find_runs: Kernel,
    tops: Kernel,
    widen: Kernel,
    narrow: Kernel,
    last_tick: Option<u64>,
}

impl Survey {
    /// Short enough that no mark of change expires between two surveys.
    pub const TICKS_BETWEEN: u64 = 32;

    /// A survey that is written to the named buffer.
    pub fn new(context: &mut PassContext, buffer: &'static str) -> Self {
        context.recorder.set(&Surveying::default());
        let mut kernel = |entry| context.kernel_surveying("terrain/survey", entry, buffer);
        Self {
            changes: kernel("changes"),
            find_runs: kernel("find_runs"),
            tops: kernel("tops"),
            widen: kernel("widen"),
            narrow: kernel("narrow"),
            last_tick: None,
        }
    }

    pub fn run(&mut self, context: &mut PassContext, tick: u64) {
        let is_recent = self.last_tick.replace(tick).is_some_and(|last| tick - last <= Self::TICKS_BETWEEN);
        context.recorder.set(&Surveying { is_afresh: (!is_recent).into() });
        context.cover(&self.changes, context.grid.stir_words, 1);
        context.cover(&self.find_runs, context.grid.strips, context.grid.run_words());
        for kernel in [&self.tops, &self.widen, &self.narrow] {
            context.cover(kernel, context.grid.width, 1);
        }
    }
}

pub struct Inventory {
    count: Kernel,
    buffer: &'static str,
}

impl Inventory {
    pub const TICKS_BETWEEN: u64 = 128;

    /// Inventory that are written to the named survey.
    pub fn new(context: &mut PassContext, buffer: &'static str) -> Self {
        Self { count: context.kernel_surveying("colony/passes/inventory", "main", buffer), buffer }
    }

    pub fn run(&self, context: &mut PassContext) {
        if context.provision.has_life || context.provision.has_rivals() {
            let (start, end) = (words(SurveyHead::AREAS), words(SurveyHead::WORDS));
            context.recorder.encoder().clear_buffer(context.buffers.named(self.buffer), start, Some(end - start));
            context.cover(&self.count, context.grid.strips, context.grid.height.div_ceil(TILE_HEIGHT));
        }
    }
}
