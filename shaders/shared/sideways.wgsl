// Looking along a row. `side` is 1 for right and -1 for left; whatever lies beyond the row counts as not in the set.

// The cells that have one of `members` at `distance` to that side.
fn toward(members: u32, side: i32, distance: u32) -> u32 {
    return select(members << distance, members >> distance, side > 0);
}

// Where grains that rest at two in three can step aside: the line ahead, three across and two down, is clear.
fn can_roll(side: i32, air: u32, air_below: u32, air_two_below: u32) -> u32 {
    return toward(air, side, 1u) & toward(air & air_below, side, 2u) & toward(air_two_below, side, 3u);
}
