// How ants differ from one another, for life or for a while.
#import sim/brain/self

var<private> job: u32;

// How long an ant keeps to a job before it may try the other.
const BOUT_TICKS = 4096u;

// What an ant's lifelong chance is for.
const TRAIT_STRIDE = 1u;
const TRAIT_BOUT = 2u;
const TRAIT_RESTLESSNESS = 3u;
const TRAIT_ZEAL = 4u;
const TRAIT_JOB = 16u;

// Whether the ant has walked far enough by now to reach the next cell.
fn is_my_stride() -> bool {
    return (innate(me.id, TRAIT_STRIDE) + now.distance_walked) % ONE + now.pace >= ONE;
}

// Scouts search far and wide. Recruits keep near home until they smell a trail. Diggers ignore trails,
// and so do a few rovers, or endless food would leave nobody to find anything new.
const SCOUT = 0u;
const RECRUIT = 1u;
const DIGGER = 2u;
const ROVER = 3u;
const ROVER_SHARE = ONE / 12u;
// Of those that do not dig, out of ONE.
const SCOUT_SHARE = ONE * 2u / 5u;

// Lifelong leanings step by the golden ratio, so that even a handful of ants has each kind.
fn choose_job() -> u32 {
    let bout = innate(me.id, TRAIT_JOB + (now.tick + innate(me.id, TRAIT_BOUT) % BOUT_TICKS) / BOUT_TICKS);
    let leaning = select(scramble(bout), me.id * 0x9e3779b9u, happens(bout, settings.ants_personality));
    let foragers = ONE - settings.ants_digger_share;
    if !is_side_view() {
        return select(ROVER, SCOUT, happens(leaning, ONE - ROVER_SHARE));
    }
    if happens(leaning, foragers * SCOUT_SHARE / ONE) {
        return select(ROVER, SCOUT, happens(leaning, foragers * SCOUT_SHARE / ONE * 3u / 4u));
    }
    return select(DIGGER, RECRUIT, happens(leaning, foragers) || !can_dig());
}

fn is_digger() -> bool {
    return job == DIGGER;
}

// How much this ant strays, out of ONE.
fn restlessness() -> i32 {
    let quirk = within(innate(me.id, TRAIT_RESTLESSNESS), i32(settings.ants_personality) / 2);
    return i32(settings.ants_turning) * (i32(ONE) + quirk) / i32(ONE);
}
