// Priority: a queen finds or makes a home, digs her first chamber, settles in a nursery and lays.
#import sim/life/nurse

const BEATS_TO_PICK_A_SPOT = 24u;
// After this long she takes any spot, and gives up on a home or a chamber that she cannot reach.
const BEATS_TO_MAKE_DO = 400u;
// A spot is this far from the world's sides, if the world is wide enough.
const SITE_MARGIN = 40;
// A smaller colony than this digs a founding chamber, and the queen helps until this many grains are dug.
const FOUNDERS = 20u;
const FOUNDING_GRAINS = 95u;
// She raises this many workers whether there is food in store or not.
const FIRST_BROOD = 6u;
// With this many chambers, brood and food are kept apart.
const CHAMBERS_TO_SPARE = 2u;
const BEATS_TO_HOUSE_HUNT = 150u;
// She keeps this close to where she settled.
const SEAT_REACH = 5;
const BESIDE_THE_STORE = FULL_CUE - 40u;
const TOO_HUNGRY_TO_LAY = 55u * PERCENT;

fn is_founding() -> bool {
    let is_unfinished = ours.chambers == 0u || (is_queen() && ours.dug < FOUNDING_GRAINS);
    return can_dig() && ours.queens > 0u && ours.adults < FOUNDERS && is_unfinished;
}

// Level, firm, dry soil under open sky.
fn is_good_site() -> bool {
    const FLOOR = 7u << (3u * WINDOW + 1u);
    let margin = min(SITE_MARGIN, i32(grid.width) / 4);
    let is_firm = (near.liftable & ~near.loose & FLOOR) == FLOOR && !here.is_inside;
    return (is_firm || !can_dig()) && (here.water | near.food) == 0u && me.x >= margin && me.x < i32(grid.width) - margin;
}

// She paces about where she landed, and further the longer that she finds nothing.
fn pace_about(beats: u32) {
    let has_arrived = life.errand != STATE_BREED || steps_apart(goal_of(life) - my_cell()) <= ARMS_LENGTH;
    go(LEAD_GOAL);
    if has_arrived || one_in(dice(), BEATS_TO_PICK_A_SPOT) {
        let spot = vec2(within(dice(), YARD + i32(beats)), within(dice(), YARD)) - travelled();
        aim(LEAD_GOAL, select(spot, vec2(spot.x, 0), is_side_view()));
    }
}

fn find_a_home(beats: u32) {
    if has_colony_home() && beats < BEATS_TO_MAKE_DO {
        // Close by, she wanders until she touches it.
        aim(select(LEAD_GOAL, LEAD_WORK, near.home != 0u), colony_home() - my_cell());
    } else if beats > BEATS_TO_PICK_A_SPOT && me.state != STATE_FALL && (is_good_site() || beats > 2u * BEATS_TO_MAKE_DO) {
        go(LEAD_SETTLE);
    } else {
        pace_about(beats);
    }
}

fn is_crowded_by_food() -> bool {
    return ours.chambers >= CHAMBERS_TO_SPARE && (here.store_scent > BESIDE_THE_STORE || near.food != 0u);
}

fn to_seat() -> vec2i {
    return cell_at(life.seat) - my_cell();
}

fn should_move_house() -> bool {
    let has_somewhere_better = select(has_chambers(), is_crowded_by_food(), here.is_in_nest);
    let is_displaced = steps_apart(to_seat()) > 3 * SEAT_REACH;
    return here.water != 0u || is_displaced || (has_somewhere_better && beats_spent_on(STATE_BREED) > BEATS_TO_MAKE_DO);
}

fn look_for_a_nursery(beats: u32) {
    let has_headroom = (near.open & ROWS_ABOVE) == ROWS_ABOVE;
    let is_making_do = beats > BEATS_TO_HOUSE_HUNT;
    let is_ideal = here.is_in_chamber && has_headroom && (!is_crowded_by_food() || is_making_do);
    let is_camp = select(here.is_at_home && near.home == 0u, beats > 2u * BEATS_TO_MAKE_DO, has_chambers());
    if (is_ideal || is_camp) && here.is_on_floor && here.water == 0u {
        life.is_settled = 1u;
        life.seat = place_id(my_cell());
        life.waited = 0u;
        stay();
    } else if has_chambers() && is_making_do {
        go_to_nursery();
    } else if has_chambers() {
        go_in();
    } else {
        go(select(LEAD_HOME, LEAD_WORK, near.home != 0u));
    }
}

// Out of ONE: how fast she lays, for the food in store and the nurses that there are.
fn fertility() -> u32 {
    let adults = ours.adults;
    let brood = ours.brood;
    if life.hunger > TOO_HUNGRY_TO_LAY || brood >= FIRST_BROOD + adults / 2u {
        return 0u;
    }
    // At its fastest with half of the food that the colony wants.
    let wanted = food_wanted();
    let plenty = min(2u * (ours.stored + ours.pantry), wanted) * (ONE / 4u) / wanted * 4u;
    return select(plenty, ONE, adults + brood <= FIRST_BROOD);
}

fn ripe_egg() -> u32 {
    return settings.colony_egg_time * ONE;
}

// Colonies take turns, so that one egg is laid in a beat, and its id and its slot are never in doubt.
fn offer_egg() {
    if life.egg == ripe_egg() && ours.has_free_slot && (now.tick / TICKS_IN_A_BEAT) % COLONY_COUNT == colony {
        life.offer = OFFER_LAY;
        let wants_soldier = ours.adults >= FOUNDERS && happens(dice(), settings.colony_soldier_share);
        life.rider = select(CASTE_WORKER, CASTE_SOLDIER, wants_soldier);
    }
}

fn hold_court() {
    let is_seated = steps_apart(to_seat()) <= SEAT_REACH && (here.is_on_floor || steps_apart(to_seat()) <= 2);
    stay();
    if here.beggar.rank == RANK_DEPENDANT && can_feed_beggar() {
        aim(LEAD_GOAL, here.beggar.offset);
    } else if !is_seated {
        aim(LEAD_GOAL, to_seat());
    } else if one_in(dice(), BEATS_BETWEEN_POTTERS) {
        aim(LEAD_GOAL, to_seat() + vec2(within(dice(), SEAT_REACH), select(within(dice(), SEAT_REACH), 0, is_side_view())));
    }
    life.egg = min(life.egg + fertility() * TICKS_IN_A_BEAT, ripe_egg());
    if is_seated {
        offer_egg();
    }
}

fn breed() -> bool {
    if !is_queen() {
        return false;
    }
    if life.is_settled != 0u && should_move_house() {
        life.is_settled = 0u;
        life.waited = 0u;
    }
    let beats = beats_spent_on(STATE_BREED);
    let is_in_vain = beats > BEATS_TO_MAKE_DO * select(3u, 1u, ours.nest_area < SMALLEST_NEST);
    if life.is_settled != 0u {
        hold_court();
    } else if me.origin == ORIGIN_NONE && !here.is_in_nest {
        find_a_home(beats);
    } else if me.cargo == AIR && (life.is_founding == 0u || is_in_vain) {
        look_for_a_nursery(beats);
    }
    return true;
}
