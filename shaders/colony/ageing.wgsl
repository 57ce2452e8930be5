// Growing old, starving and healing.
#import ants/traits
#import colony/needs
#import lib/math

// Gives the wounds after one more slow tick.
fn mended_or_starved(life: Life) -> u32 {
    if max(life.hunger, life.thirst) == UTMOST {
        return capped_sum(life.wounds, hastened(TICKS_TO_STARVE));
    }
    return saturating_sub(life.wounds, per_slow_tick(TICKS_TO_HEAL) * u32(life.wounds < UTMOST));
}

fn has_grown_old(ant: Ant, life: Life) -> bool {
    return ant.caste != CASTE_QUEEN && 2u * life.age >= settings.colony_lifespan;
}

// Each lives from three quarters to five quarters of the usual time.
fn is_dying(ant: Ant, life: Life) -> bool {
    let lifespan = settings.colony_lifespan / 4u * (3u * ONE / 4u + below(seed_hash(ant.id, TRAIT_LONGEVITY), ONE / 2u)) / (ONE / 4u);
    return life.wounds == UTMOST || (ant.caste != CASTE_QUEEN && life.age >= lifespan);
}
