// What a priority of colony life returns, and the ways to make one.
//
// Such a priority is a function from `Situation` to `Errand`. It may draw random numbers, but changes nothing else.
// ants/errand then steers the ant by its plan until the next slow tick, and colony/passes/apply carries out its offer.
#import colony/situation

struct Errand {
    // If it is false, the next priority is asked, and only `life` counts.
    applies: bool,
    // The stack fills this in with the priority that gave the errand.
    state: u32,
    // Whether to bite the foe that it has sighted.
    bites: bool,
    // The ant's life as it is to be, plan and offer included.
    life: Life,
}

// Leaves the decision to the next priority.
fn no_errand(ant: Situation) -> Errand {
    return Errand(false, STATE_WANDER, false, ant.life);
}

// `lead` is a LEAD_ constant, which says how the ant is to steer.
fn go(ant: Situation, lead: u32) -> Errand {
    var errand = no_errand(ant);
    errand.applies = true;
    errand.life.plan.lead = lead;
    return errand;
}

// The same for a lead that needs a goal.
fn aim(ant: Situation, lead: u32, offset: vec2i) -> Errand {
    var errand = go(ant, lead);
    errand.life.plan.goal = ant.cell + offset;
    return errand;
}

fn stay_put(ant: Situation) -> Errand {
    return aim(ant, LEAD_STAY, vec2(0));
}

// Into the nest, or home if there is none.
fn lead_in(ant: Situation) -> u32 {
    return select(LEAD_HOME, LEAD_INWARD, has_nest(ant.colony));
}

fn go_in(ant: Situation) -> Errand {
    return go(ant, lead_in(ant));
}

fn go_to_nursery(ant: Situation) -> Errand {
    return go(ant, select(lead_in(ant), LEAD_NURSERY, ant.brood_scent > 0u));
}

fn go_to_store(ant: Situation) -> Errand {
    return go(ant, select(lead_in(ant), LEAD_STORE, ant.store_scent > 0u));
}

// Goes to the stray that it has sighted, and offers to lift it once it is in reach.
fn fetch_stray(ant: Situation) -> Errand {
    var errand = aim(ant, LEAD_GOAL, ant.others.stray.offset);
    if is_in_reach(ant.others.stray) {
        errand.life.offer = OFFER_LIFT;
        errand.life.offered_to = ant.others.stray.offset;
    }
    return errand;
}

// With nothing laid by, it goes foraging, and eats what it finds. A queen who has workers waits to be fed.
fn go_for_a_meal(ant: Situation) -> Errand {
    var errand = go(ant, LEAD_WORK);
    if ant.colony.pantry > 0u && (ant.colony.stored == 0u || !ant.is_inside) {
        errand = go(ant, LEAD_HOME);
    } else if ant.colony.stored > 0u {
        errand = go_to_store(ant);
    } else if ant.life.is_settled && ant.colony.adults > ant.colony.queens {
        errand = stay_put(ant);
    }
    errand.life.plan.wants_crumb = true;
    return errand;
}
