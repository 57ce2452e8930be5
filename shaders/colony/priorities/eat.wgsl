// Priorities: see to hunger, thirst, tiredness and loneliness.
#import colony/body

const TICKS_TO_DRINK_WATER = 120u;
const TICKS_TO_DRINK_FROM_SOIL = 320u;
// Water further off than this is no better than the nest.
const NEARBY_WATER = 60;
const TICKS_TO_SLEEP_WELL = 700u;
const TICKS_TO_SLEEP_BADLY = 1500u;
const TICKS_TO_MINGLE = 120u;
const TICKS_TO_MINGLE_ALONE = 400u;
const BEATS_TO_LOOK_FOR_A_BED = 100u;

// With nothing laid by, it goes foraging, and eats what it finds. A queen who has workers waits to be fed.
fn eat() {
    life.wants_crumb = 1u;
    if ours.pantry > 0u && (ours.stored == 0u || !here.is_inside) {
        go(LEAD_HOME);
    } else if ours.stored > 0u {
        go_to_store();
    } else if life.is_settled != 0u && ours.adults > ours.queens {
        stay();
    }
}

fn remember_water() {
    if here.water != 0u {
        life.water = place_id(my_cell() + first_of(here.water)) + 1u;
    } else if steps_apart(to_water()) <= 2 {
        life.water = 0u;
    }
}

// The water, or else the damp soil, that it can drink from.
fn drinks_at_hand() -> u32 {
    return select(select(0u, near.damp & near.touchable, here.is_inside), here.water, here.water != 0u);
}

// A thirsty ant laps whatever it passes, even on another errand.
fn lap() {
    if drinks_at_hand() != 0u && includes(life.pressing, NEED_THIRST) {
        life.thirst = saturating_sub(life.thirst, select(hastened(TICKS_TO_DRINK_FROM_SOIL), hastened(TICKS_TO_DRINK_WATER), here.water != 0u));
    }
}

fn drink() {
    let has_nest = ours.nest_area >= SMALLEST_NEST;
    if drinks_at_hand() != 0u {
        aim(LEAD_STAY, first_of(drinks_at_hand()));
    } else if life.water != 0u && (!has_nest || (steps_apart(to_water()) < NEARBY_WATER && !here.is_inside)) {
        aim(LEAD_GOAL, to_water());
    } else if has_nest && life.critical == 0u {
        go_in();
    } else {
        eat();
    }
}

fn rest() {
    let has_room = here.is_in_chamber && here.crowd <= settings.dig_crowding / 2u;
    let will_do = life.critical != 0u || beats_spent_on(STATE_REST) > BEATS_TO_LOOK_FOR_A_BED || life.is_settled != 0u
        || (!has_chambers() && (here.is_at_home || here.is_in_nest || me.origin == ORIGIN_NONE));
    if was_asleep || (here.is_on_floor && (has_room || will_do) && me.state != STATE_FALL) {
        stay();
        life.fatigue = saturating_sub(life.fatigue, select(hastened(TICKS_TO_SLEEP_BADLY), hastened(TICKS_TO_SLEEP_WELL), has_room));
    } else {
        go_in();
    }
}

// The smell of home is a little company, or the last ant would never work again.
fn mingle() {
    let is_home_enough = here.is_in_nest || here.is_at_home || me.origin == ORIGIN_NONE;
    let comfort = select(hastened(TICKS_TO_MINGLE_ALONE) * u32(is_home_enough), hastened(TICKS_TO_MINGLE), here.crowd > 1u);
    life.loneliness = saturating_sub(life.loneliness, comfort);
    if here.crowd > 1u {
        stay();
    } else {
        go_in();
    }
}

// Mouth to mouth. A nestmate gets only what can easily be spared; a larva or a queen gets more.
fn can_feed_beggar() -> bool {
    let most_hunger = select(30u, 55u, here.beggar.rank == RANK_DEPENDANT) * PERCENT;
    let is_own_provider = !is_queen() || life.reserves > 0u || ours.adults == ours.queens;
    return here.beggar.rank != 0u && life.hunger < most_hunger && is_own_provider;
}

fn share_food() {
    if life.offer == OFFER_NONE && can_feed_beggar() && is_in_reach(here.beggar) {
        answer(here.beggar, OFFER_FEED);
    }
}
