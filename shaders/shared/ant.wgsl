// Reading ants, for a pass that declares `ants`. The host generates `Ant` and its packing.
//
// Living ants fill the first slots; the rest are dormant, and no pass is launched over them.

// How long a food carrier goes on with no sign of home.
const LOST_STRIDES = 4000u;

fn ant_slot(group: vec3u, lane: u32) -> u32 {
    return (group.x * grid.ant_group_rows + group.y) * ANT_GROUP + lane;
}

fn cell_of(ant: Ant) -> vec2i {
    return vec2(ant.x, ant.y);
}

fn heading_of(ant: Ant) -> vec2i {
    return vec2(ant.heading_x, ant.heading_y);
}

fn last_step_of(ant: Ant) -> vec2i {
    return vec2(ant.step_x, ant.step_y);
}

fn reach_of(ant: Ant) -> vec2i {
    return vec2(ant.reach_x, ant.reach_y);
}

// Far-apart cells share a claim, which only ever costs the loser a tick.
fn claim_index(cell: vec2i) -> u32 {
    return (u32(cell.y) % CLAIMS_ACROSS) * CLAIMS_ACROSS + u32(cell.x) % CLAIMS_ACROSS;
}

// The highest claim wins, and zero is no claim.
fn claim_of(ant: Ant) -> u32 {
    return ~ant.id;
}
