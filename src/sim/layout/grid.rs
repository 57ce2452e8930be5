//! Where cells lie in memory; shaders/storage/cell_format.wgsl describes the format.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::config::{Kind, Map, Materials, Size};
use crate::gpu::shared_struct;

/// One row of a strip: sixteen cells, as bit planes.
pub type StripRow = [u32; 4];

pub const STRIP_WIDTH: u32 = 16;
/// The strips that make one band, each row of which fills a cache line.
pub const BAND_STRIPS: u32 = 4;
/// The rows that one invocation of the sand pass sweeps.
pub const TILE_HEIGHT: u32 = 32;
/// The rows that sleep and wake together.
pub const PATCH_HEIGHT: u32 = 16;
/// Rows of wall above and below the world: enough for a tile that overlaps it by one row.
pub const MARGIN_ROWS: u32 = TILE_HEIGHT;
/// Rows of cells and of scent are padded to a multiple of these, as they are in saves.
const STRIPS_STEP: u32 = 16;
const SCENT_STEP: u32 = 64;
/// Invocations in a workgroup of tiles, of ants and of creatures.
pub const TILE_GROUP: u32 = 32;
pub const ANT_GROUP: u32 = 64;
pub const CREATURE_GROUP: u32 = 32;

shared_struct! {
    /// The sizes that are fixed for the life of a world.
    uniform grid: Grid {
        width: u32,
        height: u32,
        /// With one strip of margin on each side.
        strips: u32,
        /// The size of `cells`, margins and padding included.
        stored_strips: u32,
        stored_rows: u32,
        /// Words in a row of scent.
        scent_stride: u32,
        /// The room in each plane of `ants`.
        slots: u32,
        /// Words of awake flags in a row of patches.
        flag_words: u32,
        patch_rows: u32,
        /// Ant workgroups are launched this many deep, to stay within the limit on one dimension.
        ant_group_rows: u32,
    }
}

impl Grid {
    pub fn new(size: Size, ant_budget: u32) -> Self {
        let strips = size.width.div_ceil(STRIP_WIDTH) + 2;
        let stored_rows = size.height + 2 * MARGIN_ROWS;
        Self {
            width: size.width,
            height: size.height,
            strips,
            stored_strips: strips.next_multiple_of(STRIPS_STEP),
            stored_rows,
            scent_stride: size.width.next_multiple_of(SCENT_STEP),
            slots: ant_budget.max(1),
            flag_words: strips.div_ceil(32),
            patch_rows: stored_rows.div_ceil(PATCH_HEIGHT),
            ant_group_rows: ant_budget.div_ceil(ANT_GROUP * u32::from(u16::MAX)).max(1),
        }
    }

    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn tile_rows(&self) -> u32 {
        self.patch_rows.div_ceil(TILE_HEIGHT / PATCH_HEIGHT)
    }

    /// The words that it takes to give a bit to each row, and to the first of the margin below.
    pub fn run_words(&self) -> u32 {
        self.height / 32 + 1
    }

    /// Which item holds a cell on the host and in saves, where the strips lie row by row.
    pub fn strip_index(&self, x: u32, y: u32) -> usize {
        ((y + MARGIN_ROWS) * self.stored_strips + x / STRIP_WIDTH + 1) as usize
    }

    /// The same in the GPU's `cells`, where they lie band by band.
    pub fn banded_index(&self, x: u32, y: u32) -> usize {
        let strip = x / STRIP_WIDTH + 1;
        ((strip / BAND_STRIPS * self.stored_rows + y + MARGIN_ROWS) * BAND_STRIPS + strip % BAND_STRIPS) as usize
    }

    /// Reorders cells from the host's order to the GPU's.
    pub fn to_bands(self, rows: &[StripRow]) -> Vec<u32> {
        transposed(bytemuck::cast_slice(rows), (self.stored_strips / BAND_STRIPS) as usize)
    }

    /// Reorders cells from the GPU's order to the host's.
    pub fn to_rows(self, bands: &[u32]) -> Vec<u32> {
        transposed(bands, self.stored_rows as usize)
    }

    /// The words of `awake_flags` that hold flags. The sweep in which each row last changed follows them.
    pub fn awake_flag_words(&self) -> u32 {
        4 * self.flag_words * self.patch_rows
    }

