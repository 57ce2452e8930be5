// Intents that several priorities share. Each keeps the memory in the `Senses` that it is given.
#import ants/intent
#import ants/sense/smell

fn walk_on(ant: Senses) -> Intent {
    return remembering(ant.memory, walk(vec2(0)));
}

fn turn_round(ant: Senses) -> Intent {
    var intent = walk_on(ant);
    intent.memory.heading = turn_to(ant.memory.heading, -ant.memory.heading);
    return intent;
}

// Stands on purpose, which does not count as being stuck.
fn stand_still(ant: Senses) -> Intent {
    return remembering(forget_stalls(ant.memory), stay());
}

// Stands facing a neighbouring cell, and asks to do something to it.
fn act_on(ant: Senses, action: u32, offset: vec2i) -> Intent {
    var intent = remembering(ant.memory, stay());
    intent.action = action;
    intent.memory.reach = offset;
    intent.memory.heading = turn_to_step(ant.memory.heading, offset);
    return intent;
}

fn bite_food(ant: Senses, offset: vec2i) -> Intent {
    return act_on(ant, select(ACTION_TAKE, ACTION_DRAW, has(ant.near.endless, offset)), offset);
}

// On the ground only left or right matters, until the goal is close.
fn pull_toward(offset: vec2i) -> vec2i {
    let is_far_along_ground = IS_SIDE_VIEW && abs(offset.x) > NEAR_GOAL;
    return direction_of(select(offset, vec2(offset.x, 0), is_far_along_ground)) * 3 / 2;
}

fn head_for(ant: Senses, offset: vec2i) -> Intent {
    return remembering(ant.memory, walk(pull_toward(offset)));
}

fn head_out(ant: Senses) -> Intent {
    return remembering(ant.memory, walk(SCENT_PULL * direction_of_step(ant.outward)));
}

fn following(scent: u32, intent: Intent) -> Intent {
    var changed = intent;
    changed.follows_scent = true;
    changed.scent = scent;
    return changed;
}

// Goes by scent where there is any, and by the running sum of its own steps where there is none.
fn head_home(ant: Senses) -> Intent {
    return following(SCENT_HOME, head_for(ant, select(vec2(0), -ant.memory.travelled, ant.memory.origin == ORIGIN_HOME)));
}

// Steps toward the stronger mark that `whiff` has found. On a floor, an ant whose feeler finds the trail further along
// than the feeler is long makes straight for it. The mark that it lays on the way is then the stronger one, and so
// trails straighten.
fn climb(ant: Senses, whiff: Whiff) -> Intent {
    var intent = remembering(ant.memory, walk(SCENT_PULL * direction_of_step(whiff.uphill)));
    let offset = ant.feeler.offset;
    if !IS_SIDE_VIEW && steps_apart(offset) > 1 && ant.memory.shortcut == 0u && whiff.scent <= SCENT_FOOD {
        let distance = u32(rough_length(offset * i32(ONE)));
        if scent_in(whiff.scent, ant.cell + offset) > whiff.strength + trail_cost(ant.scent_saving, whiff.scent, distance - ONE) {
            intent.memory.heading = turn_to(ant.memory.heading, offset);
            intent.memory.shortcut = u32(steps_apart(offset));
        }
    }
    return intent;
}

// Walks about the nest, and now and then makes its way back up.
fn stroll(ant: Senses) -> Intent {
    let spell = (now.tick + seed_hash(ant.id, TRAIT_BOUT)) / TICKS_IN_A_SPELL;
    var intent = walk_on(ant);
    if ant.way_out > DOORWAY && one_in(seed_hash(ant.id + spell * GOLDEN_RATIO, TRAIT_BOUT), SPELLS_PER_ASCENT) {
        intent = head_out(ant);
    } else if one_in(random(), STRIDES_BETWEEN_TURNS_INSIDE) {
        intent = turn_round(ant);
    }
    return intent;
}

// Goes where a LEAD_ constant says: to the goal of its errand, away from it, out, home, in, or up a scent.
fn travel(ant: Senses, lead: u32) -> Intent {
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
    var intent = remembering(ant.memory, walk(2 * pull_toward(toward)));
    intent.scent = select(cue, SCENT_ALARM, HAS_FOES && lead == LEAD_ALARM);
    intent.follows_scent = lead >= LEAD_NURSERY || (lead >= LEAD_HOME && !is_inside && !is_at_door);
    return intent;
}
