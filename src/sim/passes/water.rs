//! Water, in a world that has any: sim/bodies, sim/level, sim/pair and sim/pour level it, sim/soak lets it into the
//! ground, and sim/weather brings it and takes it away.

use super::Stage;
use crate::gpu::{Groups, Kernel};
use crate::sim::buffers::Launch;
use crate::sim::moment::Moment;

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

    pub fn new(stage: &mut Stage) -> Self {
        Self {
            list_patches: stage.ground_kernel("sim/schedule", "wet_patches"),
            survey_bodies: [
                stage.kernel("sim/bodies", "part"),
                stage.kernel("sim/bodies", "join_up"),
                stage.kernel("sim/level", "gauge"),
                stage.kernel("sim/level", "bid"),
            ],
            pair: stage.kernel("sim/pair", "main"),
            pour: stage.kernel("sim/pour", "main"),
            list_tiles: stage.ground_kernel("sim/schedule", "soaking_tiles"),
            soak: stage.kernel("sim/soak", "main"),
            weather: stage.kernel("sim/weather", "main"),
        }
    }

    /// Straight after a sweep, which notes where the liquid lies.
    pub fn level(&self, stage: &mut Stage, now: &Moment) {
        stage.cover(&self.list_patches, stage.grid.stir_words * stage.grid.patch_rows, 1);
        for kernel in &self.survey_bodies {
            stage.launch(kernel, Launch::LEVEL + Launch::WORDS * (now.tick / Self::TICKS_BETWEEN_LEVELLINGS % 2));
        }
        stage.recorder.dispatch(&self.pair, Groups::Indirect(&stage.buffers.meetings, 0));
        stage.recorder.dispatch(&self.pour, Groups::Indirect(&stage.buffers.pourings, 0));
    }

    pub fn soak(&self, stage: &mut Stage, now: &Moment) {
        stage.cover(&self.list_tiles, stage.grid.stir_words * stage.grid.tile_rows(), 1);
        stage.launch(&self.soak, Launch::SOAK + Launch::WORDS * (now.settling % 2));
    }

    pub fn weather(&self, stage: &mut Stage) {
        stage.cover(&self.weather, stage.grid.strips - 2, 1);
    }
}
