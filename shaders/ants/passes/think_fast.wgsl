// The fast path for a large population: the same brain as in ants/passes/think, with every `slow_path` compiled out.
//
// An ant that reaches one, or has an action to take, is left as it was and listed for ants/passes/think. So the result
// is the same whichever branches are marked. Thread order decides only the order of the list.
#import ants/brain

@bound var<storage, read_write> deferred: array<atomic<u32>>;

fn think_fast(slot: u32, may_feel: bool) {
    let loaded = load_for_thinking(slot);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    is_fast_path = true;
    let ant = think(loaded, may_feel);
    if needs_slow_path || ant.action != ACTION_NONE {
        let index = atomicAdd(&deferred[DEFERRED_COUNT], 1u);
        atomicStore(&deferred[DEFERRED_WORDS + index], slot);
        if index % ANT_GROUP == 0u {
            atomicMax(&deferred[DEFERRED_LAUNCH], groups_for(index + 1u));
        }
    } else {
        store_changes(slot, ant, loaded.record);
    }
}

// For the rounds in which ants use their feelers.
@compute @workgroup_size(ANT_GROUP)
fn feeling(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    think_fast(ant_slot(group, lane), true);
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    think_fast(ant_slot(group, lane), false);
}
