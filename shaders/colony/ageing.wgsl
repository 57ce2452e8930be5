// Growing old, starving, drowning and healing.
#import ants/traits
#import colony/needs

const TICKS_TO_STARVE = 3500u;
const TICKS_TO_DROWN = 700u;
const TICKS_TO_HEAL = 6000u;
const OLDEST = 0xffffffu;

// The wounds after one more beat.
fn mended_or_starved(life: Life) -> u32 {
    if max(life.hunger, life.thirst) == UTMOST {
        return more(life.wounds, hastened(TICKS_TO_STARVE));
    }
    return saturating_sub(life.wounds, each_beat(TICKS_TO_HEAL) * u32(life.wounds < UTMOST));
}

fn has_grown_old(ant: Ant, life: Life) -> bool {
    return ant.caste != CASTE_QUEEN && 2u * life.age >= settings.colony_lifespan;
}

// Each lives from three quarters to five quarters of the usual time.
fn is_dying(ant: Ant, life: Life) -> bool {
    let lifespan = settings.colony_lifespan / 4u * (3u * ONE / 4u + below(seed_hash(ant.id, TRAIT_LONGEVITY), ONE / 2u)) / (ONE / 4u);
    return life.wounds == UTMOST || (ant.caste != CASTE_QUEEN && life.age >= lifespan);
}
