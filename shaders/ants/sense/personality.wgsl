// How ants differ from one another, for life or for a while.
#import ants/traits
#import terrain/temperature
#import ants/intent

var<private> job: u32;

// How long an ant keeps to a job before it may try the other.
const BOUT_TICKS = 4096u;

// Whether the ant has walked far enough by now to reach the next cell.
fn is_my_stride() -> bool {
    // The strides that the cold takes away are evenly spread.
    let is_warm_enough = !HAS_SKY || happens((now.tick + now.round * 21u + me.id) * 0x9e3779b9u, vigour_at(my_cell()));
    return is_warm_enough && (seed_hash(me.id, TRAIT_STRIDE) + now.distance_walked) % ONE + now.pace >= ONE;
}

// Scouts search far and wide. Recruits keep near home until they smell a trail. Diggers ignore trails,
// and so do a few rovers, or endless food would leave nobody to find anything new.
const ROVER_SHARE = ONE / 12u;
// Of those that do not dig, out of ONE.
const SCOUT_SHARE = ONE * 2u / 5u;

// Lifelong leanings step by the golden ratio, so that even a handful of ants has each kind.
fn leaning() -> u32 {
    let bout = seed_hash(me.id, TRAIT_JOB + (now.tick + seed_hash(me.id, TRAIT_BOUT) % BOUT_TICKS) / BOUT_TICKS);
    return select(scramble(bout), me.id * 0x9e3779b9u, happens(bout, settings.ants_personality));
}

// `foragers` is their share of the colony, out of ONE.
fn job_for(leaning: u32, foragers: u32) -> u32 {
    if !is_side_view() {
        return select(JOB_ROVER, JOB_SCOUT, happens(leaning, ONE - ROVER_SHARE));
    }
    if happens(leaning, foragers * SCOUT_SHARE / ONE) {
        return select(JOB_ROVER, JOB_SCOUT, happens(leaning, foragers * SCOUT_SHARE / ONE * 3u / 4u));
    }
    return select(JOB_DIGGER, JOB_RECRUIT, happens(leaning, foragers) || !can_dig());
}

fn choose_job() -> u32 {
    if is_life_on() {
        return select(life.job, JOB_SCOUT, wants_crumb());
    }
    return job_for(leaning(), ONE - settings.ants_digger_share);
}

fn is_digger() -> bool {
    return job == JOB_DIGGER;
}

// How much this ant strays, out of ONE.
fn restlessness() -> i32 {
    return i32(settings.ants_turning * (ONE / 2u + temperament(me.id, TRAIT_RESTLESSNESS)) / ONE);
}
