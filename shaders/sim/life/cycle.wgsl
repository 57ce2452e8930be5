// Part of sim/live: growing up, growing old, dying and decaying.
#import shared/ledger
#import shared/traits
#import sim/life/needs

var<private> me: Ant;
var<private> life: Life;

// A hungrier larva stops growing.
const STUNTING_HUNGER = 60u * PERCENT;
const TICKS_TO_STARVE = 3500u;
const TICKS_TO_HEAL = 6000u;
const TICKS_TO_DECAY = 3600u;
const OLDEST = 0xffffffu;

fn enter_phase(phase: u32) {
    me.phase = phase;
    life.age = 0u;
}

// A larva takes half of the brood's time, and an egg and a pupa a quarter each.
fn grow() {
    let is_larva = me.phase == PHASE_LARVA;
    let ticks = settings.colony_brood_time >> (2u - u32(is_larva));
    let is_stunted = is_larva && life.hunger > STUNTING_HUNGER;
    if is_larva {
        let appetite = each_beat(ticks) * min(settings.colony_needs, ONE) / ONE;
        life.hunger = more(life.hunger, select(appetite, each_beat(TICKS_TO_STARVE), is_stunted));
    }
    life.age += select(TICKS_IN_A_BEAT, 0u, is_stunted);
    if life.wounds == UTMOST {
        enter_phase(PHASE_GONE);
    } else if life.age >= ticks && me.phase == PHASE_PUPA {
        enter_phase(PHASE_ADULT);
        let hunger = life.hunger;
        life = Life();
        life.hunger = hunger;
        life.has_begun = 1u;
        life.job = JOB_NURSE;
        life.errand = STATE_WANDER;
        count_for_colony(COLONY_BIRTHS);
    } else if life.age >= ticks {
        enter_phase(me.phase + 1u);
    }
}

fn lifespan() -> u32 {
    return settings.colony_lifespan / 4u * ((3u * ONE + 2u * below(innate(me.id, TRAIT_LONGEVITY), ONE)) / 4u) / (ONE / 4u);
}

fn grow_old(is_bitten: bool) {
    life.age = min(life.age + TICKS_IN_A_BEAT, OLDEST);
    let is_mortal = me.caste != CASTE_QUEEN;
    me.is_old = u32(is_mortal && 2u * life.age >= settings.colony_lifespan);
    // One that is lifting something has no slot to put it in until the next beat.
    if (life.wounds < UTMOST && !(is_mortal && life.age >= lifespan())) || life.offer == OFFER_LIFT {
        return;
    }
    count_for_colony(COLONY_DEATHS);
    if life.wounds == UTMOST {
        count_for_colony(select(COLONY_STARVED, COLONY_KILLED, is_bitten));
    }
    enter_phase(PHASE_DEAD);
    life.is_settled = 0u;
}

fn decay() {
    life.age = min(life.age + TICKS_IN_A_BEAT, TICKS_TO_DECAY);
    if life.age == TICKS_TO_DECAY && me.cargo == AIR {
        enter_phase(PHASE_GONE);
    }
}

fn pass_time(bites: u32) {
    let is_starving = max(life.hunger, life.thirst) == UTMOST;
    let harm = select(0u, each_beat(TICKS_TO_STARVE) * max(settings.colony_needs, ONE) / ONE, is_starving) + bites;
    life.wounds = select(more(life.wounds, harm), minus(life.wounds, each_beat(TICKS_TO_HEAL)), harm == 0u && life.wounds < UTMOST);
    if is_adult(me) {
        grow_old(bites > 0u);
    } else if is_brood(me.phase) {
        grow();
    } else if me.phase == PHASE_DEAD {
        decay();
    }
}
