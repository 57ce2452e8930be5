// What the sky gives and takes: drops or flakes at the top of the world, and water from ponds and from the topsoil.
// An invocation owns one strip, from top to bottom.
#import storage/ledger
#import terrain/moisture
#import terrain/liquid/motion
#import lib/random
#import terrain/skyline
#import storage/write_cells

@bound var<storage, read> survey: array<u32>;

// Cells of water a tick from each million columns of damp ground, at noon on a still, clear, mild day.
const FULL_DRYING = 1600;
// How many times as slowly a pond shrinks, and ground that is only moist dries out.
const POND_SLOWNESS = 16u;
const CRUST_SLOWNESS = 12u;
// The rows of soil that the air can reach, and of those that it can dry out.
const TOPSOIL = 4;
const CRUST = 2;

fn happens_in_strip(bits: u32, per_million: i32) -> bool {
    return bits % 1000000u < u32(per_million * STRIP_WIDTH) * TICKS_BETWEEN_WEATHERINGS;
}

fn fall_from_sky(cell: vec2i, luck: u32) {
    if in_world(cell) && byte_in(cell) == AIR {
        let byte = select(WATER_KIND | FALLING, SNOW_KIND + KIND_COUNT * (luck % 4u), now.air_temperature < i32(ONE));
        toggle_cell(cell, byte);
        count_made(kind_of(byte), 1u);
        add_to_total(TOTAL_RAINED, 1u);
    }
}

fn drying() -> i32 {
    let sunshine = now.daylight * (i32(ONE) - now.cloud * 3 / 4) / i32(ONE);
    let strength = (sunshine + abs(now.wind) / 2 + i32(ONE) / 8) * (i32(ONE) - now.fog) / i32(ONE);
    return select(FULL_DRYING * strength / i32(ONE) * max(now.air_temperature / i32(ONE), 0) / 20, 0, now.fall > 0);
}

// The row of the column that gives up a cell of water, or -1.
fn row_to_dry(x: i32, luck: u32) -> i32 {
    let skyline = skyline_at(x);
    var found = -1;
    for (var y = skyline; y < skyline + TOPSOIL; y++) {
        let kind = kind_in(vec2(x, y));
        let moisture = moisture_of(kind);
        if !is_absorbent(kind) {
            return select(found, y, kind == WATER_KIND && y == skyline && one_in(luck, POND_SLOWNESS));
        }
        if moisture == MOISTURE_DAMP || moisture == MOISTURE_WATERLOGGED {
            return y;
        }
        found = select(found, y, found < 0 && moisture == MOISTURE_MOIST && y < skyline + CRUST && one_in(luck, CRUST_SLOWNESS));
    }
    return found;
}

fn evaporate(x: i32, luck: u32) {
    let cell = vec2(x, row_to_dry(x, luck));
    if cell.y < 0 {
        return;
    }
    let byte = byte_in(cell);
    let is_pond = kind_of(byte) == WATER_KIND;
    toggle_cell(cell, byte ^ select(byte_at(drier(alone(strip_filled(byte, 1u)), 1u), 0u), AIR, is_pond));
    count_removed(WATER_KIND, u32(is_pond));
    add_to_total(TOTAL_EVAPORATED, 1u);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let strip = id.x + 1u;
    let luck = tick_hash(strip, 0u);
    let x = first_column(strip) + i32(below(luck, u32(STRIP_WIDTH)));
    if x >= i32(grid.width) {
        return;
    }
    // Spread over the rows that drops have fallen since the last time, or they would come in sheets.
    if happens_in_strip(hash(luck, 1u), now.fall) {
        fall_from_sky(vec2(x, i32(luck % TICKS_BETWEEN_WEATHERINGS)), hash(luck, 2u));
    }
    if happens_in_strip(hash(luck, 3u), drying()) {
        evaporate(x, hash(luck, 4u));
    }
}
