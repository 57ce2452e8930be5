//! Water, in a world that has any: terrain/liquid/label, terrain/liquid/level, terrain/liquid/matching and terrain/liquid/transfer level it, terrain/soak lets it into the
//! ground, and terrain/weather brings it and takes it away.

use super::context::PassContext;
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::launches::Launch;
use crate::sim::layout::uniforms::TickUniforms;

pub struct Water {
    list_patches: Kernel,
    /// Those that go over the patches, in order.
    survey_bodies: [Kernel; 4],
    pair: Kernel,
    pour: Kernel,
    list_tiles: Kernel,
    soak: Kernel,
    weather: Kernel,
}

impl Water {
    pub const TICKS_BETWEEN_LEVELLINGS: u32 = 2;
    pub const TICKS_BETWEEN_WEATHERINGS: u32 = 4;

    pub fn new(context: &mut PassContext) -> Self {
        Self {
            list_patches: context.terrain_kernel("terrain/schedule", "wet_patches"),
            survey_bodies: [
                context.kernel("terrain/liquid/label", "part"),
                context.kernel("terrain/liquid/label", "join_up"),
                context.kernel("terrain/liquid/level", "gauge"),
                context.kernel("terrain/liquid/level", "bid"),
            ],
            pair: context.kernel("terrain/liquid/matching", "main"),
            pour: context.kernel("terrain/liquid/transfer", "main"),
            list_tiles: context.terrain_kernel("terrain/schedule", "soaking_tiles"),
            soak: context.kernel("terrain/soak", "main"),
            weather: context.kernel("terrain/weather", "main"),
        }
    }

    /// Straight after a sweep, which notes where the liquid lies.
    pub fn level(&self, context: &mut PassContext, now: &TickUniforms) {
        context.cover(&self.list_patches, context.grid.stir_words * context.grid.patch_rows, 1);
        for kernel in &self.survey_bodies {
            context.launch(kernel, Launch::LEVEL + Launch::WORDS * (now.tick / Self::TICKS_BETWEEN_LEVELLINGS % 2));
        }
        context.recorder.dispatch(&self.pair, Groups::Indirect(&context.buffers.meetings, 0));
        context.recorder.dispatch(&self.pour, Groups::Indirect(&context.buffers.pourings, 0));
    }

    pub fn soak(&self, context: &mut PassContext, now: &TickUniforms) {
        context.cover(&self.list_tiles, context.grid.stir_words * context.grid.tile_rows(), 1);
        context.launch(&self.soak, Launch::SOAK + Launch::WORDS * (now.settling % 2));
    }

    pub fn weather(&self, context: &mut PassContext) {
        context.cover(&self.weather, context.grid.strips - 2, 1);
    }
}
