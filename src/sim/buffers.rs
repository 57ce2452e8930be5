//! The simulation's GPU memory, and how much of it an adapter can hold.

use super::ant::{ANT_TEXELS, ANTS_IN_ROW, PackedAnt};
use super::layout::{Grid, MARGIN_ROWS};
use crate::config::{InputError, Kind, Settings, Size};
use crate::gpu::{Gpu, Groups, Sheet, Texel};

/// Word offsets in `totals`. From `DELIVERED` on, each counter is 64 bits.
pub struct Total;

impl Total {
    pub const ANTS: u32 = 0;
    pub const NEXT_ID: u32 = 1;
    /// Chambers ever begun.
    pub const CHAMBERS: u32 = 2;
    pub const DELIVERED: u32 = 3;
    pub const DUG: u32 = 5;
    /// A counter for each kind.
    pub const MADE: u32 = 7;
    pub const REMOVED: u32 = Self::MADE + 2 * Kind::COUNT as u32;
    pub const WORDS: u32 = Self::REMOVED + 2 * Kind::COUNT as u32;
}

/// Word offsets in `launches`, which holds indirect arguments: three dimensions, then the number of jobs.
pub struct Launch;

impl Launch {
    pub const WORDS: u32 = 4;
    pub const COUNT: u32 = 3;
    /// Two that take turns.
    pub const SAND: u32 = 0;
    pub const SETTLE: u32 = 2 * Self::WORDS;
    pub const ANTS: u32 = 4 * Self::WORDS;
    /// A draw: corners, then ants.
    pub const DRAW_ANTS: u32 = 5 * Self::WORDS;
}

/// Word offsets in a survey; three rows of working follow the skyline.
pub const SURVEY_NEST_AREA: u32 = 0;
pub const SURVEY_GROUND_AREA: u32 = 1;
pub const SURVEY_SKYLINE: u32 = 2;
/// Word offsets in `census`: a count for each kind.
pub const CENSUS_CELLS: u32 = 0;
pub const CENSUS_CARRIED: u32 = Kind::COUNT as u32;
/// Claims on cells are kept in a square of this side that tiles the world.
pub const CLAIMS_ACROSS: u32 = 512;
/// Ants are counted in squares of this side.
pub const CROWD_BLOCK: u32 = 8;
/// In each of `trails` and `nest`.
const FIELD_BYTES_PER_CELL: u64 = 8;

/// The largest world and ant budget that an adapter can address. Its memory may run out sooner.
#[derive(Debug, Clone, Copy)]
pub struct Capacity {
    pub cells: u64,
    pub height: u32,
    pub ants: u32,
}

impl Capacity {
    pub fn of(limits: &wgpu::Limits) -> Self {
        let bytes = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
        Self {
            cells: (bytes / FIELD_BYTES_PER_CELL).min(u64::from(Size::MOST).pow(2)),
            height: (limits.max_texture_dimension_2d - 2 * MARGIN_ROWS).min(Size::MOST),
            ants: (limits.max_buffer_size / size_of::<PackedAnt>() as u64).min(Settings::MOST_ANTS.into()) as u32,
        }
    }

    /// The side of the largest square world.
    pub fn side(&self) -> u32 {
        self.height.min(self.cells.isqrt() as u32)
    }

    pub(super) fn check(gpu: &Gpu, size: Size, budget: u32) -> Result<(), InputError> {
        let (most, adapter) = (Self::of(&gpu.device.limits()), gpu.name());
        if size.cells() > most.cells {
            let (Size { width, height }, side) = (size, most.side());
            return Err(InputError::new(format!(
                "`world.width` x `world.height` is {width} x {height}, but {adapter} holds at most {} cells ({side} x {side})",
                most.cells
            )));
        }
        if size.height > most.height {
            return Err(InputError::new(format!(
                "`world.height` is {}, but {adapter} holds at most {}",
                size.height, most.height
            )));
        }
        if budget > most.ants {
            return Err(InputError::new(format!(
                "`ants.budget` is {budget}, but {adapter} holds at most {}",
                most.ants
            )));
        }
        Ok(())
    }
}

macro_rules! buffers {
    (|$grid:ident| $($(#[$doc:meta])* $name:ident = $bytes:expr;)+) => {
        /// A shader gets one of these by declaring a variable of the same name.
        pub struct Buffers {
            pub cells: Sheet,
            pub ants: Sheet,
            $($(#[$doc])* pub $name: wgpu::Buffer,)+
        }

        impl Buffers {
            fn zeroed(gpu: &Gpu, $grid: &Grid, budget: u32) -> Self {
                let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::INDIRECT;
                Self {
                    cells: Sheet::new(gpu, "cells", [$grid.stored_strips, $grid.stored_rows]),
                    ants: Sheet::new(gpu, "ants", [ANTS_IN_ROW * ANT_TEXELS, budget.div_ceil(ANTS_IN_ROW).max(1)]),
                    $($name: gpu.buffer(stringify!($name), $bytes, usage),)+
                }
            }

            pub fn named(&self, name: &str) -> &wgpu::Buffer {
                match name {
                    $(stringify!($name) => &self.$name,)+
                    _ => panic!("no buffer is named `{name}`"),
                }
            }
        }
    };
}

fn words(count: u32) -> u64 {
    4 * u64::from(count)
}

buffers! { |grid|
    trails = grid.size().cells() * FIELD_BYTES_PER_CELL;
    nest = grid.size().cells() * FIELD_BYTES_PER_CELL;
    warnings = grid.size().cells() * FIELD_BYTES_PER_CELL / 2;
    crowds = words(grid.width.div_ceil(CROWD_BLOCK) * grid.height.div_ceil(CROWD_BLOCK));
    totals = words(Total::WORDS);
    /// What the ants know of the skyline, refreshed on a schedule.
    survey = words(SURVEY_SKYLINE + 4 * grid.width);
    /// The same for statistics, which may be taken at any tick and must change nothing.
    census_survey = words(SURVEY_SKYLINE + 4 * grid.width);
    census = words(2 * Kind::COUNT as u32);
    /// The skyline when the world was made: the top of the back wall.
    horizon = words(grid.width);
    stirred = words(4 * grid.stir_words * grid.patch_rows);
    work = words(grid.strips * grid.patch_rows);
    launches = words(Launch::DRAW_ANTS + Launch::WORDS);
    claims = words(CLAIMS_ACROSS * CLAIMS_ACROSS);
    spawning = words(4 + grid.width.max(grid.height));
}

impl Buffers {
    pub fn new(gpu: &Gpu, grid: &Grid, budget: u32, cells: &[Texel]) -> Self {
        let buffers = Self::zeroed(gpu, grid, budget);
        let idle = [0, 1, 1, 0];
        let launches = [idle, idle, idle, idle, [0, grid.ant_group_rows, 1, 0], [4, 0, 0, 0]];
        gpu.queue.write_buffer(&buffers.launches, 0, bytemuck::cast_slice(&launches));
        buffers.cells.fill(gpu, cells);
        gpu.queue.write_buffer(&buffers.stirred, 0, bytemuck::cast_slice(&grid.first_stir_marks(cells)));
        buffers
    }

    pub fn binding(&self, name: &str) -> wgpu::BindingResource<'_> {
        match name {
            "cells" => self.cells.binding(),
            "ants" => self.ants.binding(),
            _ => self.named(name).as_entire_binding(),
        }
    }

    /// The workgroups that the GPU has written at a [`Launch`] offset.
    pub fn launch(&self, offset: u32) -> Groups<'_> {
        Groups::Indirect(&self.launches, words(offset))
    }
}
