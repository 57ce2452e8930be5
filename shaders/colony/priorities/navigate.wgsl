// Navigate, as colony life adds to it: take a crumb that has been brought home on to the store.
#import colony/errand

// The place is on a chamber's floor, clear of its door and its roof, and away from the brood if there is room
// elsewhere.
fn is_place_to_stow(ant: Situation, slow_ticks: u32) -> bool {
    let is_roomy = is_our_chamber(ant.cell - vec2(STORE_ELBOW_ROOM, 0)) && is_our_chamber(ant.cell + vec2(STORE_ELBOW_ROOM, 0))
        && kind_in(ant.cell - vec2(0, STORE_HEADROOM)) == AIR;
    let is_nursery = ant.queen_nearness > 0u && ant.totals.chambers >= CHAMBERS_TO_SPARE && ant.store_scent <= BESIDE_THE_STORE;
    let is_the_heap = ant.near.food != 0u || ant.store_scent == 0u || slow_ticks > SLOW_TICKS_TO_FIND_THE_HEAP;
    return ant.is_on_floor && is_roomy && is_the_heap && !is_nursery;
}

fn navigate(ant: Situation) -> Errand {
    let slow_ticks = slow_ticks_spent_on(ant.life, STATE_NAVIGATE);
    let allowed = SLOW_TICKS_TO_STOW + min(ant.totals.nest_area / AREA_FOR_A_SLOW_TICK, MOST_SLOW_TICKS_FOR_AREA);
    var errand = no_errand(ant);
    errand.life.plan.keeps_crumb = ant.totals.chambers > 0u && slow_ticks < allowed;
    if is_food(kind_of(ant.cargo)) && (ant.is_delivered || ant.is_in_nest) {
        if !errand.life.plan.keeps_crumb {
            go(&errand, LEAD_WORK);
        } else if ant.is_in_chamber && is_place_to_stow(ant, slow_ticks) {
            go(&errand, LEAD_STOW);
        } else if slow_ticks < SLOW_TICKS_TO_FIND_ROOM {
            go_to_store(&errand, ant);
        } else {
            go_in(&errand, ant);
        }
    }
    return errand;
}
