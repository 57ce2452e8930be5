//! Counting for the statistics: sim/census.

use super::{Stage, Survey};
use crate::Result;
use crate::gpu::Kernel;
use crate::sim::buffers::Launch;
use crate::sim::layout::TILE_HEIGHT;

pub struct Census {
    cells: Kernel,
    cargo: Kernel,
    survey: Survey,
}

impl Census {
    pub fn new(stage: &mut Stage) -> Result<Self> {
        Ok(Self {
            cells: stage.kernel("sim/census", "count_cells")?,
            cargo: stage.kernel("sim/census", "count_cargo")?,
            survey: Survey::new(stage, "census_survey")?,
        })
    }

    pub fn run(&mut self, stage: &mut Stage, tick: u64) {
        stage.recorder.encoder().clear_buffer(&stage.buffers.census, 0, None);
        self.survey.run(stage, tick);
        stage.cover(&self.cells, stage.grid.strips, stage.grid.height.div_ceil(TILE_HEIGHT));
        stage.launch(&self.cargo, Launch::ANTS);
    }
}
