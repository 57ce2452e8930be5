// Where a tunnel goes next. The ant that lifts a tip feels the soil ahead and picks one more stretch, a side
// gallery or a chamber. Nothing knows the shape of the nest: it is the sum of these steps.
#import shared/marks
#import sim/brain/bearings

const TURN_PER_STRETCH = 14;
const SWERVE_DEGREES = 28;
const WINDING_CELLS = 18;
// A tunnel stays this far off level, or its roof would be one long span.
const SHALLOWEST_DEGREES = 14;
const STRETCHES_BETWEEN_BENDS = 16u;
// How far ahead the soil must be whole, for a tunnel to go on and for one to start.
const THINNEST_WALL = 14;
const ROOM_TO_START = 26;

const SMALLEST_HALF_WIDTH = 11;
const LARGEST_HALF_WIDTH = 20;
const SHALLOWEST_CHAMBER = 26;
// Several ants may widen one gap at once.
const SPAN_MARGIN = 3u;

fn marks_in(cell: vec2i) -> u32 {
    return nest[marks_index(cell)];
}

// Whether a square of soil is neither dug nor marked, going by three of its rows.
fn is_untouched(middle: vec2i, half: i32) -> bool {
    if !in_world(middle - half) || !in_world(middle + half) {
        return false;
    }
    let width = u32(2 * half + 1);
    var touched = 0u;
    for (var dy = -half; dy <= half; dy += half) {
        touched |= ~solid_cells(row_from(middle + vec2(-half, dy), width)) & ((1u << width) - 1u);
        touched |= marks_in(middle + vec2(0, dy)) & TO_DIG;
    }
    return touched == 0u;
}

fn can_lift(cell: vec2i) -> bool {
    return (soil_cells_up_to(row_from(cell, 1u), settings.ants_carry_strength) & 1u) != 0u;
}

// Feels along a widening cone: rock matters only close by, other tunnels all the way.
fn has_room(start: vec2i, degrees: i32, reach: i32) -> bool {
    var is_clear = can_lift(stretch_end(start, degrees));
    for (var apart = 5; apart <= reach && is_clear; apart += 3) {
        let probe = start + direction_at(degrees) * apart / UNIT;
        is_clear = is_untouched(probe, clamp(steps_apart(probe - start) - 3, 1, 7)) && (apart > 5 || can_lift(probe));
    }
    return is_clear;
}

// The packed tip of a stretch from `start` as near to the wanted course as there is room for, or zero.
fn find_stretch(start: vec2i, wanted: Tip, reach: i32, swerves: i32) -> u32 {
    var tip = wanted;
    for (var tried = 0; tried <= 2 * swerves; tried++) {
        let swerve = SWERVE_DEGREES * ((tried + 1) / 2) * select(-1, 1, tried % 2 == 1) * wanted.side;
        tip.degrees = clamp(wanted.degrees + swerve, SHALLOWEST_DEGREES, 180 - SHALLOWEST_DEGREES) & ~1;
        if has_room(start, tip.degrees, reach) {
            tip.side = select(wanted.side, select(-1, 1, tip.degrees < 90), tried > 2);
            return pack_tip(tip);
        }
    }
    return 0u;
}

fn aim_at(cell: vec2i, side: i32, is_gallery: bool) -> i32 {
    let slope = i32(settings.dig_slope) + soil_grain(cell, WINDING_CELLS) * i32(settings.dig_winding) / i32(ONE);
    return 90 - side * (90 - select(slope, slope / 2, is_gallery));
}

fn new_tip(cell: vec2i, side: i32, is_gallery: bool) -> Tip {
    return Tip(aim_at(cell, side, is_gallery), side, is_gallery, 4u + below(dice(), 9u));
}

// Whether lifting a grain would open a gap that the roof might not span.
fn would_undermine(cell: vec2i) -> bool {
    let widest = min(roof_span(kind_in(cell) & ~MOVES), 100u) - SPAN_MARGIN;
    var gap = 1u;
    for (var side = -1; side <= 1; side += 2) {
        var run = 16u;
        for (var apart = 1; run == 16u && gap <= widest; apart += 16) {
            let props = solid_cells(row_from(cell + vec2(select(-apart - 15, apart, side > 0), 0), 16u)) & WHOLE_STRIP;
            run = select(countLeadingZeros(props) - 16u, min(countTrailingZeros(props), 16u), side > 0);
            gap += run;
        }
    }
    return gap > widest;
}

