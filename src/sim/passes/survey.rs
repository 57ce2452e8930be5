//! Finds the skyline and the nest's area with terrain/survey. It writes to a buffer that is given by name, so that
//! statistics can take a survey of their own at any tick without changing what the ants know.

use super::context::PassContext;
use crate::gpu::{Kernel, shared_struct};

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
        context.cover(&self.find_changes, context.grid.flag_words, 1);
        context.cover(&self.find_runs, context.grid.strips, context.grid.run_words());
        for kernel in [&self.find_tops, &self.dilate, &self.erode] {
            context.cover(kernel, context.grid.width, 1);
        }
    }
}
