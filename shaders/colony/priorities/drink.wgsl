// Drink: go to water, or to the damp soil of the nest, or else get the juice from a crumb. colony/metabolism laps it
// up.
#import colony/errand

fn drink(ant: Situation) -> Errand {
    var errand = no_errand(ant);
    if is_urgent(ant.life, NEED_THIRST) {
        if drinks_at_hand(ant) != 0u {
            aim(&errand, LEAD_STAY, ant.cell + first_of(drinks_at_hand(ant)));
        } else if ant.life.water != 0u && (!has_nest(ant.totals) || (steps_apart(to_water(ant)) < NEARBY_WATER && !ant.is_inside)) {
            aim(&errand, LEAD_GOAL, ant.cell + to_water(ant));
        } else if has_nest(ant.totals) && ant.life.critical == 0u {
            go_in(&errand, ant);
        } else {
            go_for_a_meal(&errand, ant);
        }
    }
    return errand;
}
