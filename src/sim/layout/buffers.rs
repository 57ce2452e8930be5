//! Every GPU buffer of a world, and its size. A shader gets one by declaring a variable of the same name.

use super::ant_records::PANTRY_PLACES;
use super::counters::{Board, BoardHead, COLONIES, Count, Deferred, SurveyHead, Total, Wild};
use super::creature_records::{MOST_CREATURES, SPECIES_WORDS, species_words};
use super::grid::{Grid, StripRow};
use super::launches::Launch;
use super::part::planes_for;
use super::record::{RECORD_PARTS, RECORD_WORDS};
use crate::config::{Bestiary, Provision, Region, Scene};
use crate::gpu::{Gpu, Groups, PlaneSizes, Planes, Recorder, Split};

/// The buckets in which levelling pairs liquid with air, as shaders/terrain/liquid/level.wgsl describes.
pub const BUCKETS_PER_SIDE_CELL: u32 = 4;
pub const BUCKET_WORDS: u32 = 3;
/// Claims on cells are kept in a square of this side that tiles the world.
pub const CLAIMS_ACROSS: u32 = 512;
/// Ants are sorted by squares of this side, in cells.
pub const SORTING_SQUARE: u32 = 32;
/// Ants are counted in squares of this side.
pub const CROWD_BLOCK: u32 = 8;
/// From this many ants on, they are worth passes of their own that only make them faster.
pub const LARGE_POPULATION: u32 = 2500;
/// The size of `labels`, which is the largest buffer that cannot be split.
pub const BODY_BYTES_PER_CELL: u64 = 8;

