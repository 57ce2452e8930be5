// Removes the ants that are under the brush. An invocation writes only its own ant.
#import ants/despawn
#import edit/stroke

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= atomicLoad(&totals[TOTAL_SLOTS]) {
        return;
    }
    let ant = load_ant(slot);
    let is_spared = tick_hash(ant.id, stroke.serial) % CERTAIN >= stroke.fill;
    if ant.phase == PHASE_GONE || is_spared || !is_under_brush(ant.cell) {
        return;
    }
    remove_ant(slot, ant);
}
