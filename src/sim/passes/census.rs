//! Counting for the statistics: sim/census.

use super::{Holdings, Stage, Survey};
use crate::gpu::Kernel;
use crate::sim::buffers::Launch;

pub struct Census {
    cells: Kernel,
    ants: Kernel,
    survey: Survey,
    holdings: Holdings,
}

impl Census {
    pub fn new(stage: &mut Stage) -> Self {
        Self {
            cells: stage.kernel("sim/census", "count_cells"),
            ants: stage.kernel("sim/census", "count_ants"),
            survey: Survey::new(stage, "census_survey"),
            holdings: Holdings::new(stage, "census_survey"),
        }
    }

    pub fn run(&mut self, stage: &mut Stage, tick: u64) {
        stage.recorder.encoder().clear_buffer(&stage.buffers.census, 0, None);
        self.survey.run(stage, tick);
        self.holdings.run(stage);
        stage.cover(&self.cells, stage.grid.strips, stage.grid.run_words());
        stage.launch(&self.ants, Launch::ANTS);
    }
}
