// A tile is 32 x 32 cells that one invocation of terrain/sand or terrain/soak owns. The invocation works through it
// from the bottom up, holds a few rows at a time, and stores only the strips that it has changed.
#import lib/hash
#import storage/write_cells
#import terrain/work_list

struct Tile {
    // The left one of its two strips, and its first row in the world.
    strip: u32,
    top: i32,
    // Cells move between `here` and `below`. Beyond the top of the tile, `above` and `two_above` are air.
    two_above: Row,
    above: Row,
    here: Row,
    below: Row,
    // Sets of cells.
    changed_here: u32,
    changed_below: u32,
    // The cells of `here` that have not yet used their move in this sweep. Only terrain/sand uses it.
    unmoved: u32,
    // A bit for each column, and for each row, that has changed so far.
    changed_columns: u32,
    changed_rows: u32,
}

fn load_row(tile: ptr<function, Tile>, row: i32) -> Row {
    return join(load_strip(tile.strip, tile.top + row), load_strip(tile.strip + 1u, tile.top + row));
}

fn store_below(tile: ptr<function, Tile>, row: i32) {
    if (tile.changed_below & WHOLE_STRIP) != 0u {
        store_strip(tile.strip, tile.top + row, left_strip(tile.below));
    }
    if tile.changed_below > WHOLE_STRIP {
        store_strip(tile.strip + 1u, tile.top + row, right_strip(tile.below));
    }
}

// The first row to visit. The bottom row cannot see what is under it, so it only receives.
const FIRST_TILE_ROW = TILE_HEIGHT - 2;

fn begin_tile(tile: ptr<function, Tile>, item: WorkItem) {
    tile.strip = item.strip;
    tile.top = item.top;
    tile.below = load_row(tile, FIRST_TILE_ROW + 1);
    tile.above = load_row(tile, FIRST_TILE_ROW);
    tile.two_above = load_row(tile, FIRST_TILE_ROW - 1);
}

fn begin_row(tile: ptr<function, Tile>, row: i32) {
    tile.here = tile.above;
    tile.above = tile.two_above;
    tile.two_above = Row();
    if row >= 2 {
        tile.two_above = load_row(tile, row - 2);
    }
}

fn finish_row(tile: ptr<function, Tile>, row: i32) {
    store_below(tile, row + 1);
    tile.changed_columns |= tile.changed_here | tile.changed_below;
    tile.changed_rows |= select(0u, 3u << u32(row), tile.changed_here != 0u);
    tile.below = tile.here;
    tile.changed_below = tile.changed_here;
    tile.changed_here = 0u;
}

// Whether any of `columns` is in the tile's left strip (0) or its right strip (1).
fn any_in_half(columns: u32, half: u32) -> bool {
    return ((columns >> (16u * half)) & WHOLE_STRIP) != 0u;
}

// The first and the last of a set of the tile's rows, as rows of the world.
fn row_range(tile: ptr<function, Tile>, rows: u32) -> vec2i {
    return tile.top + vec2i(vec2(firstTrailingBit(rows), firstLeadingBit(rows)));
}

fn finish_tile(tile: ptr<function, Tile>) {
    store_below(tile, 0);
    for (var half = 0u; half < 2u; half++) {
        if any_in_half(tile.changed_columns, half) {
            let rows = row_range(tile, tile.changed_rows);
            mark_awake(tile.strip + half, rows.x, rows.y);
        }
    }
}

fn tile_seed(item: WorkItem, purpose: u32) -> u32 {
    return tick_hash(place_id(vec2(i32(item.strip), item.top)), purpose);
}

// A random set that holds each cell of a row with a chance of one in `odds`, a power of two from 2 to 64. Each word
// that is ANDed in halves the chance. Each call needs a seed of its own.
fn random_cells(seed: u32, odds: u32) -> u32 {
    let first = scramble(seed);
    let second = scramble(~seed);
    let words = vec4(first, second, first, second);
    let rotated = (words << vec4(11u, 5u, 19u, 14u)) | (words >> vec4(21u, 27u, 13u, 18u));
    let rest = select(rotated, vec4(~0u), vec4(odds) < vec4(8u, 16u, 32u, 64u));
    return first & select(second, ~0u, odds < 4u) & rest.x & rest.y & rest.z & rest.w;
}
