// Reading what colony life adds to an ant, for a pass that declares `lives`. The host generates `Life`.
#import shared/read_ants

// All zeros if it is not wanted.
fn load_life_if(is_wanted: bool, slot: u32) -> Life {
    if !HAS_LIFE {
        return Life();
    }
    return unpack_life(Packed(
        select(vec4(0u), textureLoad(lives, record_texel(slot, 0u)), is_wanted),
        select(vec4(0u), textureLoad(lives, record_texel(slot, 1u)), is_wanted),
        select(vec4(0u), textureLoad(lives, record_texel(slot, 2u)), is_wanted),
    ));
}

fn load_life(slot: u32) -> Life {
    return load_life_if(true, slot);
}

fn goal_of(life: Life) -> vec2i {
    return vec2(life.goal_x, life.goal_y);
}
