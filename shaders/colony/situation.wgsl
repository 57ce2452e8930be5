// What an ant knows at a beat of life, and the words that a priority uses to give it an errand.
#import ants/sense/colony
#import ants/sense/senses
#import colony/board
#import colony/needs

// The nearest notice of one kind.
struct Sighting {
    // Zero if there is none.
    rank: u32,
    offset: vec2i,
}

struct Situation {
    is_inside: bool,
    // Its own.
    is_in_nest: bool,
    is_in_chamber: bool,
    is_on_floor: bool,
    is_at_home: bool,
    has_settled_queen: bool,
    water: u32,
    // Whether that is more than a drop or two; and whether it, or someone in the nursery nearby, has met so much.
    is_flooded: bool,
    is_flood_near: bool,
    // The adults in this block.
    crowd: u32,
    // How near it is to its queen, from 3 down to 0.
    court: u32,
    // The steps of each scent underfoot.
    brood_scent: u32,
    store_scent: u32,
    alarm: u32,
    beggar: Sighting,
    stray: Sighting,
    foe: Sighting,
    // Whether in sight or not.
    is_foe_about: bool,
}
var<private> here: Situation;

// Close enough to feed, lift or bite, and to count as being at home.
const ARMS_LENGTH = 3;
const YARD = 10;
// An errand that takes this many beats is put off for as many, in case work clears the way.
const BEATS_OF_PATIENCE = 192u;

fn has_chambers() -> bool {
    return ours.chambers > 0u;
}

// Until it has a chamber, a colony makes do with any cave, or with the ground round its home.
fn is_in_cave() -> bool {
    const ROOM = ROWS_ABOVE | (TOP_ROW << (2u * WINDOW));
    return !has_chambers() && here.is_inside && here.is_on_floor && (near.open & ROOM) == ROOM;
}

fn is_at_camp() -> bool {
    return is_in_cave() || (!has_chambers() && here.is_at_home && near.home == 0u);
}

fn food_laid_by() -> u32 {
    return ours.stored + ours.pantry;
}

fn food_wanted() -> u32 {
    const CRUMBS_IN_A_CHAMBER = 25u;
    return min(10u + ours.adults, select(~0u, CRUMBS_IN_A_CHAMBER * ours.chambers, has_chambers()));
}

fn has_colony_home() -> bool {
    return ours.home != 0u;
}

fn colony_home() -> vec2i {
    return cell_at(ours.home - 1u);
}

fn to_water() -> vec2i {
    return cell_at(life.water - 1u) - my_cell();
}

fn is_queen() -> bool {
    return me.caste == CASTE_QUEEN;
}

const OURS = 1u;
const THEIRS = 2u;

// Higher ranks come first, and then the nearer.
fn better(so_far: Sighting, entry: u32, block: vec2i, whose: u32) -> Sighting {
    let notice = read_board(entry, block);
    let cell = (block & vec2(-i32(CROWD_BLOCK))) + vec2i(vec2(notice, notice >> 3u) % CROWD_BLOCK);
    let seen = Sighting(notice >> RANK_SHIFT, cell - my_cell());
    let is_relevant = (select(THEIRS, OURS, ((notice >> 6u) & COLONY_BITS) == colony) & whose) != 0u && notice != notice_of(me, seen.rank);
    let is_nearer = seen.rank == so_far.rank && steps_apart(seen.offset) < steps_apart(so_far.offset);
    if is_relevant && (seen.rank > so_far.rank || is_nearer) {
        return seen;
    }
    return so_far;
}

// Only the first two steps toward it are looked at, which is all the way to anything in reach.
fn if_in_sight(seen: Sighting) -> Sighting {
    let third = (clamp(seen.offset, vec2(-ARMS_LENGTH), vec2(ARMS_LENGTH)) * 11 + 16) >> vec2(5u);
    let way = only(third) | only(clamp(seen.offset, vec2(-ARMS_LENGTH), vec2(ARMS_LENGTH)) - third);
    // From the side, it can see over a grain.
    let clear = near.open | select(0u, near.open << WINDOW, is_side_view());
    return Sighting(select(0u, seen.rank, (way & ~clear) == 0u || steps_apart(seen.offset) <= 1), seen.offset);
}

