// Before deciding, an ant works out where it is and whether it is getting anywhere.
#import shared/marks
#import sim/brain/senses

struct Bearings {
    is_outside: bool,
    // Rows below the skyline.
    depth: i32,
    // The step that leads out of the nest, or zero if none is known.
    outward: vec2i,
    // The ants in this block.
    crowd: u32,
    repellent: u32,
    has_just_stalled: bool,
    // What the feeler met, on the strides when it is used.
    touch: Touch,
}
var<private> bearings: Bearings;

// The way out is measured in half steps, so that a diagonal can count for three.
const OUTSIDE = 1u;
// Further in than this, an ant is not just crossing the entrance.
const THRESHOLD = 24u;
// A dip this shallow is rough ground, not a nest.
const SURFACE_ROUGHNESS = 2;

const STRIDES_BETWEEN_FEELS = 4u;
const STRIDES_BETWEEN_CHECKS = 40u;
const LEAST_PROGRESS = 9;
// After this many stalls on one errand, an ant gives it up.
const MOST_STALLS = 7u;

fn skyline_at(x: i32) -> i32 {
    return i32(survey[SURVEY_SKYLINE + u32(clamp(x, 0, i32(grid.width) - 1))]);
}

// Takes its distance from its best neighbour's, and writes that down for the next ant. Wrong values
// correct themselves in the same way, so the field needs no pass of its own and costs nothing where no ant goes.
fn measure_way_out() {
    bearings.depth = me.y - skyline_at(me.x);
    bearings.is_outside = bearings.depth < SURFACE_ROUGHNESS;
    var shortest = select(~0u, OUTSIDE, bearings.is_outside);
    for (var left = select(near.walkable, 0u, bearings.is_outside); left != 0u; left &= left - 1u) {
        let step = first_of(left);
        let known = marks_in(my_cell() + step) & WAY_OUT_BITS;
        let distance = known + 1u + u32(abs(step.x) + abs(step.y));
        if known != 0u && distance < shortest {
            shortest = distance;
            bearings.outward = step;
        }
    }
    me.way_out = select(min(shortest, WAY_OUT_BITS), 0u, shortest == ~0u);
}

// An ant that is going nowhere ignores scent and memory for a while, and for longer each time.
fn check_progress() {
    me.roaming = minus(me.roaming, 1u);
    if me.strides == STRIDES_BETWEEN_CHECKS {
        // The landmark holds only the low byte of each coordinate.
        let moved = ((my_cell() - vec2(me.landmark_x, me.landmark_y)) << vec2(24u)) >> vec2(24u);
        if steps_apart(moved) < LEAST_PROGRESS {
            bearings.has_just_stalled = true;
            me.stalls = min(me.stalls + 1u, MOST_STALLS);
            me.roaming = me.stalls * (12u + below(dice(), 24u));
        } else if me.cargo == AIR && me.roaming == 0u && one_in(dice(), 4u) {
            me.stalls = minus(me.stalls, 1u);
        }
        me.strides = 0u;
    }
    if me.strides == 0u {
        me.landmark_x = me.x;
        me.landmark_y = me.y;
    }
    me.strides++;
}

fn is_in_chamber() -> bool {
    return (marks_in(my_cell()) & IN_CHAMBER) != 0u;
}

fn home_within_reach() -> u32 {
    return near.home & (near.touchable | MY_CELL);
}

// Repellent stronger than any ant can lay was painted, and turns back all who come to its edge.
fn heed_repellent() {
    bearings.repellent = scent_in(SCENT_REPELLENT, my_cell()) * settings.scent_enabled;
    let trod = vec2(me.trod_x, me.trod_y);
    if bearings.repellent > full_store() && scent_in(SCENT_REPELLENT, my_cell() - trod) <= full_store() {
        face(-trod);
        me.roaming = max(me.roaming, 12u);
    }
}

// An ant that stalls right over home drops its own work to help dig, unless that gets nowhere either.
fn notice_if_shut_out() {
    if !bearings.has_just_stalled || !can_dig() {
        return;
    }
    let is_over_home = me.origin == ORIGIN_HOME && abs(me.travelled_x) <= LEAST_PROGRESS && me.travelled_y < -1;
    if is_over_home && me.is_shut_out == 0u && me.stalls < MOST_STALLS {
        me.is_shut_out = 1u;
        me.haul = u32(-me.travelled_y) + 20u;
    }
    me.is_shut_out &= u32(me.stalls < MOST_STALLS);
}

// Whether the cargo is to be dumped outside: soil, or anything at all when home is shut.
fn is_hauling() -> bool {
    return is_soil(kind_of(me.cargo)) || me.is_shut_out != 0u;
}

fn take_bearings() {
    bearings.is_outside = true;
    bearings.crowd = crowds[crowd_index(my_cell())];
    if is_side_view() {
        measure_way_out();
    }
    check_progress();
    heed_repellent();
    if is_beat(STRIDES_BETWEEN_FEELS) && !is_digger() {
        bearings.touch = feel_ahead();
    }
    me.patience = minus(me.patience, 1u);
    me.is_shut_in &= u32(!bearings.is_outside);
    me.store = minus(me.store, step_cost(vec2(me.trod_x, me.trod_y)));

    notice_if_shut_out();
    if home_within_reach() != 0u {
        let home = first_of(home_within_reach());
        set_origin(ORIGIN_HOME, home);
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
