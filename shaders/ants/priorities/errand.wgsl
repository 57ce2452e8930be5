// Priority: serve the errand that colony/passes/plan gave the ant at the last beat of life.
#import ants/sense/colony
#import ants/nest/faces
#import ants/priorities/wander

// It stops this far short, which is within arm's length.
const AT_GOAL = 2;
// An ant in the nest leaves it to reach a goal further off than this.
const FAR_GOAL = 16;

// Standing still on purpose is no stall.
fn stand_still() {
    wish.stays = true;
    me.strides = 0u;
    me.stalls = 0u;
    me.roaming = 0u;
}

fn take_a_meal() -> bool {
    let at_hand = near.food & near.touchable;
    let crumb = first_of(select(at_hand, near.food, at_hand == 0u));
    if me.has_eaten != 0u {
        stand_still();
    } else if is_food(kind_of(me.cargo)) || (home_within_reach() != 0u && ours.pantry > 0u) {
        me.deed = select(DEED_DINE, DEED_EAT_CARGO, is_food(kind_of(me.cargo)));
        // There are never more places than crumbs, and one claim on each stands.
        me.pantry_place = below(luck, min(ours.pantry, PANTRY_PLACES));
        stand_still();
    } else if at_hand != 0u {
        bite(crumb);
    } else if near.food != 0u && me.roaming == 0u {
        wish.pull = SCENT_PULL * direction_of_step(sign(crumb));
    } else {
        return false;
    }
    return true;
}

// The legs are then left to the priorities that can dig a way through.
fn is_errand_blocked() -> bool {
    return (me.is_shut_in | me.is_shut_out) != 0u || (me.stalls >= 2u && me.roaming > 0u);
}

fn scent_of(lead: u32) -> u32 {
    let cue = select(select(SCENT_HOME, SCENT_BROOD, lead == LEAD_NURSERY), SCENT_STORE, lead == LEAD_STORE);
    return select(cue, SCENT_ALARM, HAS_FOES && lead == LEAD_ALARM);
}

fn travel(lead: u32) {
    let to_goal = goal_of(life) - my_cell();
    let is_inside = !bearings.is_outside;
    let is_at_door = lead == LEAD_INWARD && steps_apart(travelled()) <= 3;
    var toward = select(vec2(0), select(vec2(0), FIRST_TIP, is_at_door) - travelled(), !is_inside && me.origin != ORIGIN_NONE);
    if lead == LEAD_AWAY {
        toward = -to_goal;
    } else if lead == LEAD_OUT {
        toward = select(vec2(select(-UNIT, UNIT, me.heading_x >= 0), 0), bearings.outward, is_inside);
    } else if lead == LEAD_GOAL || lead == LEAD_HOME {
        let is_near = lead == LEAD_GOAL && (!is_inside || steps_apart(to_goal) <= FAR_GOAL);
        toward = select(toward + bearings.outward, to_goal, is_near);
    } else if lead == LEAD_INWARD && me.way_out <= DOORWAY {
        // Once it is clear of the door, the walls lead it round every chamber in time.
        toward -= bearings.outward;
    }
    head_for(toward);
    wish.pull *= 2;
    prefer_scent(scent_of(lead));
    wish.follows = lead >= LEAD_NURSERY || (lead >= LEAD_HOME && !is_inside && !is_at_door);
}

fn run_errand() -> bool {
    if !is_life_on() || !is_adult(me) {
        return false;
    }
    if HAS_FOES && life.sees_foe != 0u {
        me.scent = SCENT_ALARM;
        me.store = FULL_ALARM * ONE;
    }
    if wants_crumb() && take_a_meal() {
        return true;
    }
    let to_goal = goal_of(life) - my_cell();
    if life.lead == LEAD_STAY || (life.lead == LEAD_GOAL && steps_apart(to_goal) <= AT_GOAL) {
        stand_still();
        face_step(sign(to_goal));
    } else if life.lead == LEAD_SETTLE && me.origin != ORIGIN_HOME && (near.air & MY_CELL) != 0u {
        attempt(DEED_MAKE_HOME, vec2(0));
    } else if life.lead == LEAD_WORK || life.lead >= LEAD_STOW || is_errand_blocked() {
        return false;
    } else {
        travel(life.lead);
    }
    // Time on an errand is not counted against the trip that it interrupts.
    me.nearest_exit = ~0u;
    me.patience = select(me.patience, LOST_STRIDES, me.cargo != AIR);
    return true;
}
