// Nurse: bring brood to the queen, and feed it there.
#import colony/errand

// It takes a few steps now and then, so that the nursery looks alive and the brood is spread about.
fn potter(ant: Situation) -> Errand {
    if !one_in(random(), SLOW_TICKS_BETWEEN_POTTERS) && ant.is_on_floor {
        return stay_put(ant);
    }
    return aim(ant, LEAD_GOAL, POTTER_CELLS * select(vec2(0, 1), vec2(random_sign(random()), 0), ant.is_on_floor));
}

fn carry_brood(ant: Situation) -> Errand {
    let is_nursery = select(ant.is_in_chamber || is_at_camp(ant), ant.queen_nearness > 1u, ant.has_settled_queen);
    var errand = go_in(ant);
    if is_safe_for_brood(ant) && ant.is_on_floor && (is_nursery || slow_ticks_spent_on(ant.life, STATE_NURSE) > SLOW_TICKS_TO_CARRY) {
        errand = stay_put(ant);
        errand.life.offer = OFFER_SET_DOWN;
    } else if ant.has_settled_queen {
        errand = go_to_nursery(ant);
    }
    return errand;
}

fn nurse(ant: Situation) -> Errand {
    let is_nurse = ant.life.plan.job == JOB_NURSE && ant.cargo == AIR && ant.burden == 0u;
    let is_free = can_lift_stray(ant) && (is_nurse || ant.state == STATE_WANDER || ant.life.plan.errand == STATE_NURSE);
    var errand = go_to_nursery(ant);
    if is_brood(ant.burden) {
        errand = carry_brood(ant);
    } else if is_free && ant.others.stray.rank == RANK_MISLAID {
        errand = fetch_stray(ant);
    } else if !is_nurse || (is_free && ant.others.stray.rank == RANK_CORPSE) {
        errand = no_errand(ant);
    } else if ant.others.beggar.rank == RANK_DEPENDANT && can_feed_beggar(ant) {
        errand = aim(ant, LEAD_GOAL, ant.others.beggar.offset);
        errand.life.waited = 0u;
    } else if ant.queen_nearness > 1u {
        errand = potter(ant);
        errand.life.waited = 0u;
    }
    return errand;
}
