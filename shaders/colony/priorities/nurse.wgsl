// Nurse: bring brood to the queen, and feed it there.
#import colony/errand

// It takes a few steps now and then, so that the nursery looks alive and the brood is spread about.
fn potter(errand: ErrandPtr, ant: Situation) {
    aim(errand, LEAD_STAY, ant.cell);
    if one_in(random(), SLOW_TICKS_BETWEEN_POTTERS) || !ant.is_on_floor {
        aim(errand, LEAD_GOAL, ant.cell + POTTER_CELLS * select(vec2(0, 1), vec2(random_sign(random()), 0), ant.is_on_floor));
    }
}

fn carry_brood(errand: ErrandPtr, ant: Situation) {
    let is_nursery = select(ant.is_in_chamber || is_at_camp(ant), ant.queen_nearness > 1u, ant.has_settled_queen);
    if is_safe_for_brood(ant) && ant.is_on_floor && (is_nursery || slow_ticks_spent_on(ant.life, STATE_NURSE) > SLOW_TICKS_TO_CARRY) {
        aim(errand, LEAD_STAY, ant.cell);
        errand.life.offer = OFFER_SET_DOWN;
    } else if ant.has_settled_queen {
        go_to_nursery(errand, ant);
    } else {
        go_in(errand, ant);
    }
}

// Time with the brood does not count toward putting the errand off.
fn attend_brood(errand: ErrandPtr, ant: Situation) {
    if ant.others.beggar.rank == RANK_DEPENDANT && can_feed_beggar(ant) {
        aim(errand, LEAD_GOAL, ant.cell + ant.others.beggar.offset);
        errand.life.waited = 0u;
    } else if ant.queen_nearness > 1u {
        potter(errand, ant);
        errand.life.waited = 0u;
    } else {
        go_to_nursery(errand, ant);
    }
}

fn nurse(ant: Situation) -> Errand {
    let is_nurse = ant.life.plan.job == JOB_NURSE && ant.cargo == AIR && ant.burden == 0u;
    let is_free = can_lift_stray(ant) && (is_nurse || ant.state == STATE_WANDER || ant.life.plan.errand == STATE_NURSE);
    var errand = no_errand(ant);
    if is_brood(ant.burden) {
        carry_brood(&errand, ant);
    } else if is_free && ant.others.stray.rank == RANK_MISLAID {
        fetch_stray(&errand, ant);
    } else if is_nurse && !(is_free && ant.others.stray.rank == RANK_CORPSE) {
        attend_brood(&errand, ant);
    }
    return errand;
}
