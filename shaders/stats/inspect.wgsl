// Finds one ant and copies it out, for the inspector. It changes nothing.
#import ants/traits
#import lib/vector
#import storage/read_ants

struct Inspection {
    // How well the best ant matches, above its slot; zero for none.
    best: atomic<u32>,
    ant: Packed,
    life: Packed,
    traits: vec4u,
}

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read_write> inspection: Inspection;

const SLOT_BITS = 24u;

@compute @workgroup_size(ANT_GROUP)
fn find(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    var closeness = i32(inspecting.reach) - rough_length(ant.cell - vec2(inspecting.x, inspecting.y));
    if inspecting.reach == 0u {
        closeness = i32(ant.id == inspecting.id || (ant.burden != 0u && load_life(slot).passenger_id == inspecting.id));
    }
    if closeness > 0 && ant.phase != PHASE_GONE {
        atomicMax(&inspection.best, (u32(closeness) << SLOT_BITS) | slot);
    }
}

@compute @workgroup_size(1)
fn copy() {
    let slot = atomicLoad(&inspection.best) % (1u << SLOT_BITS);
    let ant = load_ant(slot);
    inspection.ant = pack_ant(ant);
    inspection.life = pack_life(load_life(slot));
    inspection.traits = vec4(temperament(ant.id, TRAIT_RESTLESSNESS), zeal(ant.id), temperament(ant.id, TRAIT_COURAGE), 0u);
}
