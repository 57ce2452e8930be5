// What water does to the ground: it soaks in, drains downward and drips from roofs. Dry or waterlogged ground crumbles
// here too, and snow melts.
//
// As in terrain/sand, an invocation reads and writes only its own tile. These changes happen by chance, so a patch in
// which one could happen is kept awake.
#import lib/row_shifts
#import storage/ledger
#import terrain/liquid/motion
#import terrain/moisture
#import terrain/temperature
#import terrain/tile

@bound var<storage, read> survey: array<u32>;

struct Soak {
    // It advances at each draw.
    seed: u32,
    // The cells of the current row that might have changed, whether or not chance picked them.
    could_change: u32,
    // Cells of water, for the ledger.
    absorbed: u32,
    released: u32,
}

// Picks each of `cells` with a chance of one in `odds`.
fn pick(soak: ptr<function, Soak>, cells: u32, odds: u32) -> u32 {
    soak.could_change |= cells;
    soak.seed++;
    return cells & random_cells(soak.seed, odds);
}

// The cells of `source` that give a cell of water to their neighbour in `takers`. The neighbour is on that side, or
// straight above or below if `side` is 0.
fn givers(soak: ptr<function, Soak>, source: Row, takers: Row, side: i32, is_downward: bool) -> u32 {
    if settings.water_soaking == 0u {
        return 0u;
    }
    let distance = u32(side != 0);
    let dry = toward(cells_with_moisture(takers, MOISTURE_DRY), side, distance);
    let moist = toward(cells_with_moisture(takers, MOISTURE_MOIST), side, distance);
    let damp = toward(cells_with_moisture(takers, MOISTURE_DAMP), side, distance);
    let soaking = select(0u, water_cells(source), is_downward || side != 0) & (dry | moist | damp);
    let draining = cells_with_moisture(source, MOISTURE_WATERLOGGED) & (dry | moist | select(0u, damp, is_downward));
    // Dampness spreads into moist ground only with the sky on, so that without it damp ground stays damp.
    let wicking = cells_with_moisture(source, MOISTURE_DAMP) & (dry | select(0u, moist, settings.sky_enabled != 0u));
    var picked = pick(soak, soaking | draining, select(ODDS_OF_SOAKING_ACROSS, ODDS_OF_SOAKING_DOWN, is_downward));
    picked |= pick(soak, wicking, ODDS_OF_SOAKING_ACROSS);
    soak.seed++;
    let slowed = toward(slow_soaking_cells(takers), side, distance) & ~random_cells(soak.seed, ODDS_OF_SOAKING_SLOW_SOIL);
    return select(0u, picked & ~slowed, happens(scramble(soak.seed), settings.water_soaking));
}

// Takes a cell of water from each of `cells`: water becomes air, and soil becomes drier.
fn drained(soak: ptr<function, Soak>, row: Row, cells: u32) -> Row {
    let water = cells & liquid_cells(row);
    soak.absorbed += countOneBits(water);
    return with_air(drier(row, cells & ~water), water);
}

fn with_water(soak: ptr<function, Soak>, row: Row, cells: u32) -> Row {
    soak.released += countOneBits(cells);
    let water = join(strip_filled(WATER_KIND, cells & WHOLE_STRIP), strip_filled(WATER_KIND, cells >> 16u));
    let rest = with_air(row, cells);
    return Row(rest.even_planes | water.even_planes, rest.odd_planes | water.odd_planes);
}

fn soak_sideways(tile: ptr<function, Tile>, soak: ptr<function, Soak>, side: i32) {
    let giving = givers(soak, tile.here, tile.here, side, false);
    tile.here = wetter(drained(soak, tile.here, giving), toward(giving, -side, 1u));
    tile.changed_here |= giving | toward(giving, -side, 1u);
}

