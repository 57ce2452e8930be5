// How a colony comes to have a home: a queen picks a spot for one, and workers remake one that has been lost.
#import colony/errand

// It is soon after colony/passes/inventory has looked for homes, and by chance among `hopefuls`, so that two seldom
// make one each.
fn is_time_to_make_home(hopefuls: u32) -> bool {
    const CHANCES = 8u;
    let slow_ticks = now.tick % TICKS_BETWEEN_INVENTORIES / SLOW_TICK_PERIOD;
    return hopefuls <= 1u || (slow_ticks < CHANCES && one_in(random(), CHANCES * hopefuls));
}

// A good site is level, firm, dry soil under open sky.
fn is_good_site(ant: Situation) -> bool {
    const FLOOR = 7u << (3u * WINDOW + 1u);
    let margin = min(SITE_MARGIN, i32(grid.width) / 4);
    let is_firm = (ant.near.liftable & ~ant.near.loose & FLOOR) == FLOOR && !ant.is_inside;
    let is_dry = ant.life.water == 0u || steps_apart(to_water(ant)) > SITE_TO_WATER;
    return (is_firm || !can_dig()) && is_dry && ant.near.food == 0u && ant.cell.x >= margin && ant.cell.x < i32(grid.width) - margin;
}

// She paces about where she landed, and further the longer that she finds nothing.
fn pace_about(errand: ErrandPtr, ant: Situation, slow_ticks: u32) {
    let has_arrived = ant.life.plan.errand != STATE_BREED || steps_apart(ant.life.plan.goal - ant.cell) <= ARMS_LENGTH;
    go(errand, LEAD_GOAL);
    if has_arrived || one_in(random(), SLOW_TICKS_TO_PICK_A_SPOT) {
        let spot = vec2(within(random(), YARD + i32(slow_ticks)), within(random(), YARD)) - ant.travelled;
        aim(errand, LEAD_GOAL, ant.cell + select(spot, vec2(spot.x, 0), IS_SIDE_VIEW));
    }
}

fn find_a_home(errand: ErrandPtr, ant: Situation) {
    let slow_ticks = slow_ticks_spent_on(ant.life, STATE_BREED);
    let will_do = (is_good_site(ant) || slow_ticks > 2u * SLOW_TICKS_TO_MAKE_DO) && ant.state != STATE_FALL;
    if ant.totals.home != 0u && slow_ticks < SLOW_TICKS_TO_MAKE_DO {
        // Close by, she wanders until she touches it.
        aim(errand, select(LEAD_GOAL, LEAD_WORK, ant.near.home != 0u), home_cell(ant.totals));
    } else if slow_ticks > SLOW_TICKS_TO_PICK_A_SPOT && will_do && is_time_to_make_home(ant.totals.queens) {
        go(errand, LEAD_SETTLE);
    } else {
        pace_about(errand, ant, slow_ticks);
    }
}

fn remake_home(errand: ErrandPtr, ant: Situation) {
    let is_at_entrance = ant.origin == ORIGIN_ENTRANCE && steps_apart(ant.travelled) <= AT_PLACE && ant.is_inside;
    let is_wanted = ant.totals.home == 0u && ant.totals.queens > 0u && ant.totals.chambers > 0u;
    if is_wanted && is_at_entrance && is_time_to_make_home(ant.crowd + 1u) {
        go(errand, LEAD_SETTLE);
    }
}

// A queen's `tenure` counts from when she last settled or left.
fn with_settled(life: Life, is_settled: bool) -> Life {
    var changed = life;
    changed.tenure *= u32(is_settled == life.is_settled);
    changed.is_settled = is_settled;
    return changed;
}
