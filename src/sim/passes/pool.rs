//! Keeps the slots in use together: sim/pool.

use super::Stage;
use crate::gpu::{Groups, Kernel};
use crate::sim::buffers::Launch;

pub struct Pool {
    recount: Kernel,
    find_holes: Kernel,
    fill_holes: Kernel,
    relaunch: Kernel,
}

impl Pool {
    pub fn new(stage: &mut Stage) -> Self {
        Self {
            recount: stage.kernel("sim/pool", "recount"),
            find_holes: stage.kernel("sim/pool", "find_holes"),
            fill_holes: stage.kernel("sim/pool", "fill_holes"),
            relaunch: stage.kernel("sim/pool", "relaunch"),
        }
    }

    /// For a pool that the host has just filled.
    pub fn relaunch(&self, stage: &mut Stage) {
        stage.recorder.dispatch(&self.relaunch, Groups::Fixed(1, 1));
    }

    pub fn tidy(&self, stage: &mut Stage) {
        stage.recorder.dispatch(&self.recount, Groups::Fixed(1, 1));
        stage.launch(&self.find_holes, Launch::TIDY);
        stage.launch(&self.fill_holes, Launch::TIDY);
    }
}
