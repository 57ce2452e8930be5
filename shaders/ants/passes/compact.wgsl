// Compacts the pool: moves the last ants into the slots that have fallen vacant, so that no pass covers an empty one.
//
// Thread order decides which ant gets which slot, and nothing depends on that. Each hole has one writer, and the
// ants that move are all beyond the holes.
#import storage/slots
#import storage/write_ants

struct Holes {
    // The slots that were in use before.
    end: u32,
    found: atomic<u32>,
    filled: atomic<u32>,
    slots: array<u32>,
}

@bound var<storage, read_write> holes: Holes;
@bound var<storage, read_write> events: array<u32>;

@compute @workgroup_size(1)
fn relaunch() {
    use_slots(atomicLoad(&totals[TOTAL_SLOTS]));
    use_creature_slots(atomicLoad(&totals[TOTAL_CREATURE_SLOTS]));
}

@compute @workgroup_size(1)
fn recount() {
    holes.end = atomicLoad(&totals[TOTAL_SLOTS]) + atomicExchange(&totals[TOTAL_ADDED], 0u);
    atomicStore(&holes.found, 0u);
    atomicStore(&holes.filled, 0u);
    let vacated = atomicExchange(&totals[TOTAL_VACATED], 0u);
    use_slots(holes.end - vacated);
    launches[LAUNCH_COMPACT] = select(0u, groups_for(holes.end), vacated > 0u);
    if HAS_LIFE {
        atomicAdd(&totals[TOTAL_NEXT_ID], atomicExchange(&totals[TOTAL_LAID], 0u));
        events[0] = 0u;
        events[LAUNCH_COUNT] = 0u;
    }
}

@compute @workgroup_size(ANT_GROUP)
fn find_holes(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < atomicLoad(&totals[TOTAL_SLOTS]) && is_vacant(load_ant(slot)) {
        holes.slots[atomicAdd(&holes.found, 1u)] = slot;
    }
}

@compute @workgroup_size(ANT_GROUP)
fn fill_holes(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < atomicLoad(&totals[TOTAL_SLOTS]) || slot >= holes.end {
        return;
    }
    let ant = load_ant(slot);
    if !is_vacant(ant) {
        let hole = holes.slots[atomicAdd(&holes.filled, 1u)];
        store_ant(hole, ant);
        store_life(hole, load_life(slot));
    }
}
