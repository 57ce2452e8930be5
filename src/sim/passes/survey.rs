//! Measures the world: terrain/survey finds the skyline and the nest's area, and colony/passes/inventory counts what each
//! colony has. Both write to a buffer that is given by name, so that statistics can take a copy that no ant reads.

use super::context::PassContext;
use crate::gpu::{Kernel, shared_struct};
use crate::sim::layout::buffers::words;
use crate::sim::layout::counters::SurveyHead;
use crate::sim::layout::grid::TILE_HEIGHT;

shared_struct! {
    uniform surveying: Surveying {
        /// Whether to look at every strip, or only at those that have changed lately.
        is_full: u32,
    }
}

pub struct Survey {
    find_changes: Kernel,
    find_runs: Kernel,
    find_tops: Kernel,
    dilate: Kernel,
    erode: Kernel,
    last_tick: Option<u64>,
}

impl Survey {
    /// It must be short enough that no awake flag expires between two surveys.
    pub const TICKS_BETWEEN: u64 = 32;

    pub fn new(context: &mut PassContext, buffer: &'static str) -> Self {
        context.recorder.set(&Surveying::default());
        let mut kernel = |entry| context.kernel_surveying("terrain/survey", entry, buffer);
        Self {
            find_changes: kernel("find_changes"),
            find_runs: kernel("find_runs"),
            find_tops: kernel("find_tops"),
            dilate: kernel("dilate"),
            erode: kernel("erode"),
            last_tick: None,
        }
    }

    pub fn run(&mut self, context: &mut PassContext, tick: u64) {
        let is_recent = self.last_tick.replace(tick).is_some_and(|last| tick - last <= Self::TICKS_BETWEEN);
        context.recorder.set(&Surveying { is_full: (!is_recent).into() });
        context.cover(&self.find_changes, context.grid.stir_words, 1);
        context.cover(&self.find_runs, context.grid.strips, context.grid.run_words());
        for kernel in [&self.find_tops, &self.dilate, &self.erode] {
            context.cover(kernel, context.grid.width, 1);
        }
    }
}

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
