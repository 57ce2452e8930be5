// How one ant differs from another all its life. Each trait is out of ONE.
#import lib/random

// What an ant's lifelong chance is for.
const TRAIT_STRIDE = 1u;
const TRAIT_BOUT = 2u;
const TRAIT_RESTLESSNESS = 3u;
const TRAIT_ZEAL = 4u;
const TRAIT_COURAGE = 5u;
const TRAIT_CASTE = 6u;
const TRAIT_LONGEVITY = 7u;
const TRAIT_START = 8u;
const TRAIT_HARDINESS = 10u;
// Of a colony.
const TRAIT_MIDDEN = 9u;
const TRAIT_JOB = 16u;

// About a half, and further from it the more that ants differ.
fn temperament(id: u32, which: u32) -> u32 {
    return u32(i32(ONE) / 2 + within(seed_hash(id, which), i32(settings.ants_personality) / 2));
}

// How long an ant keeps at its work as the nest, or the store, nears the size that is wanted.
fn zeal(id: u32) -> u32 {
    return below(seed_hash(id, TRAIT_ZEAL), ONE);
}
