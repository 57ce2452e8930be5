// Questions about what an ant remembers, and the changes to it that several files make.
#import ants/tuning

// The value of `nearest_exit` before the ant has measured any way out on this trip.
const NO_EXIT = 0xffffu / 8u;

// From now on it counts its steps from the cell at `offset`.
fn with_origin(memory: Memory, origin: u32, offset: vec2i) -> Memory {
    var changed = memory;
    changed.origin = origin;
    changed.travelled = -offset;
    return changed;
}

fn with_food_at(memory: Memory, cell: vec2i) -> Memory {
    var changed = memory;
    changed.knows_food = true;
    changed.food = cell;
    return changed;
}

fn forget_stalls(memory: Memory) -> Memory {
    var changed = memory;
    changed.strides = 0u;
    changed.stalls = 0u;
    changed.roaming = 0u;
    return changed;
}

// Whether its origin is a home so small that the entrance is right under it.
fn is_home_the_door(memory: Memory) -> bool {
    return memory.origin == ORIGIN_HOME && !memory.digs_elsewhere;
}

fn is_laying_repellent(memory: Memory) -> bool {
    return memory.scent == SCENT_REPELLENT && memory.scent_left > 0u;
}

// Whether it has stalled again and again, and is still roaming to get free.
fn is_stuck(memory: Memory) -> bool {
    return memory.stalls >= STALLS_WHEN_STUCK && memory.roaming > 0u;
}

// Whether the ant should leave its legs to the priorities that can dig a way through.
fn is_blocked(memory: Memory) -> bool {
    return memory.is_shut_in || memory.is_shut_out || is_stuck(memory);
}

// Whether the nest is hemmed in, by rock or by the world's edge, and it is time to try somewhere else.
fn is_giving_up_digging(memory: Memory) -> bool {
    return memory.fruitless == MOST_FRUITLESS;
}

// How far to carry spoil to clear a crater that reaches down to the origin.
fn haul_past_rim(memory: Memory) -> u32 {
    return min(u32(abs(memory.travelled.y)), DEEPEST_CRATER) + CLEAR_OF_THE_RIM;
}