macro_rules! buffers {
    (
        |$plan:ident|
        planes { $($(#[$planes_doc:meta])* $planes:ident = $sizes:expr;)+ }
        $($(#[$doc:meta])* $name:ident = $bytes:expr;)+
    ) => {
        /// The buffers of one world. Clones share them.
        #[derive(Clone)]
        pub struct Buffers {
            $($(#[$planes_doc])* pub $planes: Planes,)+
            $($(#[$doc])* pub $name: wgpu::Buffer,)+
        }

        impl Plan {
            pub fn bytes(&self) -> u64 {
                let $plan = self;
                0 $(+ $sizes.bytes())+ $(+ $bytes)+
            }

            /// The size of the buffer of that name.
            pub fn bytes_of(&self, name: &str) -> u64 {
                let $plan = self;
                match name {
                    $(stringify!($name) => $bytes,)+
                    _ => panic!("no buffer is named `{name}`"),
                }
            }
        }

        impl Buffers {
            /// It shares whichever buffers of `smaller` are large enough. [`Self::inherit`] copies the contents of the rest.
            pub fn zeroed(gpu: &Gpu, $plan: &Plan, smaller: Option<&Self>) -> Self {
                let buffer = |name: &str, bytes| {
                    let kept = smaller.map(|smaller| smaller.named(name)).filter(|kept| kept.size() >= bytes);
                    let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::INDIRECT;
                    kept.cloned().unwrap_or_else(|| gpu.buffer(name, bytes, usage))
                };
                Self {
                    $($planes: Planes::new(gpu, stringify!($planes), $sizes, smaller.map(|smaller| &smaller.$planes)),)+
                    $($name: buffer(stringify!($name), $bytes),)+
                }
            }

            pub fn inherit(&self, smaller: &Self, recorder: &mut Recorder) {
                let pairs = [$((&smaller.$name, &self.$name)),+].into_iter();
                let pairs = pairs$(.chain(smaller.$planes.buffers.iter().zip(&self.$planes.buffers)))+;
                for (old, new) in pairs.filter(|(old, new)| old != new) {
                    recorder.encoder().copy_buffer_to_buffer(old, 0, new, 0, None);
                }
            }

            pub fn splits(&self) -> Vec<(&'static str, Split)> {
                vec![$((stringify!($planes), self.$planes.split)),+]
            }

            /// The buffers of a set of planes are named as in `ants_0`.
            pub fn named(&self, name: &str) -> &wgpu::Buffer {
                let numbered = name.rsplit_once('_').and_then(|(stem, number)| Some((stem, number.parse::<usize>().ok()?)));
                match numbered.unwrap_or((name, 0)) {
                    $((stringify!($planes), number) => &self.$planes.buffers[number],)+
                    $((stringify!($name), _) => &self.$name,)+
                    _ => panic!("no buffer is named `{name}`"),
                }
            }
        }
    };
}

/// What the sizes of the buffers depend on.
pub struct Plan {
    pub grid: Grid,
    pub budget: u32,
    pub provision: Provision,
    pub species: &'static Bestiary,
    /// The first and the last cell of each.
    pub regions: Vec<[i32; 4]>,
}

impl Plan {
    pub fn new(story: &Scene, provision: Provision) -> Self {
        let ends = |&Region { corner: [x, y], size: [width, height], .. }: &Region| {
            [x, y, x.saturating_add_unsigned(width) - 1, y.saturating_add_unsigned(height) - 1]
        };
        let (budget, regions) =
            (story.settings.ants_budget, story.regions.iter().take(Region::MOST).map(ends).collect());
        Self { grid: Grid::new(story.size(), budget), budget, provision, species: story.species, regions }
    }

    pub fn allows_large_population(&self) -> bool {
        self.budget >= LARGE_POPULATION
    }

    /// The ants that the passes for a crowd need room for.
    fn crowd(&self) -> u32 {
        if self.allows_large_population() { self.budget } else { 1 }
    }

    fn blocks(&self) -> u32 {
        self.grid.width.div_ceil(CROWD_BLOCK) * self.grid.height.div_ceil(CROWD_BLOCK)
    }

    /// Without colony life the buffer is one word long, so that shaders still have something to bind.
    fn for_life(&self, bytes: u64) -> u64 {
        if self.provision.has_life { bytes } else { words(1) }
    }

    fn for_water(&self, bytes: u64) -> u64 {
        if self.provision.has_water { bytes } else { words(Launch::WORDS) }
    }

    fn buckets(&self) -> u32 {
        BUCKETS_PER_SIDE_CELL * (self.grid.width + self.grid.height)
    }

    /// shaders/terrain/liquid/extent.wgsl and shaders/terrain/liquid/boundary.wgsl lay it out.
    fn liquid_scratch(&self) -> u64 {
        let Grid { flag_words, strips, patch_rows, height, .. } = self.grid;
        words(2 + (flag_words + strips) * patch_rows + BUCKET_WORDS * self.buckets() + strips * height)
    }
}

/// With rivals, each colony also posts a fighter, whose wounds are added up. So does hostile wildlife.
pub fn board_block_words(provision: Provision) -> u32 {
    let rivals = if provision.has_rivals() { provision.colonies().len() as u32 } else { 0 };
    Board::WORDS + 2 * (rivals + u32::from(provision.has_wildlife))
}

pub fn words(count: u32) -> u64 {
    4 * u64::from(count)
}

/// The planes for one record in each slot, or for two with colony life.
pub fn records(slots: u32, has_life: bool) -> PlaneSizes {
    PlaneSizes { planes: RECORD_PARTS << u32::from(has_life), length: slots, item_bytes: 16 }
}

pub fn scent_planes(grid: Grid, provision: Provision) -> PlaneSizes {
    PlaneSizes { planes: planes_for(provision), length: grid.scent_stride * grid.height, item_bytes: 4 }
}

buffers! { |plan|
    planes {
        ants = records(plan.grid.slots, plan.provision.has_life);
        /// Where records wait while the ants are sorted.
        spare = records(plan.crowd(), false);
        scents = scent_planes(plan.grid, plan.provision);
    }
    cells = words(4 * plan.grid.stored_strips * plan.grid.stored_rows);
    creatures = words(MOST_CREATURES * RECORD_WORDS as u32);
    /// The adults in each block of cells.
    crowds = words(plan.blocks());
    board = plan.for_life(words(BoardHead::WORDS + plan.blocks() * board_block_words(plan.provision)));
    /// The arguments of an indirect dispatch, and then the slots that colony/passes/apply has to visit.
    events = words(Launch::WORDS) + plan.for_life(words(plan.budget));
    /// Four words for each two cells.
    labels = plan.for_water(words(4 * plan.grid.width.div_ceil(2)) * u64::from(plan.grid.height));
    liquid_scratch = plan.for_water(plan.liquid_scratch());
    used_buckets = plan.for_water(words(Launch::WORDS + plan.buckets()));
    transfers = plan.for_water(words(Launch::WORDS + 2 * plan.buckets()));
    /// The message board of wildlife.
    wild = words(if plan.provision.has_wildlife { Wild::WORDS + plan.blocks() } else { 1 });
    species = words(SPECIES_WORDS * plan.species.iter().count() as u32);
    regions = words(4 * plan.regions.len().max(1) as u32);
    totals = words(Total::WORDS);
    /// What the ants know of the skyline, refreshed on a schedule.
    survey = words(SurveyHead::WORDS + 4 * plan.grid.width);
    /// The same for statistics, which may be taken at any tick and must change nothing.
    census_survey = words(SurveyHead::WORDS + 4 * plan.grid.width);
    runs = words(plan.grid.strips * plan.grid.run_words());
    census = words(Count::WORDS);
    /// The skyline when the world was made: the top of the back wall.
    horizon = words(plan.grid.width);
    awake_flags = words(plan.grid.awake_flag_words() + plan.grid.patch_rows);
    /// The tiles or patches that the terrain passes are to visit.
    work = words(plan.grid.strips * plan.grid.patch_rows);
    launches = words(Launch::DRAW_CREATURES + Launch::WORDS);
    /// The winning claim on each group of cells, and on each place at a pantry.
    claims = words(CLAIMS_ACROSS * CLAIMS_ACROSS + COLONIES * PANTRY_PLACES);
    spawning = words(4 + plan.grid.width.max(plan.grid.height));
    /// At most half the slots can be both vacant and worth filling.
    holes = words(4 + plan.budget / 2);
    squares = words(1 + plan.grid.width.div_ceil(SORTING_SQUARE) * plan.grid.height.div_ceil(SORTING_SQUARE));
    deferred = words(Deferred::WORDS + plan.crowd() + 1);
    destinations = words(plan.crowd());
    /// The best match, an ant's two records, and its traits.
    inspection = words(4 + 2 * RECORD_WORDS as u32 + 4);
}

impl Buffers {
    pub fn new(gpu: &Gpu, plan: &Plan, cells: &[StripRow]) -> Self {
        let buffers = Self::zeroed(gpu, plan, None);
        let (idle, no_ants) = ([0, 1, 1, 0], [0, plan.grid.ant_group_rows, 1, 0]);
        let launches = [
            &[idle; (Launch::ANTS / Launch::WORDS) as usize][..],
            &[no_ants, no_ants, [4, 0, 0, 0], idle, [4, 0, 0, 0]],
        ]
        .concat();
        gpu.queue.write_buffer(&buffers.launches, 0, bytemuck::cast_slice(&launches));
        gpu.queue.write_buffer(&buffers.events, 0, bytemuck::cast_slice(&no_ants));
        gpu.queue.write_buffer(&buffers.deferred, words(Deferred::LAUNCH), bytemuck::cast_slice(&no_ants[..3]));
        gpu.queue.write_buffer(&buffers.species, 0, bytemuck::cast_slice(&species_words(plan.species)));
        gpu.queue.write_buffer(&buffers.regions, 0, bytemuck::cast_slice(&plan.regions));
        gpu.queue.write_buffer(&buffers.cells, 0, bytemuck::cast_slice(&plan.grid.to_bands(cells)));
        gpu.queue.write_buffer(&buffers.awake_flags, 0, bytemuck::cast_slice(&plan.grid.first_awake_flags(cells)));
        buffers
    }

    /// The workgroups that the GPU has written at a [`Launch`] offset.
    pub fn launch(&self, offset: u32) -> Groups<'_> {
        Groups::Indirect(&self.launches, words(offset))
    }
}
