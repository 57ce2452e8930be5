// Serves the errand that a priority of colony life gave the ant in colony/passes/plan. In the stack of ants/brain, this
// stands for all of those priorities.
#import ants/steering

// Eats its own cargo, or from the pantry, or whatever food is beside it.
fn take_a_meal(intent: IntentPtr, ant: Senses) {
    let at_hand = ant.near.food & ant.near.touchable;
    let crumb = nearest_food(ant.near);
    if ant.has_eaten {
        stand_still(intent);
    } else if is_food(kind_of(ant.cargo)) || (home_within_reach(ant.near) != 0u && ant.totals.pantry > 0u) {
        stand_still(intent);
        intent.action = select(ACTION_DINE, ACTION_EAT_CARGO, is_food(kind_of(ant.cargo)));
        // There are never more places than crumbs, and one claim on each wins.
        intent.memory.pantry_place = below(rng_state, min(ant.totals.pantry, PANTRY_PLACES));
    } else if at_hand != 0u {
        bite_food(intent, ant, crumb);
    } else if ant.near.food != 0u && ant.memory.roaming == 0u {
        steer(intent, SCENT_PULL * direction_of_step(sign(crumb)));
    }
}

fn follow_lead(intent: IntentPtr, ant: Senses) {
    let lead = ant.plan.lead;
    let to_goal = ant.plan.goal - ant.cell;
    if lead == LEAD_STAY || (lead == LEAD_GOAL && steps_apart(to_goal) <= AT_GOAL) {
        stand_still(intent);
        intent.memory.heading = turn_to_step(ant.memory.heading, sign(to_goal));
    } else if lead == LEAD_SETTLE && ant.memory.origin != ORIGIN_HOME && (ant.near.air & MY_CELL) != 0u {
        act_on(intent, ACTION_MAKE_HOME, vec2(0));
    } else if lead != LEAD_WORK && lead < LEAD_STOW && !is_blocked(ant.memory) {
        travel(intent, ant, lead);
    }
    // Time on an errand is not counted against the trip that it interrupts.
    intent.memory.nearest_exit = select(ant.memory.nearest_exit, NO_EXIT, intent.applies);
    intent.memory.timer = select(ant.memory.timer, LOST_STRIDES, intent.applies && ant.cargo != AIR);
}

fn serve_errand(ant: Senses) -> Intent {
    var intent = skip();
    if is_life_on() && ant.is_adult {
        if HAS_FOES && ant.plan.sees_foe {
            intent.memory.scent = SCENT_ALARM;
            intent.memory.scent_left = FULL_ALARM * ONE;
        }
        if ant.wants_meal {
            take_a_meal(&intent, ant);
        }
        if !intent.applies {
            follow_lead(&intent, ant);
        }
    }
    return intent;
}
