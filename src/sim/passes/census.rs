//! Counting for the statistics: stats/census.

use super::context::PassContext;
use super::survey::{Inventory, Survey};
use crate::gpu::Kernel;
use crate::sim::layout::launches::Launch;

pub struct Census {
    cells: Kernel,
    ants: Kernel,
    survey: Survey,
    inventory: Inventory,
}

impl Census {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            cells: context.kernel("stats/census", "count_cells"),
            ants: context.kernel("stats/census", "count_ants"),
            survey: Survey::new(context, "census_survey"),
            inventory: Inventory::new(context, "census_survey"),
        }
    }

    pub fn run(&mut self, context: &mut PassContext, tick: u64) {
        context.recorder.encoder().clear_buffer(&context.buffers.census, 0, None);
        self.survey.run(context, tick);
        self.inventory.run(context);
        context.cover(&self.cells, context.grid.strips, context.grid.run_words());
        context.launch(&self.ants, Launch::ANTS);
    }
}
