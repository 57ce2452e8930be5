// Each ant thinks, or in a crowd each that ants/passes/think_fast has left.
//
// The world is only read here. An ant writes its own record, and a claim on any cell that it means to change;
// ants/passes/act then carries the deeds out. So no ant sees another's doing within a tick, and none can race.
#import ants/passes/deferred
#import ants/brain

@bound var<storage, read_write> claims: array<atomic<u32>>;

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = slot_to_visit(ant_slot(group, lane));
    become_ant(slot);
    consult_colony();
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    think();
    if me.deed >= DEED_TAKE {
        atomicMax(&claims[claim_index(me)], claim_of(me));
    }
    store_changes(slot, me, my_record);
}
