// Finds the ants and creatures near an ant, from the messages that they have posted on colony/board.
#import ants/sense/surroundings
#import colony/board
#import lib/vector

// The nearest message of one kind.
struct Sighting {
    // It is zero if there is none.
    rank: u32,
    offset: vec2i,
}

struct Neighbours {
    beggar: Sighting,
    // Brood or a corpse that wants carrying.
    stray: Sighting,
    foe: Sighting,
    // Whether there is a foe, in sight or not.
    is_foe_about: bool,
}

// Whose messages to heed.
const OURS = 1u;
const THEIRS = 2u;

// Higher ranks come first, and then the nearer.
fn better(ant: Ant, so_far: Sighting, entry: u32, block: vec2i, whose: u32) -> Sighting {
    let message = read_board(entry, block);
    let cell = (block & vec2(-i32(CROWD_BLOCK))) + vec2i(vec2(message, message >> 3u) % CROWD_BLOCK);
    let seen = Sighting(message >> RANK_SHIFT, cell - ant.cell);
    let is_relevant = (select(THEIRS, OURS, ((message >> 6u) & COLONY_BITS) == colony) & whose) != 0u && message != message_of(ant, seen.rank);
    let is_nearer = seen.rank == so_far.rank && steps_apart(seen.offset) < steps_apart(so_far.offset);
    if is_relevant && (seen.rank > so_far.rank || is_nearer) {
        return seen;
    }
    return so_far;
}

// Only the first two steps toward it are looked at, which is all the way to anything in reach.
fn if_in_sight(seen: Sighting, open: u32) -> Sighting {
    let third = (clamp(seen.offset, vec2(-ARMS_LENGTH), vec2(ARMS_LENGTH)) * 11 + 16) >> vec2(5u);
    let way = only(third) | only(clamp(seen.offset, vec2(-ARMS_LENGTH), vec2(ARMS_LENGTH)) - third);
    // From the side, it can see over a grain.
    let clear = open | select(0u, open << WINDOW, IS_SIDE_VIEW);
    return Sighting(select(0u, seen.rank, (way & ~clear) == 0u || steps_apart(seen.offset) <= 1), seen.offset);
}

// Reads the boards of the four nearest blocks. `open` is the open cells around the ant.
fn find_neighbours(ant: Ant, open: u32, news: u32) -> Neighbours {
    let last = vec2i(vec2(grid.width, grid.height)) - 1;
    var found = Neighbours();
    for (var corner = 0; corner < select(0, 4, HAS_RIVALS || (news & HAS_MESSAGES) != 0u); corner++) {
        let block = clamp(ant.cell + (vec2(corner & 1, corner >> 1u) * 2 - 1) * i32(CROWD_BLOCK) / 2, vec2(0), last);
        found.beggar = better(ant, found.beggar, BOARD_BEGGAR, block, OURS);
        found.stray = better(ant, found.stray, BOARD_STRAY, block, OURS);
        for (var other = 1u; other < COLONY_COUNT; other++) {
            found.foe = better(ant, found.foe, fighter_entry((colony + other) % COLONY_COUNT), block, THEIRS);
        }
        if HAS_WILDLIFE {
            found.foe = better(ant, found.foe, beast_entry(), block, OURS | THEIRS);
        }
    }
    found.beggar = if_in_sight(found.beggar, open);
    found.stray = if_in_sight(found.stray, open);
    if HAS_FOES {
        found.is_foe_about = found.foe.rank != 0u;
        found.foe = if_in_sight(found.foe, open);
    }
    return found;
}

fn is_in_reach(seen: Sighting) -> bool {
    return seen.rank != 0u && steps_apart(seen.offset) <= ARMS_LENGTH;
}
