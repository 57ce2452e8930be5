// Loads the records of an ant.
//
// A record is a few vec4u, each in a plane of its own, so that neighbouring invocations read neighbouring memory.
// With colony life, as many more planes hold the `Life` of each slot.
#import ants/ant
#import lib/bounds

@bound var<storage, read> ants: planes<vec4u, grid.slots>;

const ANT_PLANE = 0u;
const LIFE_PLANE = RECORD_PARTS;

fn slot_index(slot: u32) -> u32 {
    return expect_below(slot, grid.slots);
}

fn load_record(first_plane: u32, slot: u32) -> Packed {
    var packed: Packed;
    for (var part = 0u; part < RECORD_PARTS; part++) {
        packed[part] = ants_load(first_plane + part, slot_index(slot));
    }
    return packed;
}

fn load_ant(slot: u32) -> Ant {
    return unpack_ant(load_record(ANT_PLANE, slot));
}

// It is all zeros if it is not wanted, or if the world has no colony life.
fn load_life_if(is_wanted: bool, slot: u32) -> Life {
    if !HAS_LIFE {
        return Life();
    }
    var packed = load_record(LIFE_PLANE, slot);
    for (var part = 0u; part < RECORD_PARTS; part++) {
        packed[part] &= vec4(select(0u, ~0u, is_wanted));
    }
    return unpack_life(packed);
}

fn load_life(slot: u32) -> Life {
    return load_life_if(true, slot);
}
