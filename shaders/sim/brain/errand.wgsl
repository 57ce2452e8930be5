// Priority: serve the errand that sim/choose gave the ant at the last beat of life.
#import sim/brain/colony
#import sim/brain/faces
#import sim/brain/wander

// Close enough to feed, lift or bite.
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

// A crowd takes turns at a pantry that is nearly bare.
fn can_dine_at_home() -> bool {
    return home_within_reach() != 0u && i32(below(dice(), bearings.crowd)) < i32(our(COLONY_PANTRY));
}

fn take_a_meal() -> bool {
    if me.has_eaten != 0u {
        stand_still();
    } else if is_food(kind_of(me.cargo)) || can_dine_at_home() {
        attempt(DEED_DINE, vec2(0));
    } else if (near.food & near.touchable) != 0u {
        bite(first_of(near.food & near.touchable));
    } else if near.food != 0u && me.roaming == 0u {
        wish.pull = SCENT_PULL * direction_of(first_of(near.food));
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
    return select(cue, SCENT_ALARM, HAS_RIVALS && lead == LEAD_ALARM);
}

fn travel() {
    let to_goal = goal_of(life) - my_cell();
    let is_inside = !bearings.is_outside;
    if life.lead == LEAD_AWAY {
        wish.pull = -SCENT_PULL * direction_of(to_goal);
    } else if life.lead == LEAD_GOAL && !(is_inside && steps_apart(to_goal) > FAR_GOAL) {
        wish.pull = SCENT_PULL * direction_of(select(to_goal, vec2(to_goal.x, 0), is_side_view() && abs(to_goal.x) > 3));
    } else if is_inside && (life.lead == LEAD_GOAL || life.lead == LEAD_HOME) {
        head_out();
    } else if is_inside && life.lead == LEAD_INWARD {
        // Walls lead it round every chamber in time, once it is clear of the door.
        wish.pull = select(vec2(0), -direction_of_step(bearings.outward), me.way_out <= DOORWAY);
    } else {
        let is_at_door = life.lead == LEAD_INWARD && steps_apart(travelled()) <= 3;
        if (is_at_door || !follow(sniff(scent_of(life.lead)))) && !is_inside && me.origin != ORIGIN_NONE {
            head_for(select(vec2(0), FIRST_TIP, is_at_door) - travelled());
        }
    }
}

fn run_errand() -> bool {
    if !is_life_on() || !is_adult(me) {
        return false;
    }
    if HAS_RIVALS && life.sees_foe != 0u {
        me.scent = SCENT_ALARM;
        me.store = FULL_ALARM * ONE;
    }
    if wants_crumb() && take_a_meal() {
        return true;
    }
    let to_goal = goal_of(life) - my_cell();
    if life.lead == LEAD_STAY || (life.lead == LEAD_GOAL && steps_apart(to_goal) <= AT_GOAL) {
        stand_still();
        face(to_goal);
    } else if life.lead == LEAD_SETTLE && me.origin != ORIGIN_HOME && (near.air & MY_CELL) != 0u {
        attempt(DEED_MAKE_HOME, vec2(0));
    } else if life.lead == LEAD_WORK || life.lead >= LEAD_STOW || is_errand_blocked() {
        return false;
    } else {
        travel();
    }
    // Time on an errand is not counted against the trip that it interrupts.
    me.nearest_exit = ~0u;
    me.patience = select(me.patience, LOST_STRIDES, me.cargo != AIR);
    return true;
}
