//! Moves and packs the ground: dispatches terrain/sand and terrain/settle, each over the work that terrain/schedule lists.

use super::context::PassContext;
use crate::Result;
use crate::gpu::Kernel;
use crate::sim::layout::buffers::words;
use crate::sim::layout::launches::Launch;
use crate::sim::layout::uniforms::TickUniforms;

/// The grid of tiles shifts, so that within this many sweeps every cell has had all the neighbours that it reads in its tile.
pub const SWEEPS_TO_SEE_ALL: u32 = 4;
/// Each run of the settle pass visits one row in this many.
pub const SETTLE_ROW_STRIDE: u32 = 8;

pub struct Terrain {
    sand_tiles: Kernel,
    sand: Kernel,
    settle_patches: Kernel,
    settle: Kernel,
}

impl Terrain {
    pub const TICKS_BETWEEN_SETTLINGS: u64 = 8;

    pub fn new(context: &mut PassContext) -> Self {
        Self {
            sand_tiles: context.terrain_kernel("terrain/schedule", "sand_tiles"),
            sand: context.terrain_kernel("terrain/sand", "main"),
            settle_patches: context.terrain_kernel("terrain/schedule", "settle_patches"),
            settle: context.terrain_kernel("terrain/settle", "main"),
        }
    }

    /// One sweep, which moves everything that is loose by one cell.
    pub fn sand(&self, context: &mut PassContext, now: &mut TickUniforms) {
        now.sweep = now.sweep.wrapping_add(1);
        context.recorder.set(now);
        // This must stay a direct dispatch: DirectX would not tell the shader the size of an indirect one.
        let invocations_per_row =
            if context.recorder.gpu().wants_few_invocations() { 1 } else { context.grid.flag_words };
        context.cover(&self.sand_tiles, context.grid.tile_rows(), invocations_per_row);
        context.launch(&self.sand, Launch::SAND + Launch::WORDS * (now.sweep % 2));
    }

    pub fn settle(&self, context: &mut PassContext, now: &mut TickUniforms) {
        now.settling = now.settling.wrapping_add(1);
        context.recorder.set(now);
        context.cover(&self.settle_patches, context.grid.flag_words * context.grid.patch_rows, 1);
        context.launch(&self.settle, Launch::SETTLE + Launch::WORDS * (now.settling % 2));
    }

    /// Call it when a setting changes the rules, since ground that is asleep may then be able to move.
    pub fn wake_all(context: &mut PassContext, now: &TickUniforms) -> Result<()> {
        context.recorder.submit()?;
        let all = vec![u8::MAX; words(context.grid.awake_flag_words()) as usize];
        context.recorder.gpu().queue.write_buffer(&context.buffers.awake_flags, 0, &all);
        Self::rescan_awake_flags(context, now);
        Ok(())
    }

    /// Call it after the host has written awake flags, or the scheduler would skip their rows as quiet.
    pub fn rescan_awake_flags(PassContext { recorder, buffers, grid, .. }: &PassContext, now: &TickUniforms) {
        let sweeps = vec![now.sweep; grid.patch_rows as usize];
        recorder.gpu().queue.write_buffer(
            &buffers.awake_flags,
            words(grid.awake_flag_words()),
            bytemuck::cast_slice(&sweeps),
        );
    }
}
