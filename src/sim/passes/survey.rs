//! The skyline and the nest's area, from sim/survey; and what each colony has, from sim/holdings.

use super::Stage;
use crate::gpu::{Kernel, shared_struct};
use crate::sim::buffers::words;
use crate::sim::layout::TILE_HEIGHT;
use crate::sim::totals::SurveyHead;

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
    pub fn new(stage: &mut Stage, buffer: &'static str) -> Self {
        stage.recorder.set(&Surveying::default());
        let mut kernel = |entry| stage.kernel_surveying("sim/survey", entry, buffer);
        Self {
            changes: kernel("changes"),
            find_runs: kernel("find_runs"),
            tops: kernel("tops"),
            widen: kernel("widen"),
            narrow: kernel("narrow"),
            last_tick: None,
        }
    }

    pub fn run(&mut self, stage: &mut Stage, tick: u64) {
        let is_recent = self.last_tick.replace(tick).is_some_and(|last| tick - last <= Self::TICKS_BETWEEN);
        stage.recorder.set(&Surveying { is_afresh: (!is_recent).into() });
        stage.cover(&self.changes, stage.grid.stir_words, 1);
        stage.cover(&self.find_runs, stage.grid.strips, stage.grid.run_words());
        for kernel in [&self.tops, &self.widen, &self.narrow] {
            stage.cover(kernel, stage.grid.width, 1);
        }
    }
}

pub struct Holdings {
    count: Kernel,
    buffer: &'static str,
}

impl Holdings {
    pub const TICKS_BETWEEN: u64 = 128;

    /// Holdings that are written to the named survey.
    pub fn new(stage: &mut Stage, buffer: &'static str) -> Self {
        Self { count: stage.kernel_surveying("sim/holdings", "main", buffer), buffer }
    }

    pub fn run(&self, stage: &mut Stage) {
        if stage.provision.has_life || stage.provision.has_rivals() {
            let (start, end) = (words(SurveyHead::AREAS), words(SurveyHead::WORDS));
            stage.recorder.encoder().clear_buffer(stage.buffers.named(self.buffer), start, Some(end - start));
            stage.cover(&self.count, stage.grid.strips, stage.grid.height.div_ceil(TILE_HEIGHT));
        }
    }
}
