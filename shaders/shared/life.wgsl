// Reading what colony life adds to an ant, for a pass that declares `lives`. The host generates `Life`.
#import shared/ant

fn load_life(slot: u32) -> Life {
    if !HAS_LIFE {
        return Life();
    }
    return unpack_life(Packed(
        textureLoad(lives, ant_texel(slot, 0u)),
        textureLoad(lives, ant_texel(slot, 1u)),
        textureLoad(lives, ant_texel(slot, 2u)),
    ));
}

fn goal_of(life: Life) -> vec2i {
    return vec2(life.goal_x, life.goal_y);
}
