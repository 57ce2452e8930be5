//! The skyline and the nest's area: sim/survey.

use super::Stage;
use crate::Result;
use crate::gpu::{Groups, Kernel};
use crate::sim::buffers::SURVEY_NEST_AREA;

pub struct Survey {
    buffer: &'static str,
    tops: Kernel,
    widen: Kernel,
    narrow: Kernel,
}

impl Survey {
    pub const TICKS_BETWEEN: u64 = 32;

    /// A survey that is written to the named buffer.
    pub fn new(stage: &mut Stage, buffer: &'static str) -> Result<Self> {
        let mut kernel =
            |entry| stage.kernel_with("sim/survey", entry, |name| if name == "survey" { buffer } else { name });
        Ok(Self { buffer, tops: kernel("tops")?, widen: kernel("widen")?, narrow: kernel("narrow")? })
    }

    pub fn run(&self, stage: &mut Stage) {
        stage.recorder.encoder().clear_buffer(
            stage.buffers.named(self.buffer),
            4 * u64::from(SURVEY_NEST_AREA),
            Some(4),
        );
        stage.recorder.dispatch(&self.tops, Groups::Fixed(stage.grid.strips.div_ceil(16), 1));
        stage.cover(&self.widen, stage.grid.width, 1);
        stage.cover(&self.narrow, stage.grid.width, 1);
    }
}
