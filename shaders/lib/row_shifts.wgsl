// Looking along a row. `side` is 1 for right and -1 for left; whatever lies beyond the row counts as not in the set.

// The cells that have one of `members` at `distance` to that side.
fn toward(members: u32, side: i32, distance: u32) -> u32 {
    return select(members << distance, members >> distance, side > 0);
}

// Where grains that rest at two in three can step aside: the line ahead, three across and two down, is clear.
fn can_roll(side: i32, air: u32, air_below: u32, air_two_below: u32) -> u32 {
    return toward(air, side, 1u) & toward(air & air_below, side, 2u) & toward(air_two_below, side, 3u);
}

fn planes_toward(planes: vec4u, side: i32) -> vec4u {
    return (planes >> vec4(u32(side > 0))) << vec4(u32(side < 0));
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
