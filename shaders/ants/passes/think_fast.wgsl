// For a crowd: the same thinking as ants/passes/think, with all that is rare compiled out.
//
// An ant that comes to something rare is left as it was, and listed for ants/passes/think. So the result is the same,
// whatever is called rare. Thread order decides only the order of the list.
#import ants/brain

@bound var<storage, read_write> deferred: array<atomic<u32>>;

fn glance(slot: u32) {
    become_ant(slot);
    consult_colony();
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    is_glancing = true;
    think();
    if is_deferred || me.deed != DEED_NONE {
        let index = atomicAdd(&deferred[DEFERRED_COUNT], 1u);
        atomicStore(&deferred[DEFERRED_WORDS + index], slot);
        if index % ANT_GROUP == 0u {
            atomicMax(&deferred[DEFERRED_LAUNCH], groups_for(index + 1u));
        }
    } else {
        store_changes(slot, me, my_record);
    }
}

@compute @workgroup_size(ANT_GROUP)
fn feeling(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    glance(ant_slot(group, lane));
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    is_between_feels = true;
    glance(ant_slot(group, lane));
}
