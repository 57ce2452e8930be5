//! How large a world an adapter can hold.

use super::buffers::BODY_BYTES_PER_CELL;
use super::layout::MARGIN_ROWS;
use super::record::Packed;
use crate::config::{InputError, Provision, Settings, Size};
use crate::gpu::Gpu;

/// The largest world and ant budget that an adapter can address. Its memory may run out sooner.
#[derive(Debug, Clone, Copy)]
pub struct Capacity {
    pub cells: u64,
    pub width: u32,
    pub height: u32,
    pub ants: u32,
}

impl Capacity {
    pub fn of(limits: &wgpu::Limits) -> Self {
        let bytes = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
        Self {
            cells: (bytes / BODY_BYTES_PER_CELL).min(u64::from(Size::MOST).pow(2)),
            width: limits.max_texture_dimension_2d.min(Size::MOST),
            height: (limits.max_texture_dimension_2d - 2 * MARGIN_ROWS).min(Size::MOST),
            ants: (limits.max_buffer_size / size_of::<Packed>() as u64).min(Settings::MOST_ANTS.into()) as u32,
        }
    }

    /// The side of the largest square world.
    pub fn side(&self) -> u32 {
        self.height.min(self.cells.isqrt() as u32)
    }

    pub(super) fn check(gpu: &Gpu, size: Size, budget: u32, provision: Provision) -> Result<(), InputError> {
        let (most, adapter) = (Self::of(&gpu.device.limits()), gpu.name());
        // Water is reckoned in pairs of cells.
        if size.cells() + u64::from(provision.has_water && size.width % 2 == 1) * u64::from(size.height) > most.cells {
            let (Size { width, height }, side) = (size, most.side());
            return Err(InputError::new(format!(
                "`world.width` x `world.height` is {width} x {height}, but {adapter} holds at most {} cells ({side} x {side})",
                most.cells
            )));
        }
        let sides = [("world.width", size.width, most.width), ("world.height", size.height, most.height)];
        for (key, asked, most) in sides.into_iter().chain([("ants.budget", budget, most.ants)]) {
            if asked > most {
                return Err(InputError::new(format!("`{key}` is {asked}, but {adapter} holds at most {most}")));
            }
        }
        Ok(())
    }
}
