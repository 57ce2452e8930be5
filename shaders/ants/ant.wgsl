// Questions about one ant's record, and about its slot. The host generates `Ant` from src/sim/layout/ant_records.rs.
//
// Ants, brood and corpses fill the first slots of the pool. No pass is launched over the rest.
#import colony/current

// The slot that an invocation stands for.
fn ant_slot(group: vec3u, lane: u32) -> u32 {
    return (group.x * grid.ant_group_rows + group.y) * ANT_GROUP + lane;
}

// The width of a dispatch that covers so many slots.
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

// Whether it can only lie or fall. One that dies or is removed walks on until it has put its cargo down, so that no
// matter is lost.
fn is_inert(ant: Ant) -> bool {
    return !is_adult(ant) && ant.cargo == AIR;
}

// Where in `claims` an ant asks for the right to act. A claim covers all 16 cells that are stored together, and groups
// that are far apart share one, which costs the loser only a tick. The places at each colony's pantry follow those.
fn claim_index(ant: Ant) -> u32 {
    let cell = ant.cell + ant.memory.reach;
    let on_cell = (u32(cell.y) % CLAIMS_ACROSS) * CLAIMS_ACROSS + strip_of(cell.x) % CLAIMS_ACROSS;
    let in_pantry = CLAIMS_ACROSS * CLAIMS_ACROSS + colony * PANTRY_PLACES + ant.memory.pantry_place;
    return select(on_cell, in_pantry, HAS_LIFE && ant.action == ACTION_DINE);
}

// The highest claim wins, which is that of the lowest id. Zero is no claim.
fn claim_of(id: u32) -> u32 {
    return ~id;
}
