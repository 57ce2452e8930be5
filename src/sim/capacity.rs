//! How large a world an adapter can hold.

use super::buffers::BODY_BYTES_PER_CELL;
use super::layout::MARGIN_ROWS;
use super::record::Packed;
use crate::config::{InputError, Provision, Settings, Size};
use crate::gpu::Gpu;
use crate::gpu::adapter::shortcoming;

/// The largest world and ant budget that an adapter can address. Its memory may run out sooner.
#[derive(Debug, Clone, Copy)]
pub struct Capacity {
    /// In the whole world.
    pub cells: u64,
    /// Cells across.
    pub width: u32,
    /// Cells down.
    pub height: u32,
    /// The largest `ants.budget`.
    pub ants: u32,
}

impl Capacity {
    /// From an adapter's limits.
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
        Self::of(&gpu.device.limits()).holds(&gpu.name(), size, budget, provision)
    }

    /// For a file that is about to be unpacked, before any device is at hand.
    pub(crate) fn check_for_any_adapter(size: Size, budget: u32) -> Result<(), InputError> {
        let holds = |limits, name: &str| Self::of(&limits).holds(name, size, budget, Provision::default());
        holds(wgpu::Limits::default(), "a basic adapter").or_else(|refusal| {
            let adapters = Gpu::adapters().unwrap_or_default();
            let verdicts = adapters
                .iter()
                .filter(|adapter| shortcoming(adapter).is_none())
                .map(|adapter| holds(adapter.limits(), &adapter.get_info().name));
            verdicts.min_by_key(Result::is_err).unwrap_or(Err(refusal))
        })
    }

    fn holds(self, adapter: &str, size: Size, budget: u32, provision: Provision) -> Result<(), InputError> {
        // Water is reckoned in pairs of cells.
        if size.cells() + u64::from(provision.has_water && size.width % 2 == 1) * u64::from(size.height) > self.cells {
            let (Size { width, height }, side) = (size, self.side());
            return Err(InputError::new(format!(
                "`world.width` x `world.height` is {width} x {height}, but {adapter} holds at most {} cells ({side} x {side})",
                self.cells
            )));
        }
        let sides = [("world.width", size.width, self.width), ("world.height", size.height, self.height)];
        for (key, asked, most) in sides.into_iter().chain([("ants.budget", budget, self.ants)]) {
            if asked > most {
                return Err(InputError::new(format!("`{key}` is {asked}, but {adapter} holds at most {most}")));
            }
        }
        Ok(())
    }
}
