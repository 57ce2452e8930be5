//! The simulation's GPU memory.

use super::creature::{MOST_CREATURES, SPECIES_WORDS, species_words};
use super::layout::Grid;
use super::part::planes_for;
use super::passes::Sort;
use super::record::{RECORD_TEXELS, RECORD_WORDS, RECORDS_IN_ROW};
use super::totals::{Board, BoardHead, COLONIES, Count, Deferred, SurveyHead, Total, Wild};
use crate::config::{Bestiary, Provision, Region, Scene};
use crate::gpu::{Gpu, Groups, Planes, Recorder, Sheet, Texel};

/// Word offsets in `launches`, which holds indirect arguments: three dimensions, then the number of jobs.
pub struct Launch;

impl Launch {
    pub const WORDS: u32 = 4;
    pub const COUNT: u32 = 3;
    /// Each of these is two that take turns.
    pub const SAND: u32 = 0;
    pub const SETTLE: u32 = 2 * Self::WORDS;
    pub const SOAK: u32 = 4 * Self::WORDS;
    pub const LEVEL: u32 = 6 * Self::WORDS;
    pub const ANTS: u32 = 8 * Self::WORDS;
    /// The same slots if any is vacant, and otherwise none.
    pub const TIDY: u32 = 9 * Self::WORDS;
    /// A draw: corners, then ants.
    pub const DRAW_ANTS: u32 = 10 * Self::WORDS;
    pub const CREATURES: u32 = 11 * Self::WORDS;
    pub const DRAW_CREATURES: u32 = 12 * Self::WORDS;
}

/// Where liquid meets air to find its level; shaders/sim/shore.wgsl explains.
pub const MEETINGS_PER_SIDE_CELL: u32 = 4;
pub const MEETING_WORDS: u32 = 3;
/// The most ants that can eat from one colony's pantry in a tick.
pub const PANTRY_PLACES: u32 = 64;
/// Claims on cells are kept in a square of this side that tiles the world.
pub const CLAIMS_ACROSS: u32 = 512;
/// Ants are counted in squares of this side.
pub const CROWD_BLOCK: u32 = 8;
/// From this many ants on, they are worth passes of their own that only make them faster.
pub const CROWD: u32 = 2500;
/// What `bodies` takes, which is the largest buffer.
pub const BODY_BYTES_PER_CELL: u64 = 8;

const CREATURE_SHEET: [u32; 2] = [MOST_CREATURES * RECORD_TEXELS, 1];

