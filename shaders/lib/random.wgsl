// Chance, as a hash of (seed, tick, who, purpose), so that no result depends on thread order.

fn scramble(value: u32) -> u32 {
    var bits = (value ^ (value >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16u);
}

fn hash(first: u32, second: u32) -> u32 {
    return scramble(scramble(first) + second * 0x9e3779b9u);
}

// 32 fresh bits each tick. `now.salt` stands for the seed and the tick.
fn tick_hash(who: u32, purpose: u32) -> u32 {
    return hash(who + now.salt, purpose);
}

// The same 32 bits at every tick.
fn seed_hash(who: u32, purpose: u32) -> u32 {
    return hash(who + scramble(settings.world_seed), purpose);
}

// A number from 0 up to `limit`, which is at most 65536 and is never reached.
fn below(bits: u32, limit: u32) -> u32 {
    return ((bits >> 16u) * limit) >> 16u;
}

// A number from -reach to reach.
fn within(bits: u32, reach: i32) -> i32 {
    return i32(below(bits, u32(2 * reach + 1))) - reach;
}

fn one_in(bits: u32, tries: u32) -> bool {
    return below(bits, min(tries, 65536u)) == 0u;
}

// `fraction` is out of ONE.
fn happens(bits: u32, fraction: u32) -> bool {
    return below(bits, ONE) < fraction;
}

fn random_sign(bits: u32) -> i32 {
    return i32(bits & 2u) - 1;
}

fn cell_at(place: u32) -> vec2i {
    return vec2i(vec2(place & 0xffffu, place >> 16u));
}

fn place_id(cell: vec2i) -> u32 {
    return (u32(cell.y) << 16u) + u32(cell.x);
}
