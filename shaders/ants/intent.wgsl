// The ant that is thinking, and the words that a priority uses to say what it wants.
#import lib/rng
#import storage/read_ants
#import lib/slow_path
#import storage/scent
#import lib/vector

var<private> me: Ant;
// As it was loaded.
var<private> my_record: Packed;
// All zeros while colony life is off.
var<private> life: Life;

// What the winning priority asks of the legs.
struct Wish {
    // A direction; the ant's own heading has a length of UNIT.
    pull: vec2i,
    stays: bool,
    // A scent to climb instead, wherever there is any. It is sniffed in one place, since every call is compiled in full.
    follows: bool,
    scent: u32,
}
// A software driver sniffs in every lane. Those with no wish to are left with a scent that is already in the cache.
var<private> wish = Wish(vec2(0), false, false, SCENT_FOOD);

fn become_ant(slot: u32) {
    // The last workgroup may reach past the pool.
    let in_pool = min(slot, grid.slots - 1u);
    my_record = load_record(ANT_PLANE, in_pool);
    me = unpack_ant(my_record);
    join_colony(me.colony);
    luck = tick_hash(me.id, now.round);
    life = load_life_if(is_life_on(), in_pool);
}

fn awaken() {
    // The store fades like any mark, or a slow ant's trail would grow stronger away from its source.
    if now.round == 0u {
        me.store = saturating_sub(me.store, fade_of(me.scent));
    }
    me.deed = DEED_NONE;
    me.is_marking = 0u;
    me.next_tip = 0u;
    me.side_tip = 0u;
    me.chamber = 0;
    me.step_x = 0;
    me.step_y = 0;
}

// Costly senses are used now and then, by all ants at once, so that a pass for the other ticks can leave them out.
var<private> is_between_feels: bool;

fn is_feeling() -> bool {
    return !is_between_feels && now.senses >= SENSES_FEELERS;
}

fn is_probing() -> bool {
    return is_feeling() && now.senses == SENSES_PROBE;
}

fn my_cell() -> vec2i {
    return cell_of(me);
}

fn is_side_view() -> bool {
    return WORLD_VIEW == VIEW_SIDE;
}

fn can_dig() -> bool {
    return is_side_view() && settings.dig_enabled != 0u;
}

fn wants_crumb() -> bool {
    return life.wants_crumb != 0u && is_adult(me);
}

fn is_warning_others() -> bool {
    return me.scent == SCENT_REPELLENT && me.store > 0u;
}

// The running sum of the ant's own steps since it was last at its origin.
fn travelled() -> vec2i {
    return vec2(me.travelled_x, me.travelled_y);
}

fn set_origin(origin: u32, offset: vec2i) {
    me.origin = origin;
    me.travelled_x = -offset.x;
    me.travelled_y = -offset.y;
}

fn move_by(offset: vec2i) {
    me.x += offset.x;
    me.y += offset.y;
    me.travelled_x += offset.x;
    me.travelled_y += offset.y;
    me.step_x = clamp(offset.x, -1, 1);
    me.step_y = clamp(offset.y, -1, 1);
}

// The step of its last stride, or zero if it has stood still or fallen since.
fn trod() -> vec2i {
    return vec2(me.trod_x, me.trod_y);
}

fn set_trod(step: vec2i) {
    me.trod_x = step.x;
    me.trod_y = step.y;
}

fn face(direction: vec2i) {
    let heading = direction_of(direction);
    if any(heading != vec2(0)) {
        me.heading_x = heading.x;
        me.heading_y = heading.y;
    }
}

fn face_step(step: vec2i) {
    let heading = select(direction_of_step(step), heading_of(me), all(step == vec2(0)));
    me.heading_x = heading.x;
    me.heading_y = heading.y;
}

// Stands facing a neighbouring cell.
fn work_at(offset: vec2i) {
    me.reach_x = offset.x;
    me.reach_y = offset.y;
    wish.stays = true;
    face_step(offset);
}

fn attempt(deed: u32, offset: vec2i) {
    me.deed = deed;
    work_at(offset);
}

fn prefer_scent(scent: u32) {
    wish.follows = true;
    wish.scent = scent;
}

// On the ground only left or right matters, until the goal is close.
fn head_for(offset: vec2i) {
    let is_far_along_ground = is_side_view() && abs(offset.x) > 3;
    wish.pull = direction_of(select(offset, vec2(offset.x, 0), is_far_along_ground)) * 3 / 2;
}
