// How one ant differs from another. Traits are not stored: each is a hash of the seed and the ant's id.
#import ants/tuning
#import colony/current
#import lib/hash

// The purposes of those hashes.
const TRAIT_STRIDE = 1u;
const TRAIT_BOUT = 2u;
const TRAIT_RESTLESSNESS = 3u;
const TRAIT_ZEAL = 4u;
const TRAIT_COURAGE = 5u;
const TRAIT_CASTE = 6u;
const TRAIT_LONGEVITY = 7u;
const TRAIT_START = 8u;
// This one is of a whole colony.
const TRAIT_MIDDEN = 9u;
const TRAIT_HARDINESS = 10u;
// The number of the bout is added to this one, so it comes last.
const TRAIT_JOB = 16u;

// Out of ONE. It is about a half, and further from that the higher `ants.personality` is.
fn temperament(id: u32, which: u32) -> u32 {
    return u32(i32(ONE) / 2 + within(seed_hash(id, which), i32(settings.ants_personality) / 2));
}

// Out of ONE: how long an ant keeps at its work as the nest, or the store, nears the size that is wanted.
fn zeal(id: u32) -> u32 {
    return below(seed_hash(id, TRAIT_ZEAL), ONE);
}

// Out of ONE: how much an ant strays from a straight course.
fn restlessness(id: u32) -> i32 {
    return i32(settings.ants_turning * (ONE / 2u + temperament(id, TRAIT_RESTLESSNESS)) / ONE);
}

// The random bits that pick an ant's job. Lifelong ones step by the golden ratio, so that even a handful of ants has
// each job. The rest are drawn afresh for each bout.
fn job_leaning(id: u32) -> u32 {
    let bout = seed_hash(id, TRAIT_JOB + (now.tick + seed_hash(id, TRAIT_BOUT) % BOUT_TICKS) / BOUT_TICKS);
    return select(scramble(bout), id * GOLDEN_RATIO, happens(bout, settings.ants_personality));
}

// Scouts search far and wide, and recruits keep near home until they smell a trail. Diggers and rovers ignore trails.
// `foragers` is the share of the colony that does not dig.
fn job_for(leaning: u32, foragers: u32) -> u32 {
    if !IS_SIDE_VIEW {
        return select(JOB_ROVER, JOB_SCOUT, happens(leaning, ONE - ROVER_SHARE));
    }
    let searchers = foragers * SEARCHER_SHARE / ONE;
    if happens(leaning, searchers) {
        return select(JOB_ROVER, JOB_SCOUT, happens(leaning, searchers * SCOUT_SHARE_OF_SEARCHERS / ONE));
    }
    return select(JOB_DIGGER, JOB_RECRUIT, happens(leaning, foragers) || !can_dig());
}
