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

alias ErrandPtr = ptr<function, Errand>;

// Leaves the decision to the next priority.
fn no_errand(ant: Situation) -> Errand {
    return Errand(false, STATE_WANDER, false, ant.life);
}

// These fill in an errand, and make it apply. `lead` is a LEAD_ constant, which says how the ant is to steer.
fn go(errand: ErrandPtr, lead: u32) {
    errand.applies = true;
    errand.life.plan.lead = lead;
}

fn aim(errand: ErrandPtr, lead: u32, goal: vec2i) {
    go(errand, lead);
    errand.life.plan.goal = goal;
}

// Into the nest, or home if there is none.
fn lead_in(ant: Situation) -> u32 {
    return select(LEAD_HOME, LEAD_INWARD, has_nest(ant.totals));
}

fn go_in(errand: ErrandPtr, ant: Situation) {
    go(errand, lead_in(ant));
}

fn go_to_nursery(errand: ErrandPtr, ant: Situation) {
    go(errand, select(lead_in(ant), LEAD_NURSERY, ant.brood_scent > 0u));
}

fn go_to_store(errand: ErrandPtr, ant: Situation) {
    go(errand, select(lead_in(ant), LEAD_STORE, ant.store_scent > 0u));
}

// Goes to the stray that it has sighted, and offers to lift it once it is in reach.
fn fetch_stray(errand: ErrandPtr, ant: Situation) {
    aim(errand, LEAD_GOAL, ant.cell + ant.others.stray.offset);
    if is_in_reach(ant.others.stray) {
        errand.life.offer = OFFER_LIFT;
        errand.life.offered_to = ant.others.stray.offset;
    }
}

// With nothing laid by, it goes foraging, and eats what it finds. A queen who has workers waits to be fed.
fn go_for_a_meal(errand: ErrandPtr, ant: Situation) {
    errand.applies = true;
    if ant.totals.pantry > 0u && (ant.totals.stored == 0u || !ant.is_inside) {
        go(errand, LEAD_HOME);
    } else if ant.totals.stored > 0u {
        go_to_store(errand, ant);
    } else if ant.life.is_settled && ant.totals.adults > ant.totals.queens {
        aim(errand, LEAD_STAY, ant.cell);
    }
    errand.life.plan.wants_crumb = true;
}
