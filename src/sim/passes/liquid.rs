//! The passes of a world that has liquid. Those of terrain/liquid level it, terrain/soak lets water into the ground, and
//! terrain/weather adds rain and takes evaporation.

use super::context::PassContext;
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::launches::Launch;
use crate::sim::layout::uniforms::TickUniforms;

pub struct Liquid {
    liquid_patches: Kernel,
    make_nodes: Kernel,
    merge: Kernel,
    measure: Kernel,
    bid: Kernel,
    matching: Kernel,
    transfer: Kernel,
    soak_tiles: Kernel,
    soak: Kernel,
    weather: Kernel,
}

impl Liquid {
    pub const TICKS_BETWEEN_LEVELLINGS: u32 = 2;
    pub const TICKS_BETWEEN_WEATHERINGS: u32 = 4;

    pub fn new(context: &mut PassContext) -> Self {
        Self {
            liquid_patches: context.terrain_kernel("terrain/schedule", "liquid_patches"),
            make_nodes: context.kernel("terrain/liquid/label", "make_nodes"),
            merge: context.kernel("terrain/liquid/label", "merge"),
            measure: context.kernel("terrain/liquid/level", "measure"),
            bid: context.kernel("terrain/liquid/level", "bid"),
            matching: context.kernel("terrain/liquid/matching", "main"),
            transfer: context.kernel("terrain/liquid/transfer", "main"),
            soak_tiles: context.terrain_kernel("terrain/schedule", "soak_tiles"),
            soak: context.kernel("terrain/soak", "main"),
            weather: context.kernel("terrain/weather", "main"),
        }
    }

    /// It must come straight after a sweep of the sand pass, which marks the patches that are wet.
    pub fn level(&self, context: &mut PassContext, now: &TickUniforms) {
        context.cover(&self.liquid_patches, context.grid.flag_words * context.grid.patch_rows, 1);
        for kernel in [&self.make_nodes, &self.merge, &self.measure, &self.bid] {
            context.launch(kernel, Launch::LEVEL + Launch::WORDS * (now.tick / Self::TICKS_BETWEEN_LEVELLINGS % 2));
        }
        context.recorder.dispatch(&self.matching, Groups::Indirect(&context.buffers.used_buckets, 0));
        context.recorder.dispatch(&self.transfer, Groups::Indirect(&context.buffers.transfers, 0));
    }

    pub fn soak(&self, context: &mut PassContext, now: &TickUniforms) {
        context.cover(&self.soak_tiles, context.grid.flag_words * context.grid.tile_rows(), 1);
        context.launch(&self.soak, Launch::SOAK + Launch::WORDS * (now.settling % 2));
    }

    pub fn weather(&self, context: &mut PassContext) {
        context.cover(&self.weather, context.grid.strips - 2, 1);
    }
}
