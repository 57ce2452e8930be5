// Before deciding, an ant works out where it is and whether it is getting anywhere.
#import ants/sense/way_out

struct Bearings {
    is_outside: bool,
    // Rows below the skyline.
    depth: i32,
    // The step that leads out of the nest, or zero if none is known.
    outward: vec2i,
    // The ants in this block.
    crowd: u32,
    // Underfoot. They are read together, so that the waits for memory overlap.
    repellent: u32,
    food_scent: u32,
    has_just_stalled: bool,
    // What the feeler met, on the strides when it is used.
    touch: Touch,
}
var<private> bearings: Bearings;

const STRIDES_TO_STALL = 40u;
const ADVANCES_TO_FORGET_A_STALL = 16u;
const SHORT_HAUL = 18u;
const LEAST_PROGRESS = 9;
// After this many stalls on one errand, an ant gives it up.
const MOST_STALLS = 7u;

// An ant that is going nowhere ignores scent and memory for a while, and for longer each time.
fn check_progress() {
    me.roaming = saturating_sub(me.roaming, 1u);
    // The landmark holds only the low byte of each coordinate.
    let moved = ((my_cell() - vec2(me.landmark_x, me.landmark_y)) << vec2(24u)) >> vec2(24u);
    if steps_apart(moved) >= LEAST_PROGRESS {
        me.stalls = saturating_sub(me.stalls, u32(me.cargo == AIR && me.roaming == 0u && one_in(random(), ADVANCES_TO_FORGET_A_STALL)));
        me.strides = 0u;
    } else if slow_path(me.strides == STRIDES_TO_STALL) {
        bearings.has_just_stalled = true;
        me.stalls = min(me.stalls + 1u, MOST_STALLS);
        me.roaming = me.stalls * (12u + below(random(), 24u));
        me.strides = 0u;
        if !is_side_view() {
            face(vec2(within(random(), UNIT), within(random(), UNIT)));
        }
    }
    if me.strides == 0u {
        me.landmark_x = me.x;
        me.landmark_y = me.y;
    }
    me.strides++;
}

// In a tunnel that ants have dug, and not just any cave.
fn is_in_nest() -> bool {
    return (marks_in(my_cell()) & TO_DIG) != 0u;
}

fn is_in_chamber() -> bool {
    return (marks_in(my_cell()) & IN_CHAMBER) != 0u;
}

// Whether its origin is a home so small that the entrance is right under it.
fn is_home_the_door() -> bool {
    return me.origin == ORIGIN_HOME && me.digs_elsewhere == 0u;
}

fn home_within_reach() -> u32 {
    return near.home & (near.touchable | MY_CELL);
}

// Repellent stronger than any ant can lay was painted, and turns back all who come to its edge.
fn heed_repellent() {
    if slow_path(bearings.repellent > full_store()) && scent_in(SCENT_REPELLENT, my_cell() - trod()) <= full_store() {
        face(-trod());
        me.roaming = max(me.roaming, 12u);
    }
}

// Far enough to clear a crater that reaches down to the origin.
fn haul_past_rim() -> u32 {
    return min(u32(abs(me.travelled_y)), 200u) + SHORT_HAUL;
}

// An ant that stalls right over home drops its own work to help dig, unless that gets nowhere either.
fn notice_if_shut_out() {
    me.is_shut_out &= u32(can_dig());
    if !bearings.has_just_stalled || !can_dig() {
        return;
    }
    let is_over_home = me.origin == ORIGIN_HOME && abs(me.travelled_x) <= LEAST_PROGRESS && me.travelled_y < -1;
    if is_over_home && me.is_shut_out == 0u && me.stalls < MOST_STALLS {
        me.is_shut_out = 1u;
        me.haul = haul_past_rim();
    }
    me.is_shut_out &= u32(me.stalls < MOST_STALLS);
}

// Whether the cargo is to be dumped outside: soil, or anything at all when home is shut.
fn is_hauling() -> bool {
    return is_soil(kind_of(me.cargo)) || me.is_shut_out != 0u;
}

fn take_bearings() {
    bearings.is_outside = true;
    bearings.repellent = scent_in(SCENT_REPELLENT, my_cell()) * settings.scent_enabled;
    bearings.food_scent = scent_in(SCENT_FOOD, my_cell());
    bearings.crowd = crowds[crowd_index(my_cell())];
    thrift = min(saturating_sub(bearings.crowd, 1u) * THRIFT_PER_ANT, MOST_THRIFT);
    if is_side_view() {
        measure_way_out();
    }
    check_progress();
    heed_repellent();
    if is_feeling() && !is_digger() {
        bearings.touch = feel_ahead();
    }
    me.patience = saturating_sub(me.patience, 1u);
    me.is_shut_in &= u32(!bearings.is_outside);
    me.store = saturating_sub(me.store, trail_cost(me.scent, step_cost(trod())));

    notice_if_shut_out();
    if home_within_reach() != 0u {
        let home = first_of(home_within_reach());
        me.digs_elsewhere = u32(countOneBits(near.home) > 2u || (me.digs_elsewhere != 0u && me.origin == ORIGIN_ENTRANCE));
        // A digger then has more use for the place of its entrance.
        if !is_digger() || me.origin != ORIGIN_ENTRANCE || me.digs_elsewhere == 0u {
            set_origin(ORIGIN_HOME, home);
        }
        me.is_shut_out = 0u;
        if me.cargo == AIR {
            me.scent = SCENT_HOME;
            me.store = full_store() - u32(steps_apart(home)) * step_cost(home);
        }
    } else if me.origin == ORIGIN_HOME && steps_apart(travelled()) <= 1 && near.home == 0u {
        me.origin = ORIGIN_NONE;
    } else if me.origin == ORIGIN_ENTRANCE && me.stalls == MOST_STALLS {
        me.origin = ORIGIN_NONE;
    }
}
