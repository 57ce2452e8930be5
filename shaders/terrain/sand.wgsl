// The falling-sand pass: each sweep moves grains and liquids down by one cell, or aside. terrain/slope decides how
// steeply they pile.
//
// An invocation sweeps its tile from the bottom up, a whole row at a time, so a column falls together. It reads and
// writes only its own tile, and so cannot race. The grid of tiles shifts every sweep and moves down with the grains,
// so a tile's edge never holds them up twice in a row.
//
// Every cell that can move either does or counts as changed; chance only picks how it moves. That is why a tile in
// which nothing has changed for a few sweeps can sleep with no effect on the result.
#import storage/ledger
#import terrain/flow
#import terrain/liquid/extent
#import terrain/moisture
#import terrain/slope

// What a sweep remembers of the rows that it has passed.
struct Beneath {
    air_two_below: u32,
    // The columns that are all loose, and all air, from the row below down to the bottom of the tile.
    loose_to_bottom: u32,
    air_to_bottom: u32,
}

// A sheer face that reaches the bottom of the tile may be the side of a falling mass, which should spread only where
// it lands.
fn may_be_falling(beneath: Beneath, side: i32) -> u32 {
    return beneath.loose_to_bottom & toward(beneath.air_to_bottom, side, 1u);
}

// This compiles to nothing in a world with no water.
fn wet_cells(row: Row, moisture: u32) -> u32 {
    return select(0u, cells_with_moisture(row, moisture), HAS_WATER);
}

// Swaps cells with the row below: straight down if `side` is 0, and otherwise diagonally. Powder sinks through liquid.
fn descend(tile: ptr<function, Tile>, beneath: Beneath, side: i32) {
    let distance = u32(side != 0);
    var movers = tile.unmoved & toward(air_cells(tile.below), side, distance);
    if HAS_WATER {
        movers |= tile.unmoved & powder_cells(tile.here) & ~fluttering_cells(tile.here) & toward(liquid_cells(tile.below), side, distance);
    }
    if side != 0 {
        // Nothing squeezes between two solids that touch at a corner.
        movers &= toward(~solid_cells(tile.here), side, 1u) & ~may_be_falling(beneath, side);
        movers &= can_slide(wet_cells(tile.here, MOISTURE_DAMP), side, beneath.air_two_below);
    }
    if HAS_WATER {
        let turning = movers & select(liquid_cells(tile.here), still_cells(tile.here), side == 0);
        tile.here = with_motion(tile.here, turning, select(motion_toward(side), FALLING, side == 0));
    }
    let even = (tile.here.even_planes ^ planes_toward(tile.below.even_planes, side)) & vec4(movers);
    let odd = (tile.here.odd_planes ^ planes_toward(tile.below.odd_planes, side)) & vec4(movers);
    tile.here = Row(tile.here.even_planes ^ even, tile.here.odd_planes ^ odd);
    tile.below = Row(tile.below.even_planes ^ planes_toward(even, -side), tile.below.odd_planes ^ planes_toward(odd, -side));
    tile.unmoved &= ~movers;
    tile.changed_here |= movers;
    tile.changed_below |= toward(movers, -side, distance);
}

// Moves cells that cannot descend yet along the row, toward a place where they can.
fn step_aside(tile: ptr<function, Tile>, beneath: Beneath, side: i32) {
    let air = air_cells(tile.here);
    let air_below = air_cells(tile.below);
    let damp = wet_cells(tile.here, MOISTURE_DAMP);
    let ready = tile.unmoved & toward(air, side, 1u) & ~may_be_falling(beneath, side);
    var movers = ready & rolling_cells(tile.here, damp) & can_roll(side, air, air_below, beneath.air_two_below);
    // The weight on the foot of a sheer face pushes a whole run of grains out, so that a tower slumps instead of peeling.
    let loaded = tile.unmoved & ~damp & moving_cells(tile.above) & moving_cells(tile.two_above);
    movers |= leading_to(ready & loaded & toward(air_cells(tile.above) & air_cells(tile.two_above), side, 1u), loaded, side);
    if HAS_WATER {
        let runny = still_cells(tile.here) | wet_cells(tile.here, MOISTURE_WATERLOGGED);
        movers |= ready & runny & toward(leading_to(air & air_below, air, side), side, 1u);
        tile.here = with_motion(tile.here, movers & liquid_cells(tile.here), motion_toward(side));
    }
    shift(tile, movers, side);
    tile.unmoved &= ~movers;
}

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= work_count(LAUNCH_SAND, now.sweep) {
        return;
    }
    let item = work_item(id.x);
    let seed = tile_seed(item, now.sweep);
    var tile = Tile();
    var beneath = Beneath(0u, ~0u, ~0u);
    var risen = 0u;
    var pooled_columns = 0u;
    var grain_moves = 0u;

    begin_tile(&tile, item);
    for (var row = FIRST_TILE_ROW; row >= 0; row--) {
        begin_row(&tile, row);
        tile.changed_here = risen;
        tile.unmoved = moving_cells(tile.here) & ~risen;
        let grains = tile.unmoved & solid_cells(tile.here);
        let side = random_sign(seed >> u32(row));
        let row_seed = seed + 64u * u32(row);

        if HAS_WATER {
            risen = flow(&tile, side, row_seed, row > 0);
        }
        descend(&tile, beneath, 0);
        if HAS_WATER {
            land(&tile, row_seed);
        }
        beneath.loose_to_bottom &= moving_cells(tile.below);
        beneath.air_to_bottom &= air_cells(tile.below);
        descend(&tile, beneath, side);
        step_aside(&tile, beneath, side);
        descend(&tile, beneath, -side);
        step_aside(&tile, beneath, -side);

        grain_moves += countOneBits(grains & ~tile.unmoved);
        pooled_columns |= pooled_cells(tile.below) | pooled_cells(tile.here);
        beneath.air_two_below = air_cells(tile.below);
        finish_row(&tile, row);
    }
    finish_tile(&tile);

    if grain_moves > 0u {
        add_to_total(TOTAL_MOVED, grain_moves);
    }
    for (var half = 0u; HAS_WATER && half < 2u; half++) {
        if any_in_half(pooled_columns, half) {
            mark_wet(item.strip + half, item.top, item.top + TILE_HEIGHT - 1);
        }
    }
}
