// Shelter: keep out of the dark and of foul weather. Each ant has its own limit, so they go in one by one.
#import ants/steering

fn shelter(ant: Senses) -> Intent {
    let hardiness = seed_hash(ant.id, TRAIT_HARDINESS);
    let is_nest_dug = has_nest(ant.totals);
    let has_urgent_work = ant.wants_meal || ant.plan.is_founding || ant.plan.is_repairing || (ant.job == JOB_DIGGER && !is_nest_dug);
    let has_nowhere_to_go = ant.memory.origin == ORIGIN_NONE && ant.is_outside;
    if !HAS_SKY || i32(below(hardiness, ONE)) >= now.gloom || has_urgent_work || has_nowhere_to_go || is_blocked(ant.memory) {
        return skip();
    }
    let is_deep_enough = !ant.is_outside && ant.way_out > SHALLOWEST_SHELTER + hardiness % (DEEPEST_SHELTER - SHALLOWEST_SHELTER);
    var intent = skip();
    if select(steps_apart(ant.memory.travelled) <= HUDDLE, is_deep_enough && ant.crowd <= settings.dig_crowding, is_nest_dug) {
        stand_still(&intent);
    } else {
        travel(&intent, ant, select(LEAD_HOME, LEAD_INWARD, is_nest_dug));
    }
    return intent;
}
