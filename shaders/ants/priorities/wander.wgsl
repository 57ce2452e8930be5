// Wander: with nothing to do, explore. Scouts search all but the nest, recruits keep near home, and diggers stroll
// round the nest. An ant that has found a trail empty goes home first, laying repellent.
#import ants/steering

fn wander(ant: Senses) -> Intent {
    let is_recruit = ant.job == JOB_RECRUIT;
    let has_strayed = is_recruit && ant.memory.origin == ORIGIN_HOME && steps_apart(ant.memory.travelled) > LEASH;
    var intent = walk(vec2(0));
    if ant.job == JOB_DIGGER && !ant.is_outside {
        stroll(&intent, ant);
        // The idle linger in chambers that have room.
        intent.stays = is_chamber(ant.cell) && ant.crowd <= settings.dig_crowding / 2u && !one_in(random(), STRIDES_PER_IDLE_STEP);
    } else if ant.way_out > select(DOORWAY, 3u * u32(LEASH), is_recruit) && (is_recruit || is_nest(ant.cell)) {
        head_out(&intent, ant);
    } else if is_laying_repellent(ant.memory) || has_strayed {
        head_home(&intent, ant);
    } else if IS_SIDE_VIEW && one_in(random(), STRAIGHT_RUN * ONE / u32(restlessness(ant.id) + 1)) {
        // Along the ground, the only turn there is to make is right round.
        turn_round(&intent);
    }
    // Diggers that were dropped with no home keep together by its scent, and so find each other's entrance.
    if is_homeless_digger(ant) {
        follow_scent(&intent, SCENT_HOME);
    }
    return intent;
}
