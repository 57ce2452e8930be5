// Growing up, dying and decaying. colony/passes/apply calls this for each ant that may be changing.
#import ants/ant
#import colony/ageing
#import storage/ledger
#import terrain/temperature

fn enter_phase(ant: ptr<function, Ant>, life: ptr<function, Life>, phase: u32) {
    ant.phase = phase;
    life.age = 0u;
}

// A larva takes half of the brood's time, and an egg and a pupa a quarter each.
fn grow(ant: ptr<function, Ant>, life: ptr<function, Life>, tally: ptr<function, Tally>) {
    let is_larva = ant.phase == PHASE_LARVA;
    let ticks = settings.colony_brood_time >> (2u - u32(is_larva));
    let is_stunted = is_larva && life.hunger > STUNTING_HUNGER;
    if is_larva {
        let appetite = per_slow_tick(ticks) * min(settings.colony_needs, ONE) / ONE;
        life.hunger = capped_sum(life.hunger, select(appetite, per_slow_tick(TICKS_TO_STARVE), is_stunted));
    }
    let is_chilled = HAS_SKY && !happens(tick_hash(ant.id, 2u), vigour_at(ant.cell));
    life.age += select(SLOW_TICK_PERIOD, 0u, is_stunted || is_chilled);
    life.wounds = mended_or_starved(*life);
    if life.wounds == UTMOST {
        enter_phase(ant, life, PHASE_GONE);
    } else if life.age >= ticks && ant.phase == PHASE_PUPA {
        ant.phase = PHASE_ADULT;
        let hunger = life.hunger;
        *life = Life();
        life.hunger = hunger;
        life.has_begun = true;
        life.plan.job = JOB_NURSE;
        life.plan.errand = STATE_WANDER;
        add_to_tally(tally, colony_total(COLONY_BIRTHS));
    } else if life.age >= ticks {
        enter_phase(ant, life, ant.phase + 1u);
    }
}

fn survive(ant: ptr<function, Ant>, life: ptr<function, Life>, tally: ptr<function, Tally>, bites: u32) {
    life.wounds = capped_sum(life.wounds, bites);
    ant.is_old = has_grown_old(*ant, *life);
    // One that is lifting something has no slot to put it in until the next slow tick.
    if !is_dying(*ant, *life) || life.offer == OFFER_LIFT {
        return;
    }
    add_to_tally(tally, colony_total(COLONY_DEATHS));
    if life.wounds == UTMOST {
        let violence = select(COLONY_KILLED, COLONY_DROWNED, life.is_submerged);
        add_to_tally(tally, colony_total(select(COLONY_STARVED, violence, max(life.hunger, life.thirst) < UTMOST)));
    }
    enter_phase(ant, life, PHASE_DEAD);
    life.is_settled = false;
}

fn pass_time(ant: ptr<function, Ant>, life: ptr<function, Life>, tally: ptr<function, Tally>, bites: u32) {
    if is_adult(*ant) {
        survive(ant, life, tally, bites);
    } else if is_brood(ant.phase) {
        grow(ant, life, tally);
    } else if ant.phase == PHASE_DEAD {
        life.age = min(life.age + SLOW_TICK_PERIOD, TICKS_TO_DECAY);
        if life.age == TICKS_TO_DECAY && ant.cargo == AIR {
            enter_phase(ant, life, PHASE_GONE);
        }
    }
}
