// The arithmetic of needs and wounds.
#import colony/tuning

fn needs_of(life: Life) -> vec4u {
    return vec4(life.hunger, life.thirst, life.fatigue, life.loneliness);
}

// A set of needs has a bit for each NEED_ constant.
fn set_of_needs(members: vec4<bool>) -> u32 {
    return dot(vec4u(members), vec4(1u, 2u, 4u, 8u));
}

fn includes(needs: u32, need: u32) -> bool {
    return ((needs >> need) & 1u) != 0u;
}

// Whether an ant should see to a need now. While any is critical, the others wait.
fn is_urgent(life: Life, need: u32) -> bool {
    return includes(select(life.critical, life.pressing, life.critical == 0u), need);
}

fn capped_sum(level: u32, rise: u32) -> u32 {
    return min(level + rise, UTMOST);
}

// How far something that takes `ticks` to reach UTMOST gets in a slow tick.
fn per_slow_tick(ticks: u32) -> u32 {
    return UTMOST * SLOW_TICK_PERIOD / ticks;
}

// The same for whatever has to keep up with needs when `colony.needs` speeds them up.
fn hastened(ticks: u32) -> u32 {
    return per_slow_tick(ticks) * max(settings.colony_needs, ONE) / ONE;
}

fn through_armour(wounds: u32, armour: vec3u, caste: u32) -> u32 {
    return wounds / select(select(armour.x, armour.y, caste == CASTE_SOLDIER), armour.z, caste == CASTE_QUEEN);
}
