// Each adult ant publishes where it is, for creatures to see. One stands for its block, and it is the same one while it
// stays there.
#import storage/read_ants
#import terrain/skyline
#import wildlife/board

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read> survey: array<u32>;
@bound var<storage, read_write> wild: array<atomic<u32>>;

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    if is_adult(ant) {
        atomicMax(&wild[sighting_index(ant.cell)], sighting_of(ant, is_underground(ant.cell)));
    }
}