    /// The map as it is stored, margins included, with a shade for every grain.
    pub fn encode(&self, map: &Map, seed: u32) -> Vec<StripRow> {
        let wall = encode_kinds(&[]);
        let mut rows = vec![wall; (self.stored_strips * self.stored_rows) as usize];
        for y in 0..self.height {
            for (kinds, x) in map.row(y).chunks(STRIP_WIDTH as usize).zip((0..).step_by(STRIP_WIDTH as usize)) {
                let mut row = encode_kinds(kinds);
                // Only solids get a random shade: a home's is its colony, and a liquid's is its motion.
                let solid = row[0] >> 16;
                let shades = xxh3_64_with_seed(bytemuck::bytes_of(&[x, y]), seed.into()) as u32;
                row[3] = shades & (solid | solid << 16);
                rows[self.strip_index(x, y)] = row;
            }
        }
        rows
    }

    /// Shaders rely on the margin being wall, whatever a file says.
    pub fn mend_margin(&self, cells: &mut [StripRow]) {
        let wall = encode_kinds(&[]);
        for (row, y) in cells.chunks_mut(self.stored_strips as usize).zip(0_u32..) {
            let width = if y.wrapping_sub(MARGIN_ROWS) < self.height { self.width } else { 0 };
            for (stored, strip) in row.iter_mut().zip(0_u32..) {
                let cells = strip.checked_sub(1).map_or(0, |strip| width.saturating_sub(strip * STRIP_WIDTH));
                let inside = ((1 << cells.min(STRIP_WIDTH)) - 1) * 0x1_0001_u32;
                (0..3).for_each(|word| stored[word] = stored[word] & inside | wall[word] & !inside);
            }
        }
    }

    /// `index` is [`Self::strip_index`] or [`Self::banded_index`], for the order that `cells` are in.
    pub fn map_of(&self, cells: &[StripRow], index: impl Fn(&Self, u32, u32) -> usize, materials: &Materials) -> Map {
        let kinds = materials.map_kinds();
        Map::from_fn(self.size(), |x, y| kinds[usize::from(decode(&cells[index(self, x, y)], x).kind.0)])
    }

    /// The awake flags of a new world, in which any roof might fall and any loose cell might move.
    pub fn first_awake_flags(&self, rows: &[StripRow]) -> Vec<[u32; 4]> {
        // The second generation is the one that counts as current before the first sweep.
        let mut marks = vec![[0, 0, 0, u32::MAX]; (self.flag_words * self.patch_rows) as usize];
        for (y, row) in rows.chunks(self.stored_strips as usize).enumerate() {
            let words = &mut marks[y / PATCH_HEIGHT as usize * self.flag_words as usize..];
            for (strip, _) in row.iter().enumerate().filter(|(_, stored)| stored[0] as u16 != 0) {
                words[strip / 32][1] |= 1 << (strip % 32);
            }
        }
        marks
    }
}

/// Transposes a matrix, `across` items wide, whose items are rows of a band.
fn transposed(words: &[u32], across: usize) -> Vec<u32> {
    let (items, _) = words.as_chunks::<{ 4 * BAND_STRIPS as usize }>();
    let mut transposed = Vec::with_capacity(items.len());
    (0..across).for_each(|column| transposed.extend(items[column..].iter().step_by(across).copied()));
    transposed.into_flattened()
}

/// Up to sixteen kinds as bit planes; the rest of the strip is wall.
pub fn encode_kinds(kinds: &[Kind]) -> StripRow {
    let mut bytes = [Kind::EDGE.0; STRIP_WIDTH as usize];
    bytes.iter_mut().zip(kinds).for_each(|(byte, kind)| *byte = kind.0);
    let halves: [u64; 2] = bytemuck::cast(bytes);
    // The multiplication gathers the low bit of each of eight bytes into the top byte.
    let gather = |half: u64, plane: u32| {
        (((half >> plane) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
    };
    let plane = |plane: u32| gather(halves[0], plane) | gather(halves[1], plane) << 8;
    [0, 2, 4, 6].map(|even| plane(even) | plane(even + 1) << 16)
}

/// What one cell holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// What it holds.
    pub kind: Kind,
    /// From 0 to 3. It moves with the grain.
    pub shade: u8,
}

/// The cell in column `x` of the world, from the row of the strip that holds it.
pub fn decode(row: &StripRow, x: u32) -> Cell {
    let pair = |word: u32| (word >> (x % STRIP_WIDTH) & 1 | word >> (x % STRIP_WIDTH + 15) & 2) as u8;
    Cell { kind: Kind(pair(row[0]) | pair(row[1]) << 2 | pair(row[2]) << 4), shade: pair(row[3]) }
}
