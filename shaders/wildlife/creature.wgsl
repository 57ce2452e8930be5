// The plant or creature that an invocation stands for.
#import lib/rng
#import lib/math
#import storage/write_creatures

var<private> me: Creature;
var<private> breed: Species;

fn become_creature(slot: u32, purpose: u32) {
    me = load_creature(slot);
    breed = species[me.species];
    luck = tick_hash(~me.id, purpose);
}

fn my_place() -> vec2i {
    return place_of(me);
}

fn to_goal() -> vec2i {
    return vec2(me.goal_x, me.goal_y) - my_place();
}

fn aim(offset: vec2i) {
    me.goal_x = me.x + offset.x;
    me.goal_y = me.y + offset.y;
}

fn is_side_view() -> bool {
    return WORLD_VIEW == VIEW_SIDE;
}

// What cannot fly gets as near as it can by getting right under or over its goal.
fn is_earthbound() -> bool {
    return is_side_view() && breed.gait != GAIT_FLIES;
}

fn daylight() -> i32 {
    return select(i32(ONE), now.daylight, settings.sky_enabled != 0u);
}

// `leeway` is out of ONE, so that each comes and goes in its own time. Those of the day also keep out of foul weather.
fn is_hour_for(hours: u32, leeway: u32) -> bool {
    let is_day = daylight() > i32(ONE / 4u + leeway / 2u);
    return hours == HOURS_ANY || select(!is_day, is_day && now.gloom < i32(ONE * 3u / 4u), hours == HOURS_DAY);
}
