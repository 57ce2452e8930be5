// Moves grains and water: down by one cell, and aside.
//
// An invocation owns a tile two strips wide and sweeps it from the bottom up, a whole row at a time, so a column
// falls together. It reads and writes only its own tile, and so cannot race. The tile grid shifts every sweep,
// and moves down with the grains, so its seams never hold them up twice.
//
// Every move that is possible is made, and chance only picks the side that is tried first. That is why a tile
// in which nothing has changed for a few sweeps can sleep with no effect on the result.
#import shared/random
#import shared/sideways
#import shared/write_cells
#import shared/work

// How many cells liquid can run along a row in one sweep.
const FASTEST_FLOW = 12;

var<private> two_over: Row;
var<private> over: Row;
var<private> here: Row;
var<private> under: Row;
// The cells of `here` that have not moved yet.
var<private> waiting: u32;
var<private> changed_here: u32;
var<private> changed_under: u32;
// The columns that are all loose, and all air, from `under` down to the tile's seam.
var<private> loose_to_seam: u32;
var<private> air_to_seam: u32;

fn planes_toward(planes: vec4u, side: i32) -> vec4u {
    return (planes >> vec4(u32(side > 0))) << vec4(u32(side < 0));
}

// A sheer face that runs down to the seam may be the side of a falling mass. It is left to spread from its foot.
fn may_be_falling(side: i32) -> u32 {
    return loose_to_seam & toward(air_to_seam, side, 1u);
}

// Drops what can drop: straight down if `side` is 0, else diagonally. Powder sinks through liquid.
fn descend(side: i32) {
    let aside = u32(side != 0);
    var movers = waiting & toward(air_cells(under), side, aside);
    movers |= waiting & powder_cells(here) & toward(liquid_cells(under), side, aside);
    if side != 0 {
        // Nothing squeezes between two solids that touch at a corner.
        movers &= toward(~solid_cells(here), side, 1u) & ~may_be_falling(side);
    }
    let even = (here.even_planes ^ planes_toward(under.even_planes, side)) & vec4(movers);
    let odd = (here.odd_planes ^ planes_toward(under.odd_planes, side)) & vec4(movers);
    here = Row(here.even_planes ^ even, here.odd_planes ^ odd);
    under = Row(under.even_planes ^ planes_toward(even, -side), under.odd_planes ^ planes_toward(odd, -side));
    waiting &= ~movers;
    changed_here |= movers;
    changed_under |= toward(movers, -side, aside);
}

// `goals`, and the cells of `path` that lead unbroken to one within 14 cells on that side.
fn leading_to(goals: u32, path: u32, side: i32) -> u32 {
    var found = goals | (path & toward(goals, side, 1u));
    var unbroken = path & toward(path, side, 1u);
    found |= unbroken & toward(found, side, 2u);
    unbroken &= toward(unbroken, side, 2u);
    found |= unbroken & toward(found, side, 4u);
    unbroken &= toward(unbroken, side, 4u);
    return found | (unbroken & toward(found, side, 7u));
}

// Moves along the row what cannot drop yet. Returns whether any liquid moved; that may move again.
fn step_aside(side: i32, air_two_below: u32) -> bool {
    let air = air_cells(here);
    let air_below = air_cells(under);
    let ready = waiting & toward(air, side, 1u) & ~may_be_falling(side);
    let rolling = ready & gentle_cells(here) & can_roll(side, air, air_below, air_two_below);
    let flowing = ready & liquid_cells(here) & toward(leading_to(air & air_below, air, side), side, 1u);
    // The weight on the foot of a sheer face pushes a whole run out, so that a tower slumps instead of peeling.
    let loaded = waiting & moving_cells(over) & moving_cells(two_over);
    let pushed = leading_to(ready & loaded & toward(air_cells(over) & air_cells(two_over), side, 1u), loaded, side);

    let movers = rolling | flowing | pushed;
    let even = here.even_planes & vec4(movers);
    let odd = here.odd_planes & vec4(movers);
    let liquid = toward(movers & liquid_cells(here), -side, 1u);
    here = Row((here.even_planes ^ even) | planes_toward(even, -side), (here.odd_planes ^ odd) | planes_toward(odd, -side));
    waiting = (waiting & ~movers) | liquid;
    changed_here |= movers | toward(movers, -side, 1u);
    return liquid != 0u;
}

fn slide(side: i32, air_two_below: u32) {
    for (var flowed = 1; ; flowed++) {
        descend(side);
        if !step_aside(side, air_two_below) || flowed == FASTEST_FLOW {
            break;
        }
    }
}

fn load(strip: u32, y: i32) -> Row {
    return join(load_strip(strip, y), load_strip(strip + 1u, y));
}

fn store_under(strip: u32, y: i32) {
    if (changed_under & WHOLE_STRIP) != 0u {
        store_strip(strip, y, left_strip(under));
    }
    if changed_under > WHOLE_STRIP {
        store_strip(strip + 1u, y, right_strip(under));
    }
}

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_SAND, now.sweep) {
        return;
    }
    let tile = job_at(id.x);
    let sides = roll(place_id(vec2(i32(tile.strip), tile.top)), now.sweep);
    var air_two_below = 0u;
    var changed_columns = 0u;
    var changed_rows = 0u;

    under = load(tile.strip, tile.top + TILE_HEIGHT - 1);
    over = load(tile.strip, tile.top + TILE_HEIGHT - 2);
    two_over = load(tile.strip, tile.top + TILE_HEIGHT - 3);
    loose_to_seam = ~0u;
    air_to_seam = ~0u;
    for (var row = TILE_HEIGHT - 2; row >= 0; row--) {
        here = over;
        over = two_over;
        two_over = Row();
        if row >= 2 {
            two_over = load(tile.strip, tile.top + row - 2);
        }
        waiting = moving_cells(here);
        changed_here = 0u;

        let side = either_way(sides >> u32(row));
        descend(0);
        loose_to_seam &= moving_cells(under);
        air_to_seam &= air_cells(under);
        slide(side, air_two_below);
        slide(-side, air_two_below);

        store_under(tile.strip, tile.top + row + 1);
        changed_columns |= changed_here | changed_under;
        changed_rows |= select(0u, 3u << u32(row), changed_here != 0u);
        air_two_below = air_cells(under);
        under = here;
        changed_under = changed_here;
    }
    store_under(tile.strip, tile.top);

    for (var half = 0u; half < 2u; half++) {
        if ((changed_columns >> (16u * half)) & WHOLE_STRIP) != 0u {
            let rows = tile.top + vec2i(vec2(firstTrailingBit(changed_rows), firstLeadingBit(changed_rows)));
            stir(tile.strip + half, rows.x, rows.y);
        }
    }
}
