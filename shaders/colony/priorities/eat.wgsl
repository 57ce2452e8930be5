// Eat: go to wherever there is food. ants/errand takes the meal.
#import colony/errand

fn eat(ant: Situation) -> Errand {
    if !is_urgent(ant.life, NEED_HUNGER) {
        return no_errand(ant);
    }
    return go_for_a_meal(ant);
}