macro_rules! buffers {
    (|$plan:ident| $($(#[$doc:meta])* $name:ident = $bytes:expr;)+) => {
        /// A shader gets one of these by declaring a variable of the same name.
        #[derive(Clone)]
        pub struct Buffers {
            pub cells: Sheet,
            pub ants: Sheet,
            pub lives: Sheet,
            pub spare: Sheet,
            pub creatures: Sheet,
            pub scents: Planes,
            $($(#[$doc])* pub $name: wgpu::Buffer,)+
        }

        impl Plan {
            pub fn bytes(&self) -> u64 {
                ["cells", "ants", "lives", "spare", "creatures", "scents", $(stringify!($name)),+].map(|name| self.bytes_of(name)).iter().sum()
            }

            /// The size of the buffer or sheet of that name.
            pub fn bytes_of(&self, name: &str) -> u64 {
                let $plan = self;
                let sheet = |[width, height]: [u32; 2]| u64::from(width) * u64::from(height) * size_of::<Texel>() as u64;
                match name {
                    "cells" => sheet([self.grid.stored_strips, self.grid.stored_rows]),
                    "ants" => sheet(records(self.budget)),
                    "lives" => sheet(self.lives()),
                    "spare" => sheet(records(self.crowd())),
                    "creatures" => sheet(CREATURE_SHEET),
                    "scents" => self.plane_bytes() * u64::from(planes_for(self.provision)),
                    $(stringify!($name) => $bytes,)+
                    _ => panic!("no buffer is named `{name}`"),
                }
            }
        }

        impl Buffers {
            fn zeroed(gpu: &Gpu, $plan: &Plan) -> Self {
                Self {
                    cells: Sheet::new(gpu, "cells", [$plan.grid.stored_strips, $plan.grid.stored_rows]),
                    ants: Sheet::new(gpu, "ants", records($plan.budget)),
                    lives: Sheet::new(gpu, "lives", $plan.lives()),
                    spare: Sheet::new(gpu, "spare", records($plan.crowd())),
                    creatures: Sheet::new(gpu, "creatures", CREATURE_SHEET),
                    scents: $plan.scents(gpu),
                    $($name: storage(gpu, stringify!($name), $bytes),)+
                }
            }

            /// The same contents, with the room that a larger plan needs. Nothing is copied until [`Self::inherit`].
            pub fn enlarged(&self, gpu: &Gpu, $plan: &Plan) -> Self {
                let mut larger = self.clone();
                if self.lives.size() != $plan.lives() {
                    larger.lives = Sheet::new(gpu, "lives", $plan.lives());
                }
                if self.scents.count() < planes_for($plan.provision) {
                    larger.scents = $plan.scents(gpu);
                }
                $(if self.$name.size() < $bytes {
                    larger.$name = storage(gpu, stringify!($name), $bytes);
                })+
                larger
            }

            pub fn inherit(&self, smaller: &Self, recorder: &mut Recorder) {
                if self.scents != smaller.scents {
                    self.scents.inherit(&smaller.scents, recorder);
                }
                $(if self.$name != smaller.$name {
                    recorder.encoder().copy_buffer_to_buffer(&smaller.$name, 0, &self.$name, 0, None);
                })+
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

    pub fn plane_bytes(&self) -> u64 {
        words(Planes::stride(self.grid.width)) * u64::from(self.grid.height)
    }

    fn scents(&self, gpu: &Gpu) -> Planes {
        Planes::new(gpu, "scents", [self.grid.width, self.grid.height], planes_for(self.provision))
    }

    pub fn has_room_for_crowd(&self) -> bool {
        self.budget >= CROWD
    }

    /// The ants that the passes for a crowd need room for.
    fn crowd(&self) -> u32 {
        if self.has_room_for_crowd() { self.budget } else { 1 }
    }

    fn blocks(&self) -> u32 {
        self.grid.width.div_ceil(CROWD_BLOCK) * self.grid.height.div_ceil(CROWD_BLOCK)
    }

    /// Without life there is only a token, for shaders to bind.
    fn for_life(&self, bytes: u64) -> u64 {
        if self.provision.has_life { bytes } else { words(1) }
    }

    fn for_water(&self, bytes: u64) -> u64 {
        if self.provision.has_water { bytes } else { words(Launch::WORDS) }
    }

    fn meetings(&self) -> u32 {
        MEETINGS_PER_SIDE_CELL * (self.grid.width + self.grid.height)
    }

    /// shaders/shared/ponds.wgsl and shaders/sim/shore.wgsl lay it out.
    fn ponds(&self) -> u64 {
        let Grid { stir_words, strips, patch_rows, height, .. } = self.grid;
        words(2 + (stir_words + strips) * patch_rows + MEETING_WORDS * self.meetings() + strips * height)
    }

    fn lives(&self) -> [u32; 2] {
        if self.provision.has_life { records(self.budget) } else { [RECORD_TEXELS, 1] }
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

fn records(count: u32) -> [u32; 2] {
    [RECORDS_IN_ROW * RECORD_TEXELS, count.div_ceil(RECORDS_IN_ROW).max(1)]
}

fn storage(gpu: &Gpu, label: &str, bytes: u64) -> wgpu::Buffer {
    gpu.buffer(label, bytes, wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::INDIRECT)
}

buffers! { |plan|
    crowds = words(plan.blocks());
    board = plan.for_life(words(BoardHead::WORDS + plan.blocks() * board_block_words(plan.provision)));
    /// A launch, then the slots that sim/live has to visit.
    events = words(Launch::WORDS) + plan.for_life(words(plan.budget));
    /// Four words for each two cells.
    bodies = plan.for_water(words(4 * plan.grid.width.div_ceil(2)) * u64::from(plan.grid.height));
    ponds = plan.for_water(plan.ponds());
    meetings = plan.for_water(words(Launch::WORDS + plan.meetings()));
    pourings = plan.for_water(words(Launch::WORDS + 2 * plan.meetings()));
    wild = words(if plan.provision.has_wildlife { Wild::WORDS + plan.blocks() } else { 1 });
    species = words(SPECIES_WORDS * plan.species.iter().count() as u32);
    regions = words(4 * plan.regions.len().max(1) as u32);
    totals = words(Total::WORDS);
    /// What the ants know of the skyline, refreshed on a schedule.
    survey = words(SurveyHead::WORDS + 4 * plan.grid.width);
    /// The same for statistics, which may be taken at any tick and must change nothing.
    census_survey = words(SurveyHead::WORDS + 4 * plan.grid.width);
    census = words(Count::WORDS);
    /// The skyline when the world was made: the top of the back wall.
    horizon = words(plan.grid.width);
    stirred = words(4 * plan.grid.stir_words * plan.grid.patch_rows);
    stirred_rows = words(plan.grid.patch_rows);
    work = words(plan.grid.strips * plan.grid.patch_rows);
    launches = words(Launch::DRAW_CREATURES + Launch::WORDS);
    claims = words(CLAIMS_ACROSS * CLAIMS_ACROSS + COLONIES * PANTRY_PLACES);
    spawning = words(4 + plan.grid.width.max(plan.grid.height));
    /// At most half the slots can be both vacant and worth filling.
    holes = words(4 + plan.budget / 2);
    squares = words(1 + plan.grid.width.div_ceil(Sort::SQUARE) * plan.grid.height.div_ceil(Sort::SQUARE));
    deferred = words(Deferred::WORDS + plan.crowd() + 1);
    destinations = words(plan.crowd());
    /// The best match, an ant's two records, and its traits.
    inspection = words(4 + 2 * RECORD_WORDS as u32 + 4);
}

impl Buffers {
    pub fn new(gpu: &Gpu, plan: &Plan, cells: &[Texel]) -> Self {
        let buffers = Self::zeroed(gpu, plan);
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
        buffers.cells.fill(gpu, cells);
        gpu.queue.write_buffer(&buffers.stirred, 0, bytemuck::cast_slice(&plan.grid.first_stir_marks(cells)));
        buffers
    }

    pub fn binding(&self, name: &str) -> wgpu::BindingResource<'_> {
        match name {
            "cells" => self.cells.binding(),
            "ants" => self.ants.binding(),
            "lives" => self.lives.binding(),
            "spare" => self.spare.binding(),
            "creatures" => self.creatures.binding(),
            "scents" => self.scents.binding(),
            _ => self.named(name).as_entire_binding(),
        }
    }

    /// The workgroups that the GPU has written at a [`Launch`] offset.
    pub fn launch(&self, offset: u32) -> Groups<'_> {
        Groups::Indirect(&self.launches, words(offset))
    }
}
