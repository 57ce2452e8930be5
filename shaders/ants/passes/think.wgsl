// Runs the brain of every ant, or in a large population of those that ants/passes/think_fast has deferred.
//
// The world is only read here. An ant writes its own record, and a claim on any cell that it means to change, and
// ants/passes/act then carries the actions out. So no ant sees what another does within a round, and none can race.
#import ants/brain
#import ants/passes/deferred

@bound var<storage, read_write> claims: array<atomic<u32>>;

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = slot_to_visit(ant_slot(group, lane));
    let loaded = load_for_thinking(slot);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = think(loaded, true);
    if ant.action >= ACTION_TAKE {
        atomicMax(&claims[claim_index(ant)], claim_of(ant.id));
    }
    store_changes(slot, ant, loaded.record);
}
