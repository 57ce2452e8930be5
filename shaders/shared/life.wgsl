// Reading what colony life adds to an ant. The host generates `Life`.
#import shared/read_ants

// All zeros if it is not wanted.
fn load_life_if(is_wanted: bool, slot: u32) -> Life {
    if !HAS_LIFE {
        return Life();
    }
    let packed = load_record(LIFE_PLANE, slot);
    let kept = vec4(select(0u, ~0u, is_wanted));
    return unpack_life(Packed(packed[0] & kept, packed[1] & kept, packed[2] & kept));
}

fn load_life(slot: u32) -> Life {
    return load_life_if(true, slot);
}

fn goal_of(life: Life) -> vec2i {
    return vec2(life.goal_x, life.goal_y);
}