// Reads the boards of the four nearest blocks.
fn look_for_others(news: u32) {
    let last = vec2i(vec2(grid.width, grid.height)) - 1;
    for (var corner = 0; corner < select(0, 4, HAS_RIVALS || (news & HAS_NOTICES) != 0u); corner++) {
        let block = clamp(my_cell() + (vec2(corner & 1, corner >> 1u) * 2 - 1) * i32(CROWD_BLOCK) / 2, vec2(0), last);
        here.beggar = better(here.beggar, BOARD_BEGGAR, block, OURS);
        here.stray = better(here.stray, BOARD_STRAY, block, OURS);
        for (var other = 1u; other < COLONY_COUNT; other++) {
            here.foe = better(here.foe, fighter_entry((colony + other) % COLONY_COUNT), block, THEIRS);
        }
        if HAS_WILDLIFE {
            here.foe = better(here.foe, beast_entry(), block, OURS | THEIRS);
        }
    }
    here.beggar = if_in_sight(here.beggar);
    here.stray = if_in_sight(here.stray);
    if HAS_FOES {
        here.is_foe_about = here.foe.rank != 0u;
        here.foe = if_in_sight(here.foe);
    }
}

fn size_up() {
    look_around();
    let news = read_board(BOARD_NEWS, my_cell());
    look_for_others(news);
    let marks = select(0u, marks_in(my_cell()), is_side_view());
    here.is_inside = is_underground(my_cell());
    here.is_in_nest = here.is_inside && (marks & TO_DIG) != 0u && owner_of(my_cell()) == colony;
    here.is_in_chamber = here.is_in_nest && (marks & IN_CHAMBER) != 0u;
    here.is_on_floor = !is_side_view() || has(near.solid, vec2(0, 1));
    here.is_at_home = me.origin == ORIGIN_HOME && steps_apart(travelled()) <= YARD;
    here.has_settled_queen = atomicLoad(&board[HEAD_QUEENS + colony]) != 0u;
    here.water = near.loose & ~near.solid;
    here.is_flooded = countOneBits(here.water) >= 3u;
    here.is_flood_near = here.is_flooded || (news & HAS_FLOOD) != 0u;
    here.crowd = crowds[crowd_index(my_cell())];
    here.court = countOneBits(news & (court_bits(3u) << (3u * colony)));
    here.brood_scent = scent_in(SCENT_BROOD, my_cell()) / ONE * settings.scent_enabled;
    here.store_scent = select(0u, scent_in(SCENT_STORE, my_cell()) / ONE * settings.scent_enabled, is_side_view());
    here.alarm = select(0u, scent_in(SCENT_ALARM, my_cell()) / ONE * settings.scent_enabled, HAS_FOES);
}

fn is_in_reach(seen: Sighting) -> bool {
    return seen.rank != 0u && steps_apart(seen.offset) <= ARMS_LENGTH;
}

fn beats_spent_on(errand: u32) -> u32 {
    return select(0u, life.waited, life.errand == errand);
}

fn go(lead: u32) {
    life.lead = lead;
}

fn aim(lead: u32, offset: vec2i) {
    life.lead = lead;
    life.goal_x = me.x + offset.x;
    life.goal_y = me.y + offset.y;
}

fn stay() {
    aim(LEAD_STAY, vec2(0));
}

// Into the nest, or home if there is none.
fn go_in() {
    go(select(LEAD_HOME, LEAD_INWARD, ours.nest_area >= SMALLEST_NEST));
}

fn go_to_nursery() {
    go_in();
    life.lead = select(life.lead, LEAD_NURSERY, here.brood_scent > 0u);
}

fn go_to_store() {
    go_in();
    life.lead = select(life.lead, LEAD_STORE, here.store_scent > 0u);
}

fn answer(seen: Sighting, offer: u32) {
    life.offer = offer;
    life.offer_x = seen.offset.x;
    life.offer_y = seen.offset.y;
}
