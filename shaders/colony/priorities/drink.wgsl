// Drink: go to water, or to the damp soil of the nest, or else get the juice from a crumb. colony/metabolism laps it up.
#import colony/errand

fn drink(ant: Situation) -> Errand {
    if !is_urgent(ant.life, NEED_THIRST) {
        return no_errand(ant);
    }
    if drinks_at_hand(ant) != 0u {
        return aim(ant, LEAD_STAY, first_of(drinks_at_hand(ant)));
    }
    if ant.life.water != 0u && (!has_nest(ant.colony) || (steps_apart(to_water(ant)) < NEARBY_WATER && !ant.is_inside)) {
        return aim(ant, LEAD_GOAL, to_water(ant));
    }
    if has_nest(ant.colony) && ant.life.critical == 0u {
        return go_in(ant);
    }
    return go_for_a_meal(ant);
}
