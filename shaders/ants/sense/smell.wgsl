// Smelling: which way a scent grows stronger.
#import ants/sense/place
#import ants/sense/senses

// The scent that it takes to lay a trail of some length. `saving` is `Senses.scent_saving`.
fn trail_cost(saving: u32, scent: u32, length: u32) -> u32 {
    return length * (ONE - select(0u, saving, scent <= SCENT_FOOD || scent == SCENT_REPELLENT)) / ONE;
}

struct Gradient {
    // The step to the strongest mark, or zero if that is underfoot.
    uphill: vec2i,
    strength: u32,
    scent: u32,
}

fn leads_on(gradient: Gradient) -> bool {
    return any(gradient.uphill != vec2(0));
}

// Finds the strongest mark underfoot or a step away, allowing for the length of the step.
fn sniff(ant: Senses, scent: u32, underfoot: u32) -> Gradient {
    if settings.scent_enabled == 0u {
        return Gradient();
    }
    var gradient = Gradient(vec2(0), underfoot, scent);
    var best_worth = 0u;
    // Most of a search is over ground with no food scent, where it is enough to sniff about now and then.
    let is_idle = scent == SCENT_FOOD && underfoot == 0u && !ant.is_feeling;
    for (var left = select(ant.near.walkable, 0u, is_idle); left != 0u; left &= left - 1u) {
        let step = first_of(left);
        let strength = scent_in(scent, ant.cell + step);
        // A little chance breaks ties, or the first in reading order would always win.
        let worth = strength + 2u * ONE - trail_cost(ant.scent_saving, scent, step_cost(step)) + ((rng_state >> firstTrailingBit(left)) & 7u);
        if strength > underfoot && worth > best_worth {
            gradient = Gradient(step, strength, scent);
            best_worth = worth;
        }
    }
    return gradient;
}
