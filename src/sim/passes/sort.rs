//! Sorts a large population by position with ants/passes/sort, so that neighbours in the world are neighbours in memory.

use super::context::PassContext;
use crate::gpu::Kernel;
use crate::sim::layout::buffers::words;
use crate::sim::layout::launches::Launch;

pub struct Sort {
    count: Kernel,
    allot: Kernel,
    moves: Vec<Kernel>,
}

impl Sort {
    pub const TICKS_BETWEEN: u64 = 32;

    pub fn new(context: &mut PassContext) -> Self {
        let moves = ["send_ants", "fetch_ants"].into_iter().chain(context.provision.has_life.then_some("fetch_lives"));
        let mut kernel = |entry| context.kernel("ants/passes/sort", entry);
        Self { count: kernel("count"), allot: kernel("allot"), moves: moves.map(kernel).collect() }
    }

    pub fn run(&self, context: &mut PassContext) {
        context.recorder.encoder().clear_buffer(&context.buffers.squares, 0, None);
        context.launch(&self.count, Launch::ANTS);
        context.cover(&self.allot, (context.buffers.squares.size() / words(1)) as u32, 1);
        self.moves.iter().for_each(|kernel| context.launch(kernel, Launch::ANTS));
    }
}
