// Priority: a queen digs her first chamber, settles in a nursery and lays.
#import colony/homing
#import colony/priorities/nurse
#import colony/rider

// A smaller colony than this digs a founding chamber, and the queen helps until this many grains are dug.
const FOUNDERS = 20u;
const FOUNDING_GRAINS = 95u;
// She keeps this many workers and brood, whether there is food in store or not.
const FIRST_BROOD = 6u;
// With this many chambers, brood and food are kept apart.
const CHAMBERS_TO_SPARE = 2u;
// With no place for this long she takes a chamber with food in it; then any floor in the nest; then any at all.
const BEATS_TO_HOUSE_HUNT = 150u;
const BEATS_TO_STOP_FOUNDING = 850u;
const BEATS_BETWEEN_MOVES = 600u;
// She keeps this close to where she settled.
const SEAT_REACH = 5;
const BESIDE_THE_STORE = FULL_CUE - 40u;
const TOO_HUNGRY_TO_LAY = 55u * PERCENT;

fn is_founding() -> bool {
    let is_unfinished = ours.chambers == 0u || (is_queen() && ours.dug < FOUNDING_GRAINS);
    return can_dig() && ours.queens > 0u && ours.adults < FOUNDERS && is_unfinished;
}

fn is_crowded_by_food() -> bool {
    return ours.chambers >= CHAMBERS_TO_SPARE && (here.store_scent > BESIDE_THE_STORE || near.food != 0u);
}

fn to_seat() -> vec2i {
    return cell_at(life.seat) - my_cell();
}

fn set_settled(is_settled: bool) {
    life.tenure *= u32(is_settled == (life.is_settled != 0u));
    life.is_settled = u32(is_settled);
}

fn should_move_house() -> bool {
    let is_in_a_chamber = is_our_store(cell_at(life.seat));
    let has_somewhere_better = select(has_chambers(), is_crowded_by_food(), is_in_a_chamber);
    let is_displaced = steps_apart(to_seat()) > 3 * SEAT_REACH;
    return is_displaced || (has_somewhere_better && life.tenure > BEATS_BETWEEN_MOVES);
}

// The time that she spent on founding is not counted as hunting.
fn look_for_a_nursery() {
    let beats = select(life.tenure, saturating_sub(life.tenure, BEATS_TO_STOP_FOUNDING - BEATS_TO_HOUSE_HUNT), life.seat == 0u);
    let is_roomy = here.is_in_chamber && (near.open & ROWS_ABOVE) == ROWS_ABOVE;
    let is_ideal = is_roomy && (!is_crowded_by_food() || beats > BEATS_TO_HOUSE_HUNT);
    let will_do = beats > select(3u, 2u, here.is_in_nest) * BEATS_TO_HOUSE_HUNT;
    if (is_ideal || is_at_camp() || will_do) && here.is_on_floor {
        set_settled(true);
        life.seat = place_id(my_cell());
        stay();
    } else if has_chambers() {
        go_in();
    } else {
        go(select(LEAD_HOME, LEAD_WORK, near.home != 0u));
    }
}

// Out of ONE: how fast she lays, for the food in store and the nurses that there are.
fn fertility() -> u32 {
    if life.hunger > TOO_HUNGRY_TO_LAY || ours.brood >= FIRST_BROOD + ours.adults / 2u {
        return 0u;
    }
    // At its fastest with half of the food that the colony wants.
    let plenty = min(2u * food_laid_by(), food_wanted()) * (ONE / 4u) / food_wanted() * 4u;
    return select(plenty, ONE, ours.adults - ours.queens + ours.brood < FIRST_BROOD);
}

fn lay_if_ripe(can_lay: bool) {
    let ripe = settings.colony_egg_time * ONE;
    life.egg = min(life.egg + fertility() * SLOW_TICK_PERIOD, ripe);
    if life.egg == ripe && can_lay && ours.free_slots > 0u {
        atomicMax(&board[HEAD_ROOM], ours.free_slots);
        life.offer = OFFER_LAY;
        let wants_soldier = ours.adults >= FOUNDERS && happens(random(), settings.colony_soldier_share);
        life.rider = new_egg(select(CASTE_WORKER, CASTE_SOLDIER, wants_soldier));
    }
}

fn is_seated() -> bool {
    return steps_apart(to_seat()) <= select(2, SEAT_REACH, here.is_on_floor);
}

fn keep_to_seat() {
    stay();
    if here.beggar.rank == RANK_DEPENDANT && can_feed_beggar() {
        aim(LEAD_GOAL, here.beggar.offset);
    } else if !is_seated() {
        aim(LEAD_GOAL, to_seat());
    } else if one_in(random(), BEATS_BETWEEN_POTTERS) {
        aim(LEAD_GOAL, to_seat() + vec2(within(random(), SEAT_REACH), select(within(random(), SEAT_REACH), 0, is_side_view())));
    }
}

fn breed() -> bool {
    if !is_queen() {
        return remake_home();
    }
    life.tenure = min(life.tenure + 1u, 4095u);
    set_settled(life.is_settled != 0u && !should_move_house());
    let is_in_vain = life.seat != 0u || life.tenure > select(BEATS_TO_STOP_FOUNDING, BEATS_TO_MAKE_DO, ours.nest_area < SMALLEST_NEST);
    if life.is_settled != 0u {
        keep_to_seat();
    } else if me.origin == ORIGIN_NONE && !here.is_in_nest && life.seat == 0u && !(is_in_cave() && has_colony_home()) {
        find_a_home(beats_spent_on(STATE_BREED));
        life.tenure = 0u;
    } else if (life.is_founding == 0u && me.cargo == AIR) || is_in_vain {
        look_for_a_nursery();
    }
    // While she moves house she lays on the way, and nurses bring the eggs after her.
    lay_if_ripe(select(life.seat != 0u && here.is_in_nest && here.is_on_floor, is_seated(), life.is_settled != 0u));
    return true;
}
