// Looks sideways along a row of 32 cells. A set of cells is a bit mask, so one shift asks about all of them at once.
// `side` is 1 for right and -1 for left. Cells beyond the ends of the row are never in a set.

// The cells that have one of `members` at `distance` to that side.
fn toward(members: u32, side: i32, distance: u32) -> u32 {
    return select(members << distance, members >> distance, side > 0);
}

// The same by one cell, for four bit planes. A `side` of 0 changes nothing.
fn planes_toward(planes: vec4u, side: i32) -> vec4u {
    return (planes >> vec4(u32(side > 0))) << vec4(u32(side < 0));
}

// The `goals`, and the cells of `path` from which an unbroken run of `path` reaches a goal within 14 cells on that
// side.
fn leading_to(goals: u32, path: u32, side: i32) -> u32 {
    var found = goals | (path & toward(goals, side, 1u));
    var unbroken = path & toward(path, side, 1u);
    found |= unbroken & toward(found, side, 2u);
    unbroken &= toward(unbroken, side, 2u);
    found |= unbroken & toward(found, side, 4u);
    unbroken &= toward(unbroken, side, 4u);
    return found | (unbroken & toward(found, side, 7u));
}
