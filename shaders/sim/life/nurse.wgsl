// Priorities: tend the brood, and carry out the dead.
#import sim/life/wants

const BEATS_TO_CARRY = 300u;
const BEATS_BETWEEN_POTTERS = 10u;
// How far the midden is from home, beyond the foot of the mound. It moves out in steps as the mound grows.
const MIDDEN_STEP = 32u;
const TRAIT_MIDDEN = 9u;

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
    return here.water == 0u && here.foe.rank == 0u && here.alarm == 0u;
}

// A few steps now and then, so that the nursery looks alive and the brood is spread about.
fn potter() {
    stay();
    if one_in(dice(), BEATS_BETWEEN_POTTERS) || !here.is_on_floor {
        aim(LEAD_GOAL, select(vec2(0, 4), vec2(4 * either_way(dice()), 0), here.is_on_floor));
    }
}

fn carry_brood() {
    let is_sheltered = here.is_in_chamber || !has_chambers();
    let is_nursery = select(is_sheltered && beats_spent_on(STATE_NURSE) > 8u, here.court > 1u, here.has_settled_queen);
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

// To one side of home, the same for the whole colony, unless the world ends there.
fn midden() -> vec2i {
    let reach = i32((mound_reach() * 3u / 4u / MIDDEN_STEP + 1u) * MIDDEN_STEP) * either_way(innate(colony, TRAIT_MIDDEN));
    let x = colony_home().x + select(-reach, reach, in_world(colony_home() + vec2(reach + sign(reach) * YARD, 0)));
    let column = clamp(x, 0, i32(grid.width) - 1);
    return vec2(column, select(colony_home().y, skyline_at(column) - 1, is_side_view()));
}

fn bury() -> bool {
    if me.burden == PHASE_DEAD {
        let offset = midden() - my_cell();
        let is_there = !here.is_inside && steps_apart(offset) <= ARMS_LENGTH + i32(me.id % 4u);
        aim(LEAD_GOAL, offset);
        if is_there || !has_colony_home() || beats_spent_on(STATE_BURY) > BEATS_TO_CARRY {
            life.offer = OFFER_SET_DOWN;
        }
        return true;
    }
    if here.stray.rank == RANK_CORPSE && can_lift_stray() {
        fetch_stray();
        return true;
    }
    return false;
}

// What brood and corpses do at a beat: they only ask to be carried, or not.
fn lie_still() {
    if me.phase == PHASE_DEAD {
        let is_in_the_way = here.is_inside || steps_apart(colony_home() - my_cell()) < i32(MIDDEN_STEP) - YARD;
        life.stray_rank = select(0u, RANK_CORPSE, is_in_the_way && has_colony_home() && life.is_settled == 0u);
    } else {
        let is_mislaid = here.court == 0u && here.has_settled_queen;
        life.stray_rank = select(RANK_IN_DANGER, select(0u, RANK_MISLAID, is_mislaid), is_safe_for_brood());
    }
    if stands(BOARD_STRAY, me) {
        post(BOARD_RIDER, my_cell(), me.id);
        post(BOARD_RIDER + 1u, my_cell(), pack_rider(me, life));
    }
}
