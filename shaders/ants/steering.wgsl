// Ways to fill in an intent that several priorities share. Each makes the intent apply.
#import ants/intent
#import ants/sense/smell

fn steer(intent: IntentPtr, pull: vec2i) {
    intent.applies = true;
    intent.pull = pull;
}

fn turn_round(intent: IntentPtr) {
    intent.applies = true;
    intent.memory.heading = turn_to(intent.memory.heading, -intent.memory.heading);
}

// Stands on purpose, which does not count as being stuck.
fn stand_still(intent: IntentPtr) {
    intent.applies = true;
    intent.stays = true;
    intent.memory = forget_stalls(intent.memory);
}

// Stands facing a neighbouring cell, and asks to do something to it.
fn act_on(intent: IntentPtr, action: u32, offset: vec2i) {
    intent.applies = true;
    intent.stays = true;
    intent.action = action;
    intent.memory.reach = offset;
    intent.memory.heading = turn_to_step(intent.memory.heading, offset);
}

fn bite_food(intent: IntentPtr, ant: Senses, offset: vec2i) {
    act_on(intent, select(ACTION_TAKE, ACTION_DRAW, has(ant.near.endless, offset)), offset);
}

// On the ground only left or right matters, until the goal is close.
fn head_for(intent: IntentPtr, offset: vec2i) {
    let is_far_along_ground = IS_SIDE_VIEW && abs(offset.x) > NEAR_GOAL;
    steer(intent, direction_of(select(offset, vec2(offset.x, 0), is_far_along_ground)) * GOAL_PULL / 2);
}

fn head_out(intent: IntentPtr, ant: Senses) {
    steer(intent, SCENT_PULL * direction_of_step(ant.outward));
}

fn follow_scent(intent: IntentPtr, scent: u32) {
    intent.applies = true;
    intent.follows_scent = true;
    intent.scent = scent;
}

// Goes by scent where there is any, and by the running sum of its own steps where there is none.
fn head_home(intent: IntentPtr, ant: Senses) {
    head_for(intent, select(vec2(0), -ant.memory.travelled, ant.memory.origin == ORIGIN_HOME));
    follow_scent(intent, SCENT_HOME);
}

// Steps toward the stronger mark that `gradient` has found. On a floor, an ant whose feeler finds the trail further along
// than the feeler is long makes straight for it. The mark that it lays on the way is then the stronger one, and so
// trails straighten.
fn climb(intent: IntentPtr, ant: Senses, gradient: Gradient) {
    steer(intent, SCENT_PULL * direction_of_step(gradient.uphill));
    let offset = ant.feeler.offset;
    if !IS_SIDE_VIEW && steps_apart(offset) > 1 && intent.memory.shortcut == 0u && gradient.scent <= SCENT_FOOD {
        let distance = u32(rough_length(offset * i32(ONE)));
        if scent_in(gradient.scent, ant.cell + offset) > gradient.strength + trail_cost(ant.scent_saving, gradient.scent, distance - ONE) {
            intent.memory.heading = turn_to(intent.memory.heading, offset);
            intent.memory.shortcut = u32(steps_apart(offset));
        }
    }
}

// Walks about the nest, and now and then makes its way back up.
fn stroll(intent: IntentPtr, ant: Senses) {
    let spell = (now.tick + seed_hash(ant.id, TRAIT_BOUT)) / TICKS_IN_A_SPELL;
    intent.applies = true;
    if ant.way_out > DOORWAY && one_in(seed_hash(ant.id + spell * GOLDEN_RATIO, TRAIT_BOUT), SPELLS_PER_ASCENT) {
        head_out(intent, ant);
    } else if one_in(random(), STRIDES_BETWEEN_TURNS_INSIDE) {
        turn_round(intent);
    }
}

// Goes where a LEAD_ constant says: to the goal of its errand, away from it, out, home, in, or up a scent.
fn travel(intent: IntentPtr, ant: Senses, lead: u32) {
    let to_goal = ant.plan.goal - ant.cell;
    let is_inside = !ant.is_outside;
    let is_at_door = lead == LEAD_INWARD && steps_apart(ant.memory.travelled) <= AT_DOOR;
    var toward = select(vec2(0), select(vec2(0), FIRST_TIP, is_at_door) - ant.memory.travelled, !is_inside && ant.memory.origin != ORIGIN_NONE);
    if lead == LEAD_AWAY {
        toward = -to_goal;
    } else if lead == LEAD_OUT {
        toward = select(vec2(select(-UNIT, UNIT, ant.memory.heading.x >= 0), 0), ant.outward, is_inside);
    } else if lead == LEAD_GOAL || lead == LEAD_HOME {
        let is_near = lead == LEAD_GOAL && (!is_inside || steps_apart(to_goal) <= FAR_GOAL);
        toward = select(toward + ant.outward, to_goal, is_near);
    } else if lead == LEAD_INWARD && ant.way_out <= DOORWAY {
        // Once it is clear of the door, the walls lead it round every chamber in time.
        toward -= ant.outward;
    }
    let cue = select(select(SCENT_HOME, SCENT_BROOD, lead == LEAD_NURSERY), SCENT_STORE, lead == LEAD_STORE);
    head_for(intent, toward);
    intent.pull *= 2;
    intent.scent = select(cue, SCENT_ALARM, HAS_FOES && lead == LEAD_ALARM);
    intent.follows_scent = lead >= LEAD_NURSERY || (lead >= LEAD_HOME && !is_inside && !is_at_door);
}
