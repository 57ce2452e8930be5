// Forage: pick up food that is at hand, or go to where scent or memory says there is some.
// It is asked only if no priority above it in src/sim/model/priorities.rs applies, so the ant's jaws are empty. A hungry
// ant takes its meal in ants/errand instead. The food leaves its cell in ants/passes/act, if this ant's claim on it wins.
#import ants/sense/buried_food
#import ants/steering

// With colony life, ants stop gathering as the store fills.
fn is_gathering(plan: Plan) -> bool {
    return !is_life_on() || plan.may_gather || plan.wants_crumb;
}

// The food around it that the ant may take. It leaves its own store alone, but clears the tunnels even if that is full.
fn food_to_take(ant: Senses) -> u32 {
    var food = ant.near.food;
    if is_life_on() && food != 0u {
        food *= u32(!is_our_chamber(ant.cell + nearest_food(ant.near)) && (is_gathering(ant.plan) || (!ant.is_outside && ant.near.endless == 0u)));
    }
    return food;
}

fn pick_up_food(intent: IntentPtr, ant: Senses, offset: vec2i) {
    bite_food(intent, ant, offset);
    intent.memory.heading = turn_to(intent.memory.heading, -offset);
    intent.memory.haul = haul_past_rim(ant.memory);
    // A crumb that has rolled into a tunnel is only being tidied away.
    intent.memory.is_delivered = is_life_on() && !ant.is_outside && is_nest(ant.cell) && owner_of(ant.cell) == colony;
    if !intent.memory.is_delivered {
        intent.memory = with_food_at(intent.memory, ant.cell + offset);
    }
}

// A mark counts if it is above the threshold, and nobody has since come back along it with empty jaws.
fn is_worth_following(ant: Senses, strength: u32) -> bool {
    return settings.scent_enabled != 0u && ant.job != JOB_ROVER && strength > max(settings.scent_threshold * ONE, ant.repellent);
}

// An ant that stalls where it expected food forgets that food. If a trail led it there, it starts to lay repellent.
fn give_up_if_stalled(intent: IntentPtr, ant: Senses, trail: u32) {
    let is_at_old_find = ant.memory.knows_food && steps_apart(ant.memory.food - ant.cell) <= LEAST_PROGRESS;
    if ant.has_just_stalled && (trail > 0u || is_at_old_find || ant.memory.stalls == MOST_STALLS) {
        intent.memory.knows_food = false;
        if trail > 0u {
            intent.memory.scent = SCENT_REPELLENT;
            intent.memory.scent_left = min(trail + WARNING_MARGIN * ONE, full_scent());
        }
    }
}

// Whether the feeler has found food, or a stronger scent than `nearby`.
fn feels_food(ant: Senses, nearby: u32) -> bool {
    let scent = scent_in(SCENT_FOOD, ant.cell + ant.feeler.offset);
    let is_find = is_food(ant.feeler.kind) && (!is_life_on() || ant.is_outside);
    return is_find || (scent > nearby && is_worth_following(ant, scent));
}

// With no trail to climb, it goes by its feeler, and then by memory.
fn search_for_food(intent: IntentPtr, ant: Senses, nearby: u32) {
    if IS_SIDE_VIEW && ant.is_feeling && now.senses == SENSE_RANGE_PROBE && !intent.memory.knows_food {
        intent.memory = probe_below(ant.cell, intent.memory);
    }
    if ant.is_feeling && feels_food(ant, nearby) {
        steer(intent, SCENT_PULL * direction_of(ant.feeler.offset));
    } else if intent.memory.knows_food && ant.way_out > DOORWAY && intent.memory.food.y < ant.cell.y {
        head_out(intent, ant);
    } else if intent.memory.knows_food {
        head_for(intent, intent.memory.food - ant.cell);
    }
}

fn go_to_food(intent: IntentPtr, ant: Senses, food: u32) {
    let gradient = sniff(ant, SCENT_FOOD, ant.food_scent);
    let is_on_trail = is_worth_following(ant, gradient.strength);
    give_up_if_stalled(intent, ant, select(0u, gradient.strength, is_on_trail));
    if ant.memory.roaming == 0u {
        if food != 0u {
            steer(intent, direction_of(first_of(food)));
        } else if is_on_trail && leads_on(gradient) {
            climb(intent, ant, gradient);
        } else {
            search_for_food(intent, ant, gradient.strength);
        }
    }
}

fn forage(ant: Senses) -> Intent {
    var intent = skip();
    // The timer runs for a while after an ant has given up on a crumb, and it leaves food alone meanwhile.
    if ant.memory.timer == 0u {
        let food = food_to_take(ant);
        if (food & ant.near.touchable) != 0u {
            pick_up_food(&intent, ant, any_of(food & ant.near.touchable));
        } else if !is_on_digging_duty(ant) && is_gathering(ant.plan) && !is_laying_repellent(ant.memory) && !is_over_buried_food(ant) {
            // Diggers ignore recruitment, or endless food would empty the nest.
            go_to_food(&intent, ant, food);
        }
    }
    return intent;
}
