// Breed: a queen finds a home, digs her first chamber, settles in a nursery and lays. Where she settles is her seat.
#import colony/homing
#import colony/passenger

fn is_crowded_by_food(ant: Situation) -> bool {
    return ant.totals.chambers >= CHAMBERS_TO_SPARE && (ant.store_scent > BESIDE_THE_STORE || ant.near.food != 0u);
}

fn is_seated(ant: Situation, seat: u32) -> bool {
    return steps_apart(cell_at(seat) - ant.cell) <= select(AT_PLACE, SEAT_REACH, ant.is_on_floor);
}

fn should_move_house(ant: Situation) -> bool {
    let has_somewhere_better = select(ant.totals.chambers > 0u, is_crowded_by_food(ant), is_our_chamber(cell_at(ant.life.seat)));
    let is_displaced = steps_apart(cell_at(ant.life.seat) - ant.cell) > 3 * SEAT_REACH;
    return is_displaced || (has_somewhere_better && ant.life.tenure > SLOW_TICKS_BETWEEN_MOVES);
}

fn look_for_a_nursery(errand: ErrandPtr, ant: Situation) {
    // The time that she spent on founding is not counted as hunting.
    let founding = select(0u, SLOW_TICKS_TO_STOP_FOUNDING - SLOW_TICKS_TO_HOUSE_HUNT, ant.life.seat == 0u);
    let slow_ticks = saturating_sub(ant.life.tenure, founding);
    let is_roomy = ant.is_in_chamber && (ant.near.open & ROWS_ABOVE) == ROWS_ABOVE;
    let is_ideal = is_roomy && (!is_crowded_by_food(ant) || slow_ticks > SLOW_TICKS_TO_HOUSE_HUNT);
    let will_do = slow_ticks > select(3u, 2u, ant.is_in_nest) * SLOW_TICKS_TO_HOUSE_HUNT;
    go(errand, select(select(LEAD_HOME, LEAD_WORK, ant.near.home != 0u), lead_in(ant), ant.totals.chambers > 0u));
    if (is_ideal || is_at_camp(ant) || will_do) && ant.is_on_floor {
        aim(errand, LEAD_STAY, ant.cell);
        errand.life = with_settled(errand.life, true);
        errand.life.seat = place_id(ant.cell);
    }
}

fn keep_to_seat(errand: ErrandPtr, ant: Situation) {
    aim(errand, LEAD_STAY, ant.cell);
    if ant.others.beggar.rank == RANK_DEPENDANT && can_feed_beggar(ant) {
        aim(errand, LEAD_GOAL, ant.cell + ant.others.beggar.offset);
    } else if !is_seated(ant, ant.life.seat) {
        aim(errand, LEAD_GOAL, cell_at(ant.life.seat));
    } else if one_in(random(), SLOW_TICKS_BETWEEN_POTTERS) {
        aim(errand, LEAD_GOAL, cell_at(ant.life.seat) + vec2(within(random(), SEAT_REACH), select(within(random(), SEAT_REACH), 0, IS_SIDE_VIEW)));
    }
}

// Out of ONE: how fast she lays, for the food in store and the nurses that there are.
fn fertility(ours: ColonyTotals, hunger: u32) -> u32 {
    if hunger > TOO_HUNGRY_TO_LAY || ours.brood >= FIRST_BROOD + ours.adults / 2u {
        return 0u;
    }
    // She is at her fastest with half of the food that the colony wants.
    let plenty = min(2u * food_laid_by(ours), food_wanted(ours)) * (ONE / 4u) / food_wanted(ours) * 4u;
    return select(plenty, ONE, ours.adults - ours.queens + ours.brood < FIRST_BROOD);
}

// While she moves house she lays on the way, and nurses bring the eggs after her.
fn lay_if_ripe(errand: ErrandPtr, ant: Situation) {
    let can_lay = select(errand.life.seat != 0u && ant.is_in_nest && ant.is_on_floor, is_seated(ant, errand.life.seat), errand.life.is_settled);
    let ripe = settings.colony_egg_time * ONE;
    errand.life.egg = min(errand.life.egg + fertility(ant.totals, errand.life.hunger) * SLOW_TICK_PERIOD, ripe);
    if errand.life.egg == ripe && can_lay && ant.totals.free_slots > 0u {
        let wants_soldier = ant.totals.adults >= FOUNDERS && happens(random(), settings.colony_soldier_share);
        errand.life.offer = OFFER_LAY;
        errand.life.passenger = new_egg(select(CASTE_WORKER, CASTE_SOLDIER, wants_soldier));
    }
}

// Gives the queen as she is once she has counted her time, and perhaps decided to move.
fn reconsider_seat(situation: Situation) -> Situation {
    var ant = situation;
    ant.life.tenure = min(ant.life.tenure + 1u, LONGEST_TENURE);
    ant.life = with_settled(ant.life, ant.life.is_settled && !should_move_house(ant));
    return ant;
}

fn found_and_lay(errand: ErrandPtr, ant: Situation) {
    // Unless one of these sends her somewhere, she is founding, and digs like any worker.
    errand.applies = true;
    errand.life = ant.life;
    let is_done_founding = ant.life.seat != 0u || ant.life.tenure > select(SLOW_TICKS_TO_MAKE_DO, SLOW_TICKS_TO_STOP_FOUNDING, has_nest(ant.totals));
    if ant.life.is_settled {
        keep_to_seat(errand, ant);
    } else if ant.origin == ORIGIN_NONE && !ant.is_in_nest && ant.life.seat == 0u && !(is_in_cave(ant) && ant.totals.home != 0u) {
        find_a_home(errand, ant);
        errand.life.tenure = 0u;
    } else if (!ant.life.plan.is_founding && ant.cargo == AIR) || is_done_founding {
        look_for_a_nursery(errand, ant);
    }
    lay_if_ripe(errand, ant);
}

fn breed(ant: Situation) -> Errand {
    var errand = no_errand(ant);
    if ant.is_queen {
        found_and_lay(&errand, reconsider_seat(ant));
    } else {
        remake_home(&errand, ant);
    }
    return errand;
}
