// Serves the errand that a priority of colony life gave the ant in colony/passes/plan. In the stack of ants/brain, this
// stands for all of those priorities.
#import ants/steering

// Eats its own cargo, or from the pantry, or whatever food is beside it.
fn take_a_meal(ant: Senses) -> Intent {
    let at_hand = ant.near.food & ant.near.touchable;
    let crumb = first_of(select(at_hand, ant.near.food, at_hand == 0u));
    var intent = remembering(ant.memory, skip());
    if ant.has_eaten {
        intent = stand_still(ant);
    } else if is_food(kind_of(ant.cargo)) || (home_within_reach(ant.near) != 0u && ant.colony.pantry > 0u) {
        intent = stand_still(ant);
        intent.action = select(ACTION_DINE, ACTION_EAT_CARGO, is_food(kind_of(ant.cargo)));
        // There are never more places than crumbs, and one claim on each wins.
        intent.memory.pantry_place = below(rng_state, min(ant.colony.pantry, PANTRY_PLACES));
    } else if at_hand != 0u {
        intent = bite_food(ant, crumb);
    } else if ant.near.food != 0u && ant.memory.roaming == 0u {
        intent = remembering(ant.memory, walk(SCENT_PULL * direction_of_step(sign(crumb))));
    }
    return intent;
}

fn follow_lead(ant: Senses) -> Intent {
    let lead = ant.plan.lead;
    let to_goal = ant.plan.goal - ant.cell;
    var intent = remembering(ant.memory, skip());
    if lead == LEAD_STAY || (lead == LEAD_GOAL && steps_apart(to_goal) <= AT_GOAL) {
        intent = stand_still(ant);
        intent.memory.heading = turn_to_step(ant.memory.heading, sign(to_goal));
    } else if lead == LEAD_SETTLE && ant.memory.origin != ORIGIN_HOME && (ant.near.air & MY_CELL) != 0u {
        intent = act_on(ant, ACTION_MAKE_HOME, vec2(0));
    } else if lead != LEAD_WORK && lead < LEAD_STOW && !is_blocked(ant.memory) {
        intent = travel(ant, lead);
    }
    // Time on an errand is not counted against the trip that it interrupts.
    intent.memory.nearest_exit = select(ant.memory.nearest_exit, NO_EXIT, intent.applies);
    intent.memory.patience = select(ant.memory.patience, LOST_STRIDES, intent.applies && ant.cargo != AIR);
    return intent;
}

fn serve_errand(senses: Senses) -> Intent {
    var intent = skip();
    if is_life_on() && senses.is_adult {
        var ant = senses;
        if HAS_FOES && ant.plan.sees_foe {
            ant.memory.scent = SCENT_ALARM;
            ant.memory.scent_left = FULL_ALARM * ONE;
        }
        if ant.wants_meal {
            intent = take_a_meal(ant);
        }
        if !intent.applies {
            intent = follow_lead(ant);
        }
    }
    return intent;
}
