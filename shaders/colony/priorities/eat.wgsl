// Eat: go to wherever there is food. ants/errand takes the meal.
#import colony/errand

fn eat(ant: Situation) -> Errand {
    var errand = no_errand(ant);
    if is_urgent(ant.life, NEED_HUNGER) {
        go_for_a_meal(&errand, ant);
    }
    return errand;
}
