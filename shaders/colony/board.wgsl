// The message board, by which ants find one another without reading each other's records. Each block of cells has one.
//
// In a slow tick, colony/passes/publish posts messages, colony/passes/plan answers them, and colony/passes/apply
// carries out what the winning message and the winning answer have agreed. Every entry is a maximum, a sum or a set of
// bits, so thread order plays no part.
//
//   BEGGAR      who most wants feeding, and who will feed it
//   STRAY       the brood or corpse that most wants carrying, and who will lift it
//   PASSENGER   all that the carrier has to know of that stray
//   NEWS        for each colony, how near the block is to a settled queen; and whether messages or a flood are nearby
//
// With rivals these are followed, for each colony, by one of its adults and the wounds dealt to it; and with
// wildlife, by the same for a hostile creature.
#import ants/ant
#import colony/needs
#import lib/hash
#import storage/scent

@bound var<storage, read_write> board: array<atomic<u32>>;

// The answer to a message is the word after it.
const ANSWER = 1u;

const HAS_MESSAGES = 1u << 12u;
const HAS_FLOOD = 1u << 13u;

// The higher rank wins a block. These are of beggars, of strays and of foes.
const RANK_NESTMATE = 1u;
const RANK_DEPENDANT = 2u;

const RANK_CORPSE = 1u;
const RANK_MISLAID = 2u;
const RANK_IN_DANGER = 3u;

const RANK_RIVAL = 1u;
const RANK_BEAST = 2u;

const RANK_SHIFT = 30u;

fn board_index(entry: u32, cell: vec2i) -> u32 {
    return HEAD_WORDS + block_index(cell) * BOARD_BLOCK_WORDS + entry;
}

fn read_board(entry: u32, cell: vec2i) -> u32 {
    return atomicLoad(&board[board_index(entry, cell)]);
}

fn post(entry: u32, cell: vec2i, value: u32) {
    atomicMax(&board[board_index(entry, cell)], value);
}

// Nearness to a queen takes three bits, with more set the nearer she is, so that the nearest of several wins an OR.
fn nearness_bits(nearness: u32) -> u32 {
    return (1u << nearness) - 1u;
}

fn fighter_entry(of_colony: u32) -> u32 {
    return BOARD_WORDS + 2u * of_colony;
}

fn beast_entry() -> u32 {
    return BOARD_BLOCK_WORDS - 2u;
}

// From the top bit down, a message is the rank, 22 bits of id shuffled afresh each time, the colony, and the place in
// the block.
fn message_at(cell: vec2i, id: u32, of_colony: u32, rank: u32) -> u32 {
    let place = vec2u(cell) % CROWD_BLOCK;
    let turn = ((id ^ now.salt) * GOLDEN_RATIO) << 10u;
    return (rank << RANK_SHIFT) | (turn >> 2u) | (of_colony << 6u) | (place.y << 3u) | place.x;
}

fn message_of(ant: Ant, rank: u32) -> u32 {
    return message_at(ant.cell, ant.id, ant.colony, rank);
}

// Tells the blocks within `reach` of a cell's. `queens_colony` is the colony, plus one, whose queen has settled there.
fn spread_news(cell: vec2i, reach: vec2i, news: u32, queens_colony: u32) {
    for (var y = -reach.y; y <= reach.y; y++) {
        for (var x = -reach.x; x <= reach.x; x++) {
            let block = (cell & vec2(-i32(CROWD_BLOCK))) + vec2(x, y) * i32(CROWD_BLOCK);
            let nearness = nearness_bits(u32(3 - max(abs(x), abs(y)))) << (3u * saturating_sub(queens_colony, 1u));
            if in_world(block) {
                atomicOr(&board[board_index(BOARD_NEWS, block)], select(0u, nearness, queens_colony != 0u) | news);
            }
        }
    }
}

// Whether this ant's is the message that has won an entry of its block.
fn has_won_entry(entry: u32, ant: Ant) -> bool {
    let message = read_board(entry, ant.cell);
    return message != 0u && message == message_of(ant, message >> RANK_SHIFT);
}

// Of all who make the same offer, the one with the lowest id acts.
fn is_bidding(life: Life) -> bool {
    return life.offer != OFFER_NONE && life.offer != OFFER_SET_DOWN;
}

fn bid_index(ant: Ant, life: Life) -> u32 {
    let entry = select(BOARD_STRAY, BOARD_BEGGAR, life.offer == OFFER_FEED) + ANSWER;
    let egg_bid = HEAD_BIDS + below(tick_hash(ant.id, 1u), EGG_BIDS) * COLONY_COUNT + ant.colony;
    return select(board_index(entry, ant.cell + life.offered_to), egg_bid, life.offer == OFFER_LAY);
}

fn beggar_rank(ant: Ant, life: Life) -> u32 {
    let is_dependant = ant.phase == PHASE_LARVA || (is_adult(ant) && ant.caste == CASTE_QUEEN && life.reserves == 0u);
    let is_hungry = is_adult(ant) && includes(life.pressing, NEED_HUNGER);
    return select(select(0u, RANK_NESTMATE, is_hungry), RANK_DEPENDANT, is_dependant && life.hunger > DEPENDANT_BEGS);
}
