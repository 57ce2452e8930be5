// Rain, snow and evaporation: adds drops or flakes at the top of the world, and takes water from ponds and topsoil.
// An invocation owns one strip from top to bottom, so it cannot race, and works on one random column of it.
#import lib/hash
#import storage/ledger
#import storage/write_cells
#import terrain/liquid/motion
#import terrain/moisture
#import terrain/skyline

@bound var<storage, read> survey: array<u32>;

// `per_million` is a rate for each tick in a million columns.
fn happens_in_strip(bits: u32, per_million: i32) -> bool {
    return bits % 1000000u < u32(per_million * STRIP_WIDTH) * TICKS_BETWEEN_WEATHERINGS;
}

fn precipitate(cell: vec2i, bits: u32) {
    if in_world(cell) && byte_in(cell) == AIR {
        let byte = select(WATER_KIND | FALLING, SNOW_KIND + KIND_COUNT * (bits % 4u), now.air_temperature < SNOWFALL_DEGREES * i32(ONE));
        toggle_cell(cell, byte);
        count_made(kind_of(byte), 1u);
        add_to_total(TOTAL_RAINED, 1u);
    }
}

// Sun, wind and warmth speed it up, fog slows it, and it stops while rain or snow falls.
fn evaporation_rate() -> i32 {
    let sunshine = now.daylight * (i32(ONE) - now.cloud * 3 / 4) / i32(ONE);
    let strength = (sunshine + abs(now.wind) / 2 + i32(ONE) / 8) * (i32(ONE) - now.fog) / i32(ONE);
    return select(FULL_EVAPORATION * strength / i32(ONE) * max(now.air_temperature / i32(ONE), 0) / MILD_DEGREES, 0, now.fall > 0);
}

// The row in column `x` that loses a cell of water, or -1 if none does.
fn row_to_dry(x: i32, bits: u32) -> i32 {
    let skyline = skyline_at(x);
    var found = -1;
    for (var y = skyline; y < skyline + TOPSOIL_ROWS; y++) {
        let kind = kind_in(vec2(x, y));
        let moisture = moisture_of(kind);
        if !is_absorbent(kind) {
            return select(found, y, kind == WATER_KIND && y == skyline && one_in(bits, POND_EVAPORATION_DIVISOR));
        }
        if moisture == MOISTURE_DAMP || moisture == MOISTURE_WATERLOGGED {
            return y;
        }
        found = select(found, y, found < 0 && moisture == MOISTURE_MOIST && y < skyline + CRUST_ROWS && one_in(bits, CRUST_EVAPORATION_DIVISOR));
    }
    return found;
}

fn evaporate(x: i32, bits: u32) {
    let cell = vec2(x, row_to_dry(x, bits));
    if cell.y < 0 {
        return;
    }
    let byte = byte_in(cell);
    let is_pond = kind_of(byte) == WATER_KIND;
    toggle_cell(cell, byte ^ select(byte_at(drier(as_row(strip_filled(byte, 1u)), 1u), 0u), AIR, is_pond));
    count_removed(WATER_KIND, u32(is_pond));
    add_to_total(TOTAL_EVAPORATED, 1u);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let strip = id.x + 1u;
    let bits = tick_hash(strip, 0u);
    let x = first_column(strip) + i32(below(bits, u32(STRIP_WIDTH)));
    if x >= i32(grid.width) {
        return;
    }
    // Drops start in any of the rows that they could have fallen through since the last run, or rain would come in sheets.
    if happens_in_strip(hash(bits, 1u), now.fall) {
        precipitate(vec2(x, i32(bits % TICKS_BETWEEN_WEATHERINGS)), hash(bits, 2u));
    }
    if happens_in_strip(hash(bits, 3u), evaporation_rate()) {
        evaporate(x, hash(bits, 4u));
    }
}
