// Moves grains and liquids: down by one cell, and aside.
//
// An invocation sweeps its tile from the bottom up, a whole row at a time, so a column falls together. It reads and
// writes only its own tile, and so cannot race. The tile grid shifts every sweep, and moves down with the grains,
// so its seams never hold them up twice.
//
// Whatever could move does, or counts as changed, and chance only picks how. That is why a tile in which nothing has
// changed for a few sweeps can sleep with no effect on the result.
#import storage/ledger
#import terrain/moisture
#import terrain/liquid/extent
#import terrain/flow

// The columns that are all loose, and all air, from `under` down to the tile's seam.
var<private> loose_to_seam: u32;
var<private> air_to_seam: u32;
var<private> air_two_below: u32;

// A sheer face that runs down to the seam may be the side of a falling mass. It is left to spread from its foot.
fn may_be_falling(side: i32) -> u32 {
    return loose_to_seam & toward(air_to_seam, side, 1u);
}

fn loose_at(moisture: u32) -> u32 {
    return select(0u, cells_at(here, moisture), HAS_WATER);
}

// Drops what can drop: straight down if `side` is 0, else diagonally. Powder sinks through liquid.
fn descend(side: i32) {
    let aside = u32(side != 0);
    var movers = waiting & toward(air_cells(under), side, aside);
    if HAS_WATER {
        movers |= waiting & powder_cells(here) & ~light_cells(here) & toward(liquid_cells(under), side, aside);
    }
    if side != 0 {
        // Nothing squeezes between two solids that touch at a corner. Damp grains cling until the drop is two deep.
        movers &= toward(~solid_cells(here), side, 1u) & ~may_be_falling(side);
        movers &= ~loose_at(MOISTURE_DAMP) | toward(air_two_below, side, 1u);
    }
    if HAS_WATER {
        here = with_motion(here, movers & select(liquid_cells(here), still_cells(here), side == 0), select(motion_toward(side), FALLING, side == 0));
    }
    let even = (here.even_planes ^ planes_toward(under.even_planes, side)) & vec4(movers);
    let odd = (here.odd_planes ^ planes_toward(under.odd_planes, side)) & vec4(movers);
    here = Row(here.even_planes ^ even, here.odd_planes ^ odd);
    under = Row(under.even_planes ^ planes_toward(even, -side), under.odd_planes ^ planes_toward(odd, -side));
    waiting &= ~movers;
    changed_here |= movers;
    changed_under |= toward(movers, -side, aside);
}

// Moves along the row what cannot drop yet.
fn step_aside(side: i32) {
    let air = air_cells(here);
    let air_below = air_cells(under);
    let ready = waiting & toward(air, side, 1u) & ~may_be_falling(side);
    let clinging = loose_at(MOISTURE_DAMP);
    let rolling = ready & gentle_cells(here) & ~clinging & can_roll(side, air, air_below, air_two_below);
    // The weight on the foot of a sheer face pushes a whole run out, so that a tower slumps instead of peeling.
    let loaded = waiting & ~clinging & moving_cells(over) & moving_cells(two_over);
    var movers = rolling | leading_to(ready & loaded & toward(air_cells(over) & air_cells(two_over), side, 1u), loaded, side);
    if HAS_WATER {
        let runny = still_cells(here) | loose_at(MOISTURE_WATERLOGGED);
        movers |= ready & runny & toward(leading_to(air & air_below, air, side), side, 1u);
        here = with_motion(here, movers & liquid_cells(here), motion_toward(side));
    }
    shift(movers, side);
    waiting &= ~movers;
}

fn move_row(row: i32, luck: u32) {
    let side = random_sign(luck >> u32(row));
    if HAS_WATER {
        flow(side, luck + 64u * u32(row), row > 0);
    }
    descend(0);
    if HAS_WATER {
        land(luck + 64u * u32(row));
    }
    loose_to_seam &= moving_cells(under);
    air_to_seam &= air_cells(under);
    descend(side);
    step_aside(side);
    descend(-side);
    step_aside(-side);
}

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_SAND, now.sweep) {
        return;
    }
    tile = job_at(id.x);
    let luck = tile_luck(now.sweep);
    var pooled_columns = 0u;
    var grain_moves = 0u;

    under = load_row(TILE_HEIGHT - 1);
    over = load_row(TILE_HEIGHT - 2);
    two_over = load_row(TILE_HEIGHT - 3);
    loose_to_seam = ~0u;
    air_to_seam = ~0u;
    for (var row = TILE_HEIGHT - 2; row >= 0; row--) {
        here = over;
        over = two_over;
        two_over = Row();
        if row >= 2 {
            two_over = load_row(row - 2);
        }
        changed_here = risen;
        waiting = moving_cells(here) & ~risen;
        let grains = waiting & solid_cells(here);
        move_row(row, luck);
        grain_moves += countOneBits(grains & ~waiting);
        pooled_columns |= pooled_cells(under) | pooled_cells(here);
        air_two_below = air_cells(under);
        move_up_from(row);
    }
    finish_tile();
    if grain_moves > 0u {
        add_to_total(TOTAL_MOVED, grain_moves);
    }
    for (var half = 0u; HAS_WATER && half < 2u; half++) {
        if in_half(pooled_columns, half) {
            note_pond(tile.strip + half, tile.top, tile.top + TILE_HEIGHT - 1);
        }
    }
}