fn soak_vertically(tile: ptr<function, Tile>, soak: ptr<function, Soak>) {
    let down = givers(soak, tile.here, tile.below, 0, true);
    let up = givers(soak, tile.below, tile.here, 0, false) & ~down;
    let drips = pick(soak, cells_with_moisture(tile.here, MOISTURE_WATERLOGGED) & air_cells(tile.below), ODDS_OF_DRIPPING);
    tile.here = wetter(drained(soak, tile.here, down | drips), up);
    tile.below = with_water(soak, wetter(drier(tile.below, up), down), drips);
    tile.changed_here |= down | up | drips;
    tile.changed_below |= down | up | drips;
}

// Dry packed ground comes loose wherever a loose grain would fall. Waterlogged ground does so wherever it is exposed,
// if there is more water above it.
fn crumble(tile: ptr<function, Tile>, soak: ptr<function, Soak>) {
    let air = air_cells(tile.here);
    let air_below = air_cells(tile.below);
    let could_fall = air_below | toward(air & air_below, 1, 1u) | toward(air & air_below, -1, 1u);
    let exposed = air_below | toward(air, 1, 1u) | toward(air, -1, 1u);
    let water_above = cells_with_moisture(tile.above, MOISTURE_WATERLOGGED) | pooled_cells(tile.above);
    let too_dry = cells_with_moisture(tile.here, MOISTURE_DRY) & could_fall;
    let too_wet = cells_with_moisture(tile.here, MOISTURE_WATERLOGGED) & water_above & exposed;
    let loosened = pick(soak, packed_cells(tile.here) & (too_dry | too_wet), ODDS_OF_CRUMBLING);
    tile.here.even_planes.x |= loosened;
    tile.changed_here |= loosened;
}

// Snow that has landed melts from the top down. In water it melts however cold the air is.
fn melt(tile: ptr<function, Tile>, soak: ptr<function, Soak>, y: i32) {
    let afloat = liquid_cells(tile.below) | liquid_cells(tile.above);
    let exposed = frozen_cells(tile.here) & ((~air_cells(tile.below) & ~frozen_cells(tile.above)) | afloat);
    let degrees = temperature_at(vec2(first_column(tile.strip + 1u), y)) / i32(ONE);
    let is_thawing = i32(below(scramble(soak.seed + 1u), FULL_THAW_DEGREES)) < degrees;
    soak.could_change |= exposed;
    for (var rest = pick(soak, exposed & select(afloat, ~0u, is_thawing), ODDS_OF_MELTING); rest != 0u; rest &= rest - 1u) {
        let column = firstTrailingBit(rest);
        count_removed(kind_of(byte_at(tile.here, column)), 1u);
        tile.here = with_water(soak, tile.here, 1u << column);
        tile.changed_here |= 1u << column;
    }
}

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= work_count(LAUNCH_SOAK, now.settling) {
        return;
    }
    let item = work_item(id.x);
    var tile = Tile();
    var soak = Soak(tile_seed(item, 0u), 0u, 0u, 0u);
    var busy_rows = 0u;
    var busy_columns = 0u;

    begin_tile(&tile, item);
    for (var row = FIRST_TILE_ROW; row >= 0; row--) {
        begin_row(&tile, row);
        soak.could_change = 0u;
        crumble(&tile, &soak);
        soak_vertically(&tile, &soak);
        let side = random_sign(scramble(soak.seed));
        soak_sideways(&tile, &soak, side);
        soak_sideways(&tile, &soak, -side);
        // The top row cannot see what lies on it.
        if row > 0 {
            melt(&tile, &soak, item.top + row);
        }
        busy_rows |= u32(soak.could_change != 0u) << u32(row);
        busy_columns |= soak.could_change;
        finish_row(&tile, row);
    }
    finish_tile(&tile);

    let rows = row_range(&tile, busy_rows);
    for (var half = 0u; half < 2u; half++) {
        for (var patch_row = patch_row_of(rows.x); any_in_half(busy_columns, half) && patch_row <= patch_row_of(rows.y); patch_row++) {
            wake_patch(item.strip + half, patch_row, settle_generation());
        }
    }
    if soak.absorbed + soak.released > 0u {
        count_removed(WATER_KIND, soak.absorbed);
        count_made(WATER_KIND, soak.released);
    }
}
