// The part of terrain/sand that moves cells with a motion of their own: liquids run and splash, and flakes flutter.
// It is compiled in only for a world that has water.
#import lib/row_shifts
#import terrain/liquid/motion
#import terrain/tile
#import terrain/tuning

// Moves cells one step along the row, into air.
fn shift(tile: ptr<function, Tile>, movers: u32, side: i32) {
    let even = tile.here.even_planes & vec4(movers);
    let odd = tile.here.odd_planes & vec4(movers);
    tile.here = Row((tile.here.even_planes ^ even) | planes_toward(even, -side), (tile.here.odd_planes ^ odd) | planes_toward(odd, -side));
    tile.changed_here |= movers | toward(movers, -side, 1u);
}

// Like `shift`, but the cells may still fall in this sweep.
fn glide(tile: ptr<function, Tile>, movers: u32, side: i32) {
    shift(tile, movers, side);
    tile.unmoved = (tile.unmoved & ~movers) | toward(movers, -side, 1u);
}

fn set_motion(tile: ptr<function, Tile>, cells: u32, motion: u32) {
    tile.here = with_motion(tile.here, cells, motion);
    tile.changed_here |= cells;
}

// The `runners` that are in an unbroken line with air in front of it.
fn unblocked(row: Row, runners: u32, side: i32) -> u32 {
    return leading_to(runners & toward(air_cells(row), side, 1u), runners, side);
}

// Running liquid moves one cell through the air, or two along the ground. Only the last cell of a line slows down,
// because the first would stop them all.
fn run(tile: ptr<function, Tile>, side: i32, seed: u32) {
    let runners = running_cells(tile.here, side) & tile.unmoved;
    let rising = rising_cells(tile.here);
    let free = unblocked(tile.here, runners, side);
    // A line that reaches the tile's edge cannot see what is ahead, so it waits for the next sweep.
    let at_edge = leading_to(runners & ~toward(~0u, side, 1u), runners, side);
    let blocked = runners & ~at_edge & ~free & ~rising;
    let slowing = free & ~toward(runners, -side, 1u) & ~rising & random_cells(seed, ODDS_OF_SLOWING);
    let can_bounce = blocked & air_cells(tile.above) & ~toward(runners, side, 1u) & ~air_cells(tile.below);
    set_motion(tile, blocked | slowing, STILL);
    set_motion(tile, can_bounce & random_cells(seed + 1u, ODDS_OF_BOUNCING), RISING | motion_toward(-side));
    glide(tile, free, side);
    let on_ground = running_cells(tile.here, side) & tile.unmoved & ~rising_cells(tile.here) & ~air_cells(tile.below);
    glide(tile, unblocked(tile.here, on_ground, side), side);
}

// Moves spray up into the row above, and returns the cells that it has filled there.
fn rise(tile: ptr<function, Tile>, seed: u32) -> u32 {
    let here = tile.here;
    let spray = rising_cells(here) & tile.unmoved;
    let risen = spray & air_cells(tile.above) & ~random_cells(seed, ODDS_OF_SPRAY_STOPPING);
    tile.above = Row(tile.above.even_planes | (here.even_planes & vec4(risen)), tile.above.odd_planes | (here.odd_planes & vec4(risen)));
    tile.here = with_air(here, risen);
    // Spray that has not risen loses its RISING bit, and hangs for this sweep.
    tile.here.odd_planes.z &= ~spray;
    tile.unmoved &= ~spray;
    tile.changed_here |= spray;
    return risen;
}

// Flakes drift sideways and fall slowly. A gust of wind moves all of them, and lone drops of liquid too.
fn flutter(tile: ptr<function, Tile>, side: i32, seed: u32) {
    let air = air_cells(tile.here);
    let air_below = air_cells(tile.below);
    let flakes = tile.unmoved & air_below & fluttering_cells(tile.here);
    let drops = tile.unmoved & air_below & falling_cells(tile.here) & air_cells(tile.above) & toward(air, -side, 1u);
    let is_gust = i32(below(scramble(seed), ONE)) < now.wind * side;
    let drifting = select(flakes & random_cells(seed + 1u, ODDS_OF_FLAKE_DRIFTING), flakes | drops, is_gust);
    tile.changed_here |= flakes;
    glide(tile, drifting & toward(air & air_below, side, 1u), side);
    tile.unmoved &= ~(fluttering_cells(tile.here) & air_below & ~random_cells(seed + 2u, ODDS_OF_FLAKE_FALLING));
}

// Makes the moves that come before falling, and returns the cells of the row above that spray has risen into.
fn flow(tile: ptr<function, Tile>, side: i32, seed: u32, has_row_above: bool) -> u32 {
    run(tile, side, seed);
    run(tile, -side, seed + 2u);
    tile.unmoved &= select(~rising_cells(tile.here), ~0u, has_row_above);
    let risen = rise(tile, seed + 4u);
    flutter(tile, side, seed + 5u);
    return risen;
}

// Liquid that has stopped falling runs off to a random side, and some of it splashes up by gaining the RISING bit.
fn land(tile: ptr<function, Tile>, seed: u32) {
    let landed = falling_cells(tile.here) & tile.unmoved & ~falling_cells(tile.below);
    let rightward = scramble(seed + 8u);
    set_motion(tile, landed & rightward, RIGHTWARD);
    set_motion(tile, landed & ~rightward, LEFTWARD);
    tile.here.odd_planes.z |= landed & air_cells(tile.above) & random_cells(seed + 9u, ODDS_OF_SPLASHING);
}
