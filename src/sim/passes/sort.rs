//! Keeping neighbours in the world next to each other in memory: sim/sort.

use super::Stage;
use crate::gpu::Kernel;
use crate::sim::buffers::{Launch, words};

pub struct Sort {
    count: Kernel,
    allot: Kernel,
    moves: Vec<Kernel>,
}

impl Sort {
    pub const TICKS_BETWEEN: u64 = 32;
    /// In cells.
    pub const SQUARE: u32 = 32;

    pub fn new(stage: &mut Stage) -> Self {
        let moves = ["send_ants", "fetch_ants"].into_iter().chain(stage.provision.has_life.then_some("fetch_lives"));
        let mut kernel = |entry| stage.kernel("sim/sort", entry);
        Self { count: kernel("count"), allot: kernel("allot"), moves: moves.map(kernel).collect() }
    }

    pub fn run(&self, stage: &mut Stage) {
        stage.recorder.encoder().clear_buffer(&stage.buffers.squares, 0, None);
        stage.launch(&self.count, Launch::ANTS);
        stage.cover(&self.allot, (stage.buffers.squares.size() / words(1)) as u32, 1);
        self.moves.iter().for_each(|kernel| stage.launch(kernel, Launch::ANTS));
    }
}
