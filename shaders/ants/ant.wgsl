// What can be said of an ant. The host generates `Ant` and its packing.
//
// Ants, brood and corpses fill the first slots; the rest are dormant, and no pass is launched over them.
#import colony/current

// What an ant asks ants/passes/act to do. To draw is to take from an endless source.
const DEED_NONE = 0u;
const DEED_DRAW = 1u;
const DEED_DELIVER = 2u;
const DEED_EAT_CARGO = 3u;
// These change a cell or take from the pantry, and so need a claim.
const DEED_TAKE = 4u;
const DEED_DROP = 5u;
const DEED_MAKE_HOME = 6u;
const DEED_DINE = 7u;

// The place from which an ant counts its steps.
const ORIGIN_NONE = 0u;
const ORIGIN_ENTRANCE = 1u;
const ORIGIN_HOME = 2u;

// How long a food carrier goes on with no sign of home.
const LOST_STRIDES = 4000u;

fn ant_slot(group: vec3u, lane: u32) -> u32 {
    return (group.x * grid.ant_group_rows + group.y) * ANT_GROUP + lane;
}

fn groups_for(slots: u32) -> u32 {
    let per_column = ANT_GROUP * grid.ant_group_rows;
    return (slots + per_column - 1u) / per_column;
}

fn is_adult(ant: Ant) -> bool {
    return ant.phase == PHASE_ADULT;
}

fn is_brood(phase: u32) -> bool {
    return phase >= PHASE_EGG && phase <= PHASE_PUPA;
}

fn is_vacant(ant: Ant) -> bool {
    return ant.phase == PHASE_GONE && ant.cargo == AIR;
}

// One that dies or is removed goes on until it has put its cargo down, so that no matter is lost.
fn is_limp(ant: Ant) -> bool {
    return !is_adult(ant) && ant.cargo == AIR;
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

// A claim is on all 16 cells that are stored together, and groups that are far apart share one. That costs the loser only a tick.
// After those come the places at each colony's pantry.
fn claim_index(ant: Ant) -> u32 {
    let cell = cell_of(ant) + reach_of(ant);
    let on_cell = (u32(cell.y) % CLAIMS_ACROSS) * CLAIMS_ACROSS + strip_of(cell.x) % CLAIMS_ACROSS;
    return select(on_cell, CLAIMS_ACROSS * CLAIMS_ACROSS + colony * PANTRY_PLACES + ant.pantry_place, HAS_LIFE && ant.deed == DEED_DINE);
}

// The highest claim wins, and zero is no claim.
fn claim_of(ant: Ant) -> u32 {
    return ~ant.id;
}
