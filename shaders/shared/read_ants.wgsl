// Reading ants.
//
// A record is three vec4u, each in a plane of its own, so that neighbouring invocations read neighbouring memory.
// With colony life, three more planes hold the `Life` of each slot.
#import shared/ant
#import shared/bounds

@bound var<storage, read> ants: planes<vec4u, grid.slots>;

const ANT_PLANE = 0u;
const LIFE_PLANE = RECORD_PARTS;

fn load_record(first_plane: u32, slot: u32) -> Packed {
    let index = expect_below(slot, grid.slots);
    return Packed(ants_load(first_plane, index), ants_load(first_plane + 1u, index), ants_load(first_plane + 2u, index));
}

fn load_ant(slot: u32) -> Ant {
    return unpack_ant(load_record(ANT_PLANE, slot));
}
