// Priority: tend the brood.
#import colony/priorities/eat

const BEATS_TO_CARRY = 300u;
const BEATS_BETWEEN_POTTERS = 10u;

fn can_lift_stray() -> bool {
    return me.caste == CASTE_WORKER && me.cargo == AIR && me.burden == 0u;
}

fn should_rescue_brood() -> bool {
    return here.stray.rank == RANK_IN_DANGER && can_lift_stray();
}

fn fetch_stray() {
    aim(LEAD_GOAL, here.stray.offset);
    if is_in_reach(here.stray) {
        answer(here.stray, OFFER_LIFT);
    }
}

fn is_safe_for_brood() -> bool {
    return !here.is_flood_near && here.foe.rank == 0u && here.alarm == 0u;
}

// A few steps now and then, so that the nursery looks alive and the brood is spread about.
fn potter() {
    stay();
    if one_in(random(), BEATS_BETWEEN_POTTERS) || !here.is_on_floor {
        aim(LEAD_GOAL, select(vec2(0, 4), vec2(4 * random_sign(random()), 0), here.is_on_floor));
    }
}

fn carry_brood() {
    let is_sheltered = here.is_in_chamber || is_at_camp();
    let is_nursery = select(is_sheltered, here.court > 1u, here.has_settled_queen);
    if is_safe_for_brood() && here.is_on_floor && (is_nursery || beats_spent_on(STATE_NURSE) > BEATS_TO_CARRY) {
        life.offer = OFFER_SET_DOWN;
        stay();
    } else if here.has_settled_queen {
        go_to_nursery();
    } else {
        go_in();
    }
}

fn nurse() -> bool {
    let is_nurse = life.job == JOB_NURSE && me.cargo == AIR && me.burden == 0u;
    let is_free = can_lift_stray() && (is_nurse || me.state == STATE_WANDER || life.errand == STATE_NURSE);
    if is_brood(me.burden) {
        carry_brood();
    } else if is_free && here.stray.rank == RANK_MISLAID {
        fetch_stray();
    } else if !is_nurse || (is_free && here.stray.rank == RANK_CORPSE) {
        return false;
    } else if here.beggar.rank == RANK_DEPENDANT && can_feed_beggar() {
        aim(LEAD_GOAL, here.beggar.offset);
        life.waited = 0u;
    } else if here.court > 1u {
        potter();
        life.waited = 0u;
    } else {
        go_to_nursery();
    }
    return true;
}
