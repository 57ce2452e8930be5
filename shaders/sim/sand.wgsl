// Moves grains and water by one cell.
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

var<private> here: Row;
var<private> under: Row;
// The cells of `here` that have not moved yet.
var<private> waiting: u32;
var<private> changed_here: u32;
var<private> changed_under: u32;

fn planes_toward(planes: vec4u, side: i32) -> vec4u {
    return (planes >> vec4(u32(side > 0))) << vec4(u32(side < 0));
}

// For each plane, the bits in which `movers` differ from their destinations one cell to `side` in `destination`.
fn differences(movers: u32, destination: Row, side: i32) -> Row {
    return Row(
        (here.even_planes ^ planes_toward(destination.even_planes, side)) & vec4(movers),
        (here.odd_planes ^ planes_toward(destination.odd_planes, side)) & vec4(movers),
    );
}

fn flipped(row: Row, bits: Row, side: i32) -> Row {
    return Row(row.even_planes ^ planes_toward(bits.even_planes, -side), row.odd_planes ^ planes_toward(bits.odd_planes, -side));
}

// Drops what can drop: straight down if `side` is 0, else diagonally. Powder sinks through liquid.
fn descend(side: i32) {
    let aside = u32(side != 0);
    var movers = waiting & toward(air_cells(under), side, aside);
    movers |= waiting & powder_cells(here) & toward(liquid_cells(under), side, aside);
    if side != 0 {
        // Nothing squeezes between two solids that touch at a corner.
        movers &= toward(~solid_cells(here), side, 1u);
    }
    let swap = differences(movers, under, side);
    here = flipped(here, swap, 0);
    under = flipped(under, swap, side);
    waiting &= ~movers;
    changed_here |= movers;
    changed_under |= toward(movers, -side, aside);
}

// Where liquid has a clear run of at most 15 cells to a drop.
fn can_flow(side: i32, air: u32, air_below: u32) -> u32 {
    var leads_to_drop = air & air_below;
    var clear = air;
    leads_to_drop |= clear & toward(leads_to_drop, side, 1u);
    clear &= toward(clear, side, 1u);
    leads_to_drop |= clear & toward(leads_to_drop, side, 2u);
    clear &= toward(clear, side, 2u);
    leads_to_drop |= clear & toward(leads_to_drop, side, 4u);
    clear &= toward(clear, side, 4u);
    leads_to_drop |= clear & toward(leads_to_drop, side, 7u);
    return toward(leads_to_drop, side, 1u);
}

// Steps aside what cannot drop yet. Returns whether any liquid flowed; that may move again.
fn step_aside(side: i32, air_two_below: u32) -> bool {
    let air = air_cells(here);
    let rolling = waiting & gentle_cells(here) & can_roll(side, air, air_cells(under), air_two_below);
    let flowing = waiting & liquid_cells(here) & can_flow(side, air, air_cells(under));
    let movers = rolling | flowing;
    let swap = differences(movers, here, side);
    here = flipped(flipped(here, swap, 0), swap, side);
    waiting = (waiting & ~movers) | toward(flowing, -side, 1u);
    changed_here |= movers | toward(movers, -side, 1u);
    return flowing != 0u;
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
    for (var row = TILE_HEIGHT - 2; row >= 0; row--) {
        here = load(tile.strip, tile.top + row);
        waiting = moving_cells(here);
        changed_here = 0u;

        let side = either_way(sides >> u32(row));
        descend(0);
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
            stir(tile.strip + half, tile.top + i32(firstTrailingBit(changed_rows)), tile.top + i32(firstLeadingBit(changed_rows)));
        }
    }
}
