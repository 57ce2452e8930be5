// The hashes behind all random numbers. Each is a hash of the seed, the tick, who draws it and what for, so none depends on thread order.

// 2^32 over the golden ratio. Its multiples are spread evenly over all 32-bit numbers.
const GOLDEN_RATIO = 0x9e3779b9u;

fn scramble(value: u32) -> u32 {
    var bits = (value ^ (value >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16u);
}

fn hash(first: u32, second: u32) -> u32 {
    return scramble(scramble(first) + second * GOLDEN_RATIO);
}

// Gives 32 bits that differ at each tick. `now.salt` is a hash of the seed and the tick.
fn tick_hash(who: u32, purpose: u32) -> u32 {
    return hash(who + now.salt, purpose);
}

// Gives 32 bits that are the same at every tick.
fn seed_hash(who: u32, purpose: u32) -> u32 {
    return hash(who + scramble(settings.world_seed), purpose);
}

// Turns random bits into a number from 0 to `limit - 1`. The limit is at most 65536.
fn below(bits: u32, limit: u32) -> u32 {
    return ((bits >> 16u) * limit) >> 16u;
}

// Turns random bits into a number from -reach to reach.
fn within(bits: u32, reach: i32) -> i32 {
    return i32(below(bits, u32(2 * reach + 1))) - reach;
}

fn one_in(bits: u32, tries: u32) -> bool {
    return below(bits, min(tries, 65536u)) == 0u;
}

// True with a chance of `fraction`, out of ONE.
fn happens(bits: u32, fraction: u32) -> bool {
    return below(bits, ONE) < fraction;
}

fn random_sign(bits: u32) -> i32 {
    return i32(bits & 2u) - 1;
}

// A cell's coordinates in one word, which also serves as the `who` of a random number.
fn place_id(cell: vec2i) -> u32 {
    return (u32(cell.y) << 16u) + u32(cell.x);
}

fn cell_at(place: u32) -> vec2i {
    return vec2i(vec2(place & 0xffffu, place >> 16u));
}
