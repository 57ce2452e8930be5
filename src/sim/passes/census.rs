//! Counts cells and ants for the statistics, with stats/census.

use super::colony::Inventory;
use super::context::PassContext;
use super::survey::Survey;
use crate::gpu::Kernel;
use crate::sim::layout::launches::Launch;

pub struct Census {
    count_cells: Kernel,
    count_ants: Kernel,
    survey: Survey,
    inventory: Inventory,
}

impl Census {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            count_cells: context.kernel("stats/census", "count_cells"),
            count_ants: context.kernel("stats/census", "count_ants"),
            survey: Survey::new(context, "census_survey"),
            inventory: Inventory::new(context, "census_survey"),
        }
    }

    pub fn run(&mut self, context: &mut PassContext, tick: u64) {
        context.recorder.encoder().clear_buffer(&context.buffers.census, 0, None);
        self.survey.run(context, tick);
        self.inventory.run(context);
        context.cover(&self.count_cells, context.grid.strips, context.grid.run_words());
        context.launch(&self.count_ants, Launch::ANTS);
    }
}
