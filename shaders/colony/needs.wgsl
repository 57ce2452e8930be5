// How needs grow, and when they press. Each runs from zero, when it is met, to UTMOST.
#import storage/scent

const PERCENT = UTMOST / 100u;

// Ticks from met to utmost for an ant that walks with empty jaws: hunger, thirst, energy, company.
const TICKS_TO_UTMOST = vec4(18000u, 11000u, 12000u, 3000u);
// A need starts to press at one level and stops at a lower, so that nobody dithers.
const STARTS = vec4(60u, 60u, 60u, 70u) * PERCENT;
const STOPS = vec4(25u, 15u, 5u, 20u) * PERCENT;
const STARTS_CRITICAL = 90u * PERCENT;
const STOPS_CRITICAL = 70u * PERCENT;
// Nurses keep some food in the crop to give away.
const NURSE_GETS_HUNGRY = 45u * PERCENT;

// What a crumb does for hunger and for thirst, and what one ant passes to another.
const CRUMB = 45u * PERCENT;
const CRUMB_JUICE = 25u * PERCENT;
const MOUTHFUL = 15u * PERCENT;
const DEPENDANT_BEGS = 25u * PERCENT;

fn needs_of(life: Life) -> vec4u {
    return vec4(life.hunger, life.thirst, life.fatigue, life.loneliness);
}

fn as_bits(needs: vec4<bool>) -> u32 {
    return dot(vec4u(needs), vec4(1u, 2u, 4u, 8u));
}

fn includes(needs: u32, need: u32) -> bool {
    return ((needs >> need) & 1u) != 0u;
}

fn more(level: u32, rise: u32) -> u32 {
    return min(level + rise, UTMOST);
}

// How far something that takes `ticks` to reach UTMOST gets in a beat.
fn each_beat(ticks: u32) -> u32 {
    return UTMOST * SLOW_TICK_PERIOD / ticks;
}

// The same for what has to keep up with however fast needs grow.
fn hastened(ticks: u32) -> u32 {
    return each_beat(ticks) * max(settings.colony_needs, ONE) / ONE;
}
