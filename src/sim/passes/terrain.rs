//! Grains and water: terrain/sand and terrain/settle, each over the work that terrain/schedule lists.

use super::context::PassContext;
use crate::Result;
use crate::gpu::Kernel;
use crate::sim::layout::buffers::words;
use crate::sim::layout::launches::Launch;
use crate::sim::layout::uniforms::TickUniforms;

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

    pub fn new(context: &mut PassContext) -> Self {
        Self {
            list_tiles: context.terrain_kernel("terrain/schedule", "tiles"),
            sweep: context.terrain_kernel("terrain/sand", "main"),
            list_patches: context.terrain_kernel("terrain/schedule", "patches"),
            settle: context.terrain_kernel("terrain/settle", "main"),
        }
    }

    pub fn sweep(&self, context: &mut PassContext, now: &mut TickUniforms) {
        now.sweep = now.sweep.wrapping_add(1);
        context.recorder.set(now);
        // This must stay a direct dispatch: DirectX would not tell the shader the size of an indirect one.
        let sharers = if context.recorder.gpu().wants_few_invocations() { 1 } else { context.grid.stir_words };
        context.cover(&self.list_tiles, context.grid.tile_rows(), sharers);
        context.launch(&self.sweep, Launch::SAND + Launch::WORDS * (now.sweep % 2));
    }

    pub fn settle(&self, context: &mut PassContext, now: &mut TickUniforms) {
        now.settling = now.settling.wrapping_add(1);
        context.recorder.set(now);
        context.cover(&self.list_patches, context.grid.stir_words * context.grid.patch_rows, 1);
        context.launch(&self.settle, Launch::SETTLE + Launch::WORDS * (now.settling % 2));
    }

    /// For when the rules change under ground that is asleep.
    pub fn wake_all(context: &mut PassContext, now: &TickUniforms) -> Result<()> {
        context.recorder.submit()?;
        let all = vec![u8::MAX; words(context.grid.stir_mark_words()) as usize];
        context.recorder.gpu().queue.write_buffer(&context.buffers.stirred, 0, &all);
        Self::look_at_every_row(context, now);
        Ok(())
    }

    /// For when the host has written the marks.
    pub fn look_at_every_row(PassContext { recorder, buffers, grid, .. }: &PassContext, now: &TickUniforms) {
        let sweeps = vec![now.sweep; grid.patch_rows as usize];
        recorder.gpu().queue.write_buffer(
            &buffers.stirred,
            words(grid.stir_mark_words()),
            bytemuck::cast_slice(&sweeps),
        );
    }
}
