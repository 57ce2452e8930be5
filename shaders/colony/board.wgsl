// How ants find one another: each block of cells has a board, on which they post and answer notices.
//
// Every entry is a maximum, a sum or a set of bits, so order plays no part. In one beat, colony/passes/publish puts up notices, colony/passes/plan
// answers them, and colony/passes/apply carries out what the one notice and the one answer that stand have agreed.
//
//   BEGGAR   who most wants feeding, and who will feed it
//   STRAY    the brood or corpse that most wants carrying, and who will lift it
//   RIDER    all that the carrier has to know of that stray
//   NEWS     for each colony, how near the block is to a settled queen; and whether notices or a flood are nearby
//
// With rivals these are followed, for each colony, by one of its adults and the wounds dealt to it; and with
// wildlife, by the same for a hostile creature.
#import ants/ant
#import lib/random
#import colony/needs

@bound var<storage, read_write> board: array<atomic<u32>>;

// The answer to a notice is the word after it.
const ANSWER = 1u;

const HAS_NOTICES = 1u << 12u;
const HAS_FLOOD = 1u << 13u;

// Wounds dealt in a beat.
const BITE = 4u * PERCENT;
const SOLDIERS_BITE = 10u * PERCENT;

// The higher rank wins a block.
const RANK_NESTMATE = 1u;
const RANK_DEPENDANT = 2u;
const RANK_CORPSE = 1u;
const RANK_MISLAID = 2u;
const RANK_IN_DANGER = 3u;
const RANK_RIVAL = 1u;
const RANK_BEAST = 2u;
const RANK_SHIFT = 30u;

// What an ant offers to do as the beat ends.
const OFFER_NONE = 0u;
const OFFER_FEED = 1u;
const OFFER_LIFT = 2u;
const OFFER_LAY = 3u;
const OFFER_SET_DOWN = 4u;

fn board_index(entry: u32, cell: vec2i) -> u32 {
    return HEAD_WORDS + block_index(cell) * BOARD_BLOCK_WORDS + entry;
}

fn read_board(entry: u32, cell: vec2i) -> u32 {
    return atomicLoad(&board[board_index(entry, cell)]);
}

fn post(entry: u32, cell: vec2i, value: u32) {
    atomicMax(&board[board_index(entry, cell)], value);
}

// Three bits, of which the nearer have more set.
fn court_bits(nearness: u32) -> u32 {
    return (1u << nearness) - 1u;
}

fn fighter_entry(of_colony: u32) -> u32 {
    return BOARD_WORDS + 2u * of_colony;
}

fn beast_entry() -> u32 {
    return BOARD_BLOCK_WORDS - 2u;
}

// From the top: rank, 22 bits of id shuffled afresh each beat, colony, and place in the block.
fn notice_at(cell: vec2i, id: u32, of_colony: u32, rank: u32) -> u32 {
    let place = vec2u(cell) % CROWD_BLOCK;
    let turn = ((id ^ now.salt) * 0x9e3779b9u) << 10u;
    return (rank << RANK_SHIFT) | (turn >> 2u) | (of_colony << 6u) | (place.y << 3u) | place.x;
}

fn notice_of(ant: Ant, rank: u32) -> u32 {
    return notice_at(cell_of(ant), ant.id, ant.colony, rank);
}

// To the blocks within `reach` of a cell's. `court_of` is the colony, plus one, whose queen is settled there.
fn spread_news(cell: vec2i, reach: vec2i, news: u32, court_of: u32) {
    for (var y = -reach.y; y <= reach.y; y++) {
        for (var x = -reach.x; x <= reach.x; x++) {
            let block = (cell & vec2(-i32(CROWD_BLOCK))) + vec2(x, y) * i32(CROWD_BLOCK);
            let court = select(0u, court_bits(u32(3 - max(abs(x), abs(y)))) << (3u * saturating_sub(court_of, 1u)), court_of != 0u);
            if in_world(block) {
                atomicOr(&board[board_index(BOARD_NEWS, block)], court | news);
            }
        }
    }
}

fn stands(entry: u32, ant: Ant) -> bool {
    let notice = read_board(entry, cell_of(ant));
    return notice != 0u && notice == notice_of(ant, notice >> RANK_SHIFT);
}

// Of all who make the same offer, the one with the lowest id acts.
fn is_bidding(life: Life) -> bool {
    return life.offer != OFFER_NONE && life.offer != OFFER_SET_DOWN;
}

fn offered_cell(ant: Ant, life: Life) -> vec2i {
    return cell_of(ant) + vec2(life.offer_x, life.offer_y);
}

fn bid_index(ant: Ant, life: Life) -> u32 {
    let entry = select(BOARD_STRAY, BOARD_BEGGAR, life.offer == OFFER_FEED) + ANSWER;
    let egg_bid = HEAD_BIDS + below(tick_hash(ant.id, 1u), EGG_BIDS) * COLONY_COUNT + ant.colony;
    return select(board_index(entry, offered_cell(ant, life)), egg_bid, life.offer == OFFER_LAY);
}

fn beggar_rank(ant: Ant, life: Life) -> u32 {
    let is_dependant = ant.phase == PHASE_LARVA || (is_adult(ant) && ant.caste == CASTE_QUEEN && life.reserves == 0u);
    let is_hungry = is_adult(ant) && includes(life.pressing, NEED_HUNGER);
    return select(select(0u, RANK_NESTMATE, is_hungry), RANK_DEPENDANT, is_dependant && life.hunger > DEPENDANT_BEGS);
}
