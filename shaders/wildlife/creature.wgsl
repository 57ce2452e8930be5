// What the wildlife passes share. In their functions, `me` is a plant or a creature.
#import colony/current
#import lib/math
#import lib/rng
#import storage/write_creatures
#import wildlife/tuning

// Seeds the random numbers for one creature and one purpose.
fn seed_for(creature: Creature, purpose: u32) {
    rng_state = tick_hash(~creature.id, purpose);
}

fn to_goal(me: Creature) -> vec2i {
    return me.goal - me.cell;
}

fn aim(me: ptr<function, Creature>, offset: vec2i) {
    me.goal = me.cell + offset;
}

// What cannot fly gets as near as it can by getting right under or over its goal.
fn is_earthbound(species_row: Species) -> bool {
    return IS_SIDE_VIEW && species_row.gait != GAIT_FLIES;
}

fn daylight() -> i32 {
    return select(i32(ONE), now.daylight, settings.sky_enabled != 0u);
}

// `leeway` is out of ONE, so that each comes and goes in its own time. Those of the day also keep out of foul weather.
fn is_hour_for(hours: u32, leeway: u32) -> bool {
    let is_day = daylight() > i32(LEAST_DAYLIGHT + leeway / 2u);
    return hours == HOURS_ANY || select(!is_day, is_day && now.gloom < i32(MOST_GLOOM), hours == HOURS_DAY);
}
