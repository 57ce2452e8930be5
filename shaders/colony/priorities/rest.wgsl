// Rest: sleep in a chamber that has room, or failing that wherever there is a floor.
#import colony/errand

fn rest(ant: Situation) -> Errand {
    var errand = no_errand(ant);
    if is_urgent(ant.life, NEED_ENERGY) {
        let has_room = ant.is_in_chamber && ant.crowd <= settings.dig_crowding / 2u;
        let will_do = ant.life.critical != 0u || slow_ticks_spent_on(ant.life, STATE_REST) > SLOW_TICKS_TO_FIND_A_BED || ant.life.is_settled
            || (ant.totals.chambers == 0u && (ant.is_at_home || ant.is_in_nest || ant.origin == ORIGIN_NONE));
        if ant.was_asleep || (ant.is_on_floor && (has_room || will_do) && ant.state != STATE_FALL) {
            aim(&errand, LEAD_STAY, ant.cell);
            errand.life.fatigue = saturating_sub(ant.life.fatigue, select(hastened(TICKS_TO_SLEEP_BADLY), hastened(TICKS_TO_SLEEP_WELL), has_room));
        } else {
            go_in(&errand, ant);
        }
    }
    return errand;
}
