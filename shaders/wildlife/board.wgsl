// The message board of wildlife, which is the `wild` buffer, and is cleared at each slow tick. No creature reads
// another's record, or an ant's: it reads what they have published here.
//
// WILD_* are its parts, after which comes a sighting for each block of cells. Every entry has one writer, or is a
// maximum, a sum or a set of bits. Thread order decides only the order of the blows, and an ant is hit by any or by
// none.
#import lib/hash
#import lib/vector
#import storage/scent

// A creature's place is followed by this, above the low bits of its id.
const IS_THERE = 1u << 16u;
const IS_FLOWER = 1u << 17u;

// A blow's place is followed by its reach, or for a bite by the sighting of its victim, which is greater.
const LONGEST_REACH = 255u;

fn sighting_index(cell: vec2i) -> u32 {
    return WILD_WORDS + block_index(cell);
}

// From the top: a set bit, 16 bits of id, whether it is in the nest, its velocity in quarters, and its place in the
// block.
fn sighting_of(ant: Ant, is_inside: bool) -> u32 {
    let heading = ant.memory.heading * i32(any(ant.memory.last_stride != vec2(0)));
    let velocity = vec2u((heading * 8 + sign(heading) * steps_apart(heading)) / max(2 * steps_apart(heading), 1) + 4);
    let place = vec2u(ant.cell) % CROWD_BLOCK;
    return (1u << 31u) | ((scramble(ant.id) << 16u) >> 1u) | (u32(is_inside) << 14u) | (velocity.y << 10u) | (velocity.x << 6u) | (place.y << 3u) | place.x;
}

fn is_same_ant(first: u32, second: u32) -> bool {
    return ((first ^ second) & 0xffff803fu) == 0u;
}

fn is_sighted_inside(sighting: u32) -> bool {
    return (sighting & (1u << 14u)) != 0u;
}

fn sighted_velocity(sighting: u32) -> vec2i {
    return vec2i((vec2(sighting) >> vec2(6u, 10u)) & vec2(15u)) - 4;
}