// The half width of a chamber that fits on that side of `door`, or zero.
fn fit_chamber(door: vec2i, side: i32) -> i32 {
    let widest = min(i32(min(roof_span(kind_in(door) & ~MOVES), 100u)) * 3 / 8, LARGEST_HALF_WIDTH);
    let half_width = max(widest - i32(below(dice(), 4u)), SMALLEST_HALF_WIDTH);
    let middle = chamber_middle(door, half_width, side);
    var fits = middle.y - skyline_at(middle.x) >= SHALLOWEST_CHAMBER;
    for (var behind = 0; behind < 6 && fits; behind++) {
        let probe = door + vec2(-side * (4 + 8 * (behind / 2)), 2 - 6 * (behind % 2));
        fits = in_world(probe) && (marks_in(probe) & IN_CHAMBER) == 0u;
    }
    // Squares that cover the chamber and its walls, but not the way in.
    for (var square = 0; square < 9 && fits; square++) {
        let across = 8 + (square / 3) * (half_width - 3);
        let probe = vec2(door.x + side * across, middle.y + 1 - (square % 3) * (chamber_height(half_width) / 2 + 1));
        fits = is_untouched(probe, 5) && (square % 3 != 1 || can_lift(probe));
    }
    return select(0, half_width, fits);
}

// What the next outline is to be. The soil is felt in one place, below, since every call is compiled in full.
struct Scheme {
    onward: Tip,
    goes_on: bool,
    branch: Tip,
    branches: bool,
    // 1 or -1 to try for a chamber on that side first.
    chamber_side: i32,
}

fn scheme_at_tip(cell: vec2i, tip: Tip) -> Scheme {
    var scheme = Scheme(tip, true, Tip(), false, 0);
    if !tip.is_gallery && one_in(dice(), STRETCHES_BETWEEN_BENDS) {
        scheme.onward.side = -tip.side;
    }
    let turn = aim_at(cell, scheme.onward.side, tip.is_gallery) - tip.degrees;
    scheme.onward.degrees += clamp(turn, -TURN_PER_STRETCH, TURN_PER_STRETCH);
    scheme.onward.countdown = minus(tip.countdown, 1u);
    if tip.countdown == 0u && tip.is_gallery {
        scheme.chamber_side = tip.side;
    } else if tip.countdown == 0u {
        // From a steep shaft, either way; from a slanting one, only backward is clear of it.
        let side = select(select(1, -1, tip.degrees < 90), either_way(dice()), abs(tip.degrees - 90) < 20);
        scheme.branch = new_tip(cell, side, !one_in(dice(), 6u));
        scheme.branches = true;
    }
    return scheme;
}

fn scheme_for_entrance(cell: vec2i) -> Scheme {
    return Scheme(Tip(90, either_way(dice()), false, 10u), true, Tip(), false, 0);
}

fn scheme_for_bud(cell: vec2i, side: i32, is_gallery: bool) -> Scheme {
    return Scheme(Tip(), false, new_tip(cell, side, is_gallery), true, 0);
}

// Notes what to mark on lifting `cell`. Returns whether there was room for anything.
fn plan_outline(cell: vec2i, scheme: Scheme) -> bool {
    if scheme.chamber_side != 0 {
        me.chamber = scheme.chamber_side * fit_chamber(cell, scheme.chamber_side);
    }
    for (var turn = u32(!scheme.branches); turn <= u32(scheme.goes_on && me.chamber == 0); turn++) {
        var wanted = scheme.branch;
        if turn == 1u {
            wanted = scheme.onward;
            wanted.countdown = select(wanted.countdown, 6u + below(dice(), 8u), me.side_tip != 0u);
        }
        let found = find_stretch(cell, wanted, select(ROOM_TO_START, THINNEST_WALL, turn == 1u), select(0, 4, turn == 1u));
        me.side_tip = select(found, me.side_tip, turn == 1u);
        me.next_tip = select(0u, found, turn == 1u);
    }
    return me.chamber != 0 || (me.next_tip | me.side_tip) != 0u;
}
