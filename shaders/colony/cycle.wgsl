// Part of colony/passes/apply: growing up, dying and decaying.
#import storage/ledger
#import terrain/temperature
#import colony/ageing

var<private> me: Ant;
var<private> life: Life;

// A hungrier larva stops growing.
const STUNTING_HUNGER = 60u * PERCENT;
const TICKS_TO_DECAY = 3600u;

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
    let is_chilled = HAS_SKY && !happens(tick_hash(me.id, 2u), vigour_at(cell_of(me)));
    life.age += select(SLOW_TICK_PERIOD, 0u, is_stunted || is_chilled);
    life.wounds = mended_or_starved(life);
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
        note_for_colony(COLONY_BIRTHS);
    } else if life.age >= ticks {
        enter_phase(me.phase + 1u);
    }
}

fn survive(bites: u32) {
    life.wounds = more(life.wounds, bites);
    me.is_old = u32(has_grown_old(me, life));
    // One that is lifting something has no slot to put it in until the next beat.
    if !is_dying(me, life) || life.offer == OFFER_LIFT {
        return;
    }
    note_for_colony(COLONY_DEATHS);
    if life.wounds == UTMOST {
        let violence = select(COLONY_KILLED, COLONY_DROWNED, life.is_submerged != 0u);
        note_for_colony(select(COLONY_STARVED, violence, max(life.hunger, life.thirst) < UTMOST));
    }
    enter_phase(PHASE_DEAD);
    life.is_settled = 0u;
}

fn decay() {
    life.age = min(life.age + SLOW_TICK_PERIOD, TICKS_TO_DECAY);
    if life.age == TICKS_TO_DECAY && me.cargo == AIR {
        enter_phase(PHASE_GONE);
    }
}

fn pass_time(bites: u32) {
    if is_adult(me) {
        survive(bites);
    } else if is_brood(me.phase) {
        grow();
    } else if me.phase == PHASE_DEAD {
        decay();
    }
}
