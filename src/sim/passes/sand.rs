//! Grains and water: sim/sand and sim/settle, each over the work that sim/schedule lists.

use super::Stage;
use crate::Result;
use crate::gpu::Kernel;
use crate::sim::buffers::{Launch, words};
use crate::sim::moment::Moment;

/// In any this many sweeps, every cell has once had all that it looks at inside its own tile.
pub const SWEEPS_TO_SEE_ALL: u32 = 4;
/// Each run of the settle pass visits one row in this many.
pub const SETTLE_ROW_STRIDE: u32 = 8;

pub struct Sand {
    list_tiles: Kernel,
    sweep: Kernel,
    list_patches: Kernel,
    settle: Kernel,
}

impl Sand {
    pub const TICKS_BETWEEN_SETTLINGS: u64 = 8;

    pub fn new(stage: &mut Stage) -> Self {
        Self {
            list_tiles: stage.ground_kernel("sim/schedule", "tiles"),
            sweep: stage.ground_kernel("sim/sand", "main"),
            list_patches: stage.ground_kernel("sim/schedule", "patches"),
            settle: stage.ground_kernel("sim/settle", "main"),
        }
    }

    pub fn sweep(&self, stage: &mut Stage, now: &mut Moment) {
        now.sweep = now.sweep.wrapping_add(1);
        stage.recorder.set(now);
        // This must stay a direct dispatch: DirectX would not tell the shader the size of an indirect one.
        let sharers = if stage.recorder.gpu().wants_few_invocations() { 1 } else { stage.grid.stir_words };
        stage.cover(&self.list_tiles, stage.grid.tile_rows(), sharers);
        stage.launch(&self.sweep, Launch::SAND + Launch::WORDS * (now.sweep % 2));
    }

    pub fn settle(&self, stage: &mut Stage, now: &mut Moment) {
        now.settling = now.settling.wrapping_add(1);
        stage.recorder.set(now);
        stage.cover(&self.list_patches, stage.grid.stir_words * stage.grid.patch_rows, 1);
        stage.launch(&self.settle, Launch::SETTLE + Launch::WORDS * (now.settling % 2));
    }

    /// For when the rules change under ground that is asleep.
    pub fn wake_all(stage: &mut Stage, now: &Moment) -> Result<()> {
        stage.recorder.submit()?;
        let all = vec![u8::MAX; words(stage.grid.stir_mark_words()) as usize];
        stage.recorder.gpu().queue.write_buffer(&stage.buffers.stirred, 0, &all);
        Self::look_at_every_row(stage, now);
        Ok(())
    }

    /// For when the host has written the marks.
    pub fn look_at_every_row(Stage { recorder, buffers, grid, .. }: &Stage, now: &Moment) {
        let sweeps = vec![now.sweep; grid.patch_rows as usize];
        recorder.gpu().queue.write_buffer(
            &buffers.stirred,
            words(grid.stir_mark_words()),
            bytemuck::cast_slice(&sweeps),
        );
    }
}
