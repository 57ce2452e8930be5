//! How large a world an adapter can hold.

use super::buffers::{BODY_BYTES_PER_CELL, records, scent_planes};
use super::grid::Grid;
use crate::config::{InputError, Provision, Settings, Size};
use crate::gpu::adapter::{best_first, instance, most_storage_buffers, shortcoming};
use crate::gpu::{Gpu, largest_binding};

/// Besides planes, a pass that has ants and scent binds at most this many buffers, and one that sorts ants this many.
pub(crate) const BOUND_WITH_SCENT: u32 = 6;
pub(crate) const BOUND_WITH_SPARE: u32 = 3;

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
    /// From an adapter's limits, for a world with one colony and no colony life.
    pub fn of(limits: &wgpu::Limits) -> Self {
        let fits = |side, budget| fits(limits, Size { width: side, height: side }, budget, Provision::default());
        let side = u64::from(largest(Size::MOST, |side| fits(side, 0)));
        let in_any_shape = (largest_binding(limits) / BODY_BYTES_PER_CELL).min(u64::from(Size::MOST).pow(2));
        Self {
            cells: if side == in_any_shape.isqrt() { in_any_shape } else { side * side },
            width: Size::MOST,
            height: Size::MOST,
            ants: largest(Settings::MOST_ANTS, |budget| fits(Size::LEAST, budget)),
        }
    }

    /// The side of the largest square world.
    pub fn side(&self) -> u32 {
        self.cells.isqrt() as u32
    }

    pub(crate) fn check(gpu: &Gpu, size: Size, budget: u32, provision: Provision) -> Result<(), InputError> {
        check(&gpu.name(), &gpu.device.limits(), size, budget, provision)
    }

    /// For a file that is about to be unpacked, before any device is at hand.
    pub(crate) async fn check_for_any_adapter(size: Size, budget: u32) -> Result<(), InputError> {
        let holds = |limits, name: &str| check(name, &limits, size, budget, Provision::default());
        let basic = wgpu::Limits { max_storage_buffers_per_shader_stage: 16, ..Default::default() };
        let Err(refusal) = holds(basic, "a basic adapter") else { return Ok(()) };
        let adapters = best_first(&instance()).await.unwrap_or_default();
        let verdicts = adapters
            .iter()
            .filter(|adapter| shortcoming(adapter).is_none())
            .map(|adapter| holds(adapter.limits(), &adapter.get_info().name));
        verdicts.min_by_key(Result::is_err).unwrap_or(Err(refusal))
    }
}

/// The largest number up to `most` that `holds`, given that all those below such a number do.
fn largest(most: u32, holds: impl Fn(u32) -> bool) -> u32 {
    let bits = (0..=most.ilog2()).rev();
    bits.fold(0, |found, bit| Some(found | 1 << bit).filter(|&next| next <= most && holds(next)).unwrap_or(found))
}

fn fits(limits: &wgpu::Limits, size: Size, budget: u32, provision: Provision) -> bool {
    // Water is reckoned in pairs of cells.
    let cells = size.cells() + u64::from(provision.has_water && size.width % 2 == 1) * u64::from(size.height);
    let grid = Grid::new(size, budget);
    let [ants, spare, scents] =
        [records(grid.slots, provision.has_life), records(grid.slots, false), scent_planes(grid, provision)]
            .map(|planes| planes.split(limits).buffers);
    let bound = ants + (scents + BOUND_WITH_SCENT).max(spare + BOUND_WITH_SPARE);
    cells * BODY_BYTES_PER_CELL <= largest_binding(limits) && bound <= most_storage_buffers(limits)
}

fn check(
    adapter: &str,
    limits: &wgpu::Limits,
    size: Size,
    budget: u32,
    provision: Provision,
) -> Result<(), InputError> {
    if fits(limits, size, budget, provision) {
        return Ok(());
    }
    let (Size { width, height }, most) = (size, Capacity::of(limits));
    let world = format!("`world.width` x `world.height` is {width} x {height}");
    Err(InputError::new(if size.cells() > most.cells {
        format!("{world}, but {adapter} holds at most {} cells ({side} x {side})", most.cells, side = most.side())
    } else if budget > most.ants {
        format!("`ants.budget` is {budget}, but {adapter} holds at most {}", most.ants)
    } else {
        format!(
            "{world} and `ants.budget` is {budget}, which with this world's colonies, life and water is more than {adapter} holds"
        )
    }))
}
