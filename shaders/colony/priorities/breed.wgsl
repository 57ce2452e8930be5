// Breed: a queen finds a home, digs her first chamber, settles in a nursery and lays. Where she settles is her seat.
#import colony/homing
#import colony/passenger

fn is_crowded_by_food(ant: Situation) -> bool {
    return ant.colony.chambers >= CHAMBERS_TO_SPARE && (ant.store_scent > BESIDE_THE_STORE || ant.near.food != 0u);
}

fn to_seat(ant: Situation) -> vec2i {
    return cell_at(ant.life.seat) - ant.cell;
}

fn is_seated(ant: Situation) -> bool {
    return steps_apart(to_seat(ant)) <= select(AT_GOAL, SEAT_REACH, ant.is_on_floor);
}

fn should_move_house(ant: Situation) -> bool {
    let has_somewhere_better = select(ant.colony.chambers > 0u, is_crowded_by_food(ant), is_our_chamber(cell_at(ant.life.seat)));
    let is_displaced = steps_apart(to_seat(ant)) > 3 * SEAT_REACH;
    return is_displaced || (has_somewhere_better && ant.life.tenure > SLOW_TICKS_BETWEEN_MOVES);
}

fn look_for_a_nursery(ant: Situation) -> Errand {
    // The time that she spent on founding is not counted as hunting.
    let founding = select(0u, SLOW_TICKS_TO_STOP_FOUNDING - SLOW_TICKS_TO_HOUSE_HUNT, ant.life.seat == 0u);
    let slow_ticks = saturating_sub(ant.life.tenure, founding);
    let is_roomy = ant.is_in_chamber && (ant.near.open & ROWS_ABOVE) == ROWS_ABOVE;
    let is_ideal = is_roomy && (!is_crowded_by_food(ant) || slow_ticks > SLOW_TICKS_TO_HOUSE_HUNT);
    let will_do = slow_ticks > select(3u, 2u, ant.is_in_nest) * SLOW_TICKS_TO_HOUSE_HUNT;
    var errand = go(ant, select(select(LEAD_HOME, LEAD_WORK, ant.near.home != 0u), lead_in(ant), ant.colony.chambers > 0u));
    if (is_ideal || is_at_camp(ant) || will_do) && ant.is_on_floor {
        errand = stay_put(ant);
        errand.life = with_settled(errand.life, true);
        errand.life.seat = place_id(ant.cell);
    }
    return errand;
}

fn keep_to_seat(ant: Situation) -> Errand {
    var errand = stay_put(ant);
    if ant.others.beggar.rank == RANK_DEPENDANT && can_feed_beggar(ant) {
        errand = aim(ant, LEAD_GOAL, ant.others.beggar.offset);
    } else if !is_seated(ant) {
        errand = aim(ant, LEAD_GOAL, to_seat(ant));
    } else if one_in(random(), SLOW_TICKS_BETWEEN_POTTERS) {
        errand = aim(ant, LEAD_GOAL, to_seat(ant) + vec2(within(random(), SEAT_REACH), select(within(random(), SEAT_REACH), 0, IS_SIDE_VIEW)));
    }
    return errand;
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
fn lay_if_ripe(ant: Situation) -> Life {
    var life = ant.life;
    let can_lay = select(life.seat != 0u && ant.is_in_nest && ant.is_on_floor, is_seated(ant), life.is_settled);
    let ripe = settings.colony_egg_time * ONE;
    life.egg = min(life.egg + fertility(ant.colony, life.hunger) * SLOW_TICK_PERIOD, ripe);
    if life.egg == ripe && can_lay && ant.colony.free_slots > 0u {
        let wants_soldier = ant.colony.adults >= FOUNDERS && happens(random(), settings.colony_soldier_share);
        life.offer = OFFER_LAY;
        life.passenger = new_egg(select(CASTE_WORKER, CASTE_SOLDIER, wants_soldier));
    }
    return life;
}

fn breed(situation: Situation) -> Errand {
    var ant = situation;
    if !ant.is_queen {
        return remake_home(ant);
    }
    ant.life.tenure = min(ant.life.tenure + 1u, LONGEST_TENURE);
    ant.life = with_settled(ant.life, ant.life.is_settled && !should_move_house(ant));
    let is_done_founding = ant.life.seat != 0u || ant.life.tenure > select(SLOW_TICKS_TO_MAKE_DO, SLOW_TICKS_TO_STOP_FOUNDING, has_nest(ant.colony));
    // While she founds, she digs like any worker.
    var errand = go(ant, LEAD_WORK);
    if ant.life.is_settled {
        errand = keep_to_seat(ant);
    } else if ant.origin == ORIGIN_NONE && !ant.is_in_nest && ant.life.seat == 0u && !(is_in_cave(ant) && ant.colony.home != 0u) {
        errand = find_a_home(ant);
        errand.life.tenure = 0u;
    } else if (!ant.life.plan.is_founding && ant.cargo == AIR) || is_done_founding {
        errand = look_for_a_nursery(ant);
    }
    ant.life = errand.life;
    errand.life = lay_if_ripe(ant);
    return errand;
}
