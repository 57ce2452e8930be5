// A tile two strips wide, which one invocation owns and goes through a pair of rows at a time, from the bottom up.
#import lib/random
#import storage/write_cells
#import terrain/work_list

var<private> tile: Job;
var<private> here: Row;
var<private> under: Row;
var<private> changed_here: u32;
var<private> changed_under: u32;
// In the whole tile so far.
var<private> changed_columns: u32;
var<private> changed_rows: u32;

fn load_row(row: i32) -> Row {
    return join(load_strip(tile.strip, tile.top + row), load_strip(tile.strip + 1u, tile.top + row));
}

fn store_under(row: i32) {
    if (changed_under & WHOLE_STRIP) != 0u {
        store_strip(tile.strip, tile.top + row, left_strip(under));
    }
    if changed_under > WHOLE_STRIP {
        store_strip(tile.strip + 1u, tile.top + row, right_strip(under));
    }
}

// `here`, which is that row, becomes `under`.
fn move_up_from(row: i32) {
    store_under(row + 1);
    changed_columns |= changed_here | changed_under;
    changed_rows |= select(0u, 3u << u32(row), changed_here != 0u);
    under = here;
    changed_under = changed_here;
    changed_here = 0u;
}

fn in_half(columns: u32, half: u32) -> bool {
    return ((columns >> (16u * half)) & WHOLE_STRIP) != 0u;
}

fn finish_tile() {
    store_under(0);
    for (var half = 0u; half < 2u; half++) {
        if in_half(changed_columns, half) {
            let rows = tile.top + vec2i(vec2(firstTrailingBit(changed_rows), firstLeadingBit(changed_rows)));
            mark_awake(tile.strip + half, rows.x, rows.y);
        }
    }
}

fn tile_luck(turn: u32) -> u32 {
    return tick_hash(place_id(vec2(i32(tile.strip), tile.top)), turn);
}

// The cells of a row that win every one of `tosses` tosses of a coin, from 1 to 6. Each call needs its own `bits`.
fn lucky_cells(bits: u32, tosses: u32) -> u32 {
    let first = scramble(bits);
    let second = scramble(~bits);
    let turned = (vec4(first, second, first, second) << vec4(11u, 5u, 19u, 14u)) | (vec4(first, second, first, second) >> vec4(21u, 27u, 13u, 18u));
    let later = select(turned, vec4(~0u), vec4(tosses) < vec4(3u, 4u, 5u, 6u));
    return first & select(second, ~0u, tosses < 2u) & later.x & later.y & later.z & later.w;
}
