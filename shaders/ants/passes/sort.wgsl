// Puts ants that are near each other in the world into neighbouring slots, so that what they read is in the cache.
//
// It is a counting sort by square. Thread order decides which ant gets which slot, and nothing depends on that.
// Records go to `spare` in their new order, and come back in a pass of their own.
#import storage/sort_buffer
#import storage/write_ants

struct Squares {
    allotted: atomic<u32>,
    // How many ants are in each, and then the next slot for one.
    next: array<atomic<u32>>,
}

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read_write> squares: Squares;
// Where each slot's ant is going.
@bound var<storage, read_write> destinations: array<u32>;

fn square_of(slot: u32) -> u32 {
    let square = vec2u(load_ant(slot).cell) / SORTING_SQUARE;
    return square.y * ((grid.width + SORTING_SQUARE - 1u) / SORTING_SQUARE) + square.x;
}

@compute @workgroup_size(ANT_GROUP)
fn count(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < totals[TOTAL_SLOTS] {
        atomicAdd(&squares.next[square_of(slot)], 1u);
    }
}

@compute @workgroup_size(64)
fn allot(@builtin(global_invocation_id) id: vec3u) {
    if id.x < arrayLength(&squares.next) {
        atomicStore(&squares.next[id.x], atomicAdd(&squares.allotted, atomicLoad(&squares.next[id.x])));
    }
}

@compute @workgroup_size(ANT_GROUP)
fn send_ants(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < totals[TOTAL_SLOTS] {
        let destination = atomicAdd(&squares.next[square_of(slot)], 1u);
        destinations[slot] = destination;
        store_spare(destination, load_record(ANT_PLANE, slot));
    }
}

// Takes the ants back, and sends their lives in their place.
@compute @workgroup_size(ANT_GROUP)
fn fetch_ants(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < totals[TOTAL_SLOTS] {
        store_record(ANT_PLANE, slot, load_spare(slot));
        if HAS_LIFE {
            store_spare(slot, load_record(LIFE_PLANE, slot));
        }
    }
}

@compute @workgroup_size(ANT_GROUP)
fn fetch_lives(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < totals[TOTAL_SLOTS] {
        store_record(LIFE_PLANE, destinations[slot], load_spare(slot));
    }
}
