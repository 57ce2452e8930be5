// Where a tunnel goes next. The ant that lifts a tip feels the soil ahead and picks one more stretch, a side
// gallery or a chamber. Nothing knows the shape of the nest: it is the sum of these steps.
#import ants/sense/colony
#import ants/sense/soil

const TURN_PER_STRETCH = 22;
const SWERVE_DEGREES = 28;
const WINDING_CELLS = 18;
// A tunnel stays this far off level, or its roof would be one long span.
const SHALLOWEST_DEGREES = 14;
const STRETCHES_BETWEEN_BENDS = 22u;
// The steps of dig scent that a tip loses between diggers, at which it branches freely.
const USUAL_FADING = 30u;
// How far ahead the soil must be whole, for a tunnel to go on and for one to start.
const THINNEST_WALL = 14;
const ROOM_TO_START = 26;

// In cells, and in half steps from outside.
const PORCH_DEPTH = 3;
const PORCH_END = 56u;

// A nest with more area than this for each chamber sends out only galleries; at twice this, shafts end too.
fn area_for_a_chamber() -> u32 {
    // Brood and stores need more of them.
    return select(460u, 300u, is_life_on());
}

fn digs_steeply() -> bool {
    return is_life_on() && me.is_old != 0u;
}

// Just inside the entrance the young dig nearly level, so that sand which pours in stops there.
fn is_in_porch() -> bool {
    // A queen's shaft has her chamber at its foot instead.
    let has_queens_shaft = life.is_founding != 0u || (is_life_on() && ours.chambers > 0u);
    return !has_queens_shaft && !digs_steeply() && bearings.depth >= PORCH_DEPTH && me.way_out < PORCH_END;
}

const ROOM = 0u;
const NEAR_A_TUNNEL = 1u;
const BLOCKED = 2u;

// Feels along a widening cone: rock matters only close by, other tunnels all the way.
fn feel_soil(start: vec2i, tip: Tip, reach: i32) -> u32 {
    var found = select(BLOCKED, ROOM, can_lift(stretch_end(start, tip.degrees)));
    for (var apart = 5; apart <= reach && found == ROOM; apart += 3) {
        let probe = start + direction_at(tip.degrees) * apart / UNIT;
        // Shafts keep well apart, but whatever leaves one has to start beside it.
        let is_narrow = tip.is_gallery || reach == ROOM_TO_START || is_in_porch();
        let half = clamp(select(steps_apart(probe - start) - 3, apart / 3, is_narrow), 1, 7);
        if !is_square_in_world(probe, half) || (apart == 5 && !can_lift(probe)) {
            found = BLOCKED;
        } else if !is_untouched(probe, half) {
            found = NEAR_A_TUNNEL;
        }
    }
    return found;
}

// The packed tip of a stretch from `start` as near to the wanted course as there is room for, or zero.
// It bends a long way to get round rock, but would rather end than run beside another tunnel.
fn find_stretch(start: vec2i, wanted: Tip, is_new: bool) -> u32 {
    var tip = wanted;
    var swerves = select(1, 0, is_new);
    for (var tried = 0; tried <= 2 * swerves; tried++) {
        let swerve = SWERVE_DEGREES * ((tried + 1) / 2) * select(-1, 1, (tried & 1) == 1) * wanted.side;
        tip.degrees = clamp(wanted.degrees + swerve, SHALLOWEST_DEGREES, 180 - SHALLOWEST_DEGREES) & ~1;
        let found = feel_soil(start, tip, select(THINNEST_WALL, ROOM_TO_START, is_new));
        if found == ROOM {
            tip.side = select(wanted.side, select(-1, 1, tip.degrees < 90), tried > 2);
            return pack_tip(tip);
        }
        swerves = select(swerves, 5, found == BLOCKED && !is_new);
    }
    return 0u;
}

fn aim_at(cell: vec2i, side: i32, is_gallery: bool) -> i32 {
    let is_old = digs_steeply();
    let winding = i32(settings.dig_winding) / select(1, 3, is_old);
    let slope = i32(select(settings.dig_slope, settings.dig_old_slope, is_old)) + soil_grain(cell, WINDING_CELLS) * winding / i32(ONE);
    return 90 - side * (90 - select(slope, slope / 2, is_gallery));
}

fn new_tip(cell: vec2i, side: i32, is_gallery: bool) -> Tip {
    return Tip(aim_at(cell, side, is_gallery), side, is_gallery, select(7u, 4u, is_gallery) + below(random(), 7u));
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

// A tip whose scent is still fresh runs on. The more that the scent has faded between diggers, the sooner a shaft
// branches and the likelier it is to end. Shafts also end, in chambers, as the nest nears its size.
fn scheme_at_tip(cell: vec2i, tip: Tip, dig_scent: u32) -> Scheme {
    let faded = select(USUAL_FADING, saturating_sub(full_store(), dig_scent) / ONE, settings.scent_enabled != 0u);
    var scheme = Scheme(tip, true, Tip(), false, 0);
    if !tip.is_gallery && one_in(random(), STRETCHES_BETWEEN_BENDS) {
        scheme.onward.side = -tip.side;
    }
    // A queen goes almost straight down, and stops at the first place that will hold a chamber.
    let turn = select(aim_at(cell, scheme.onward.side, tip.is_gallery), 90 - 15 * tip.side, life.is_founding != 0u) - tip.degrees;
    scheme.onward.degrees += clamp(turn, -TURN_PER_STRETCH, TURN_PER_STRETCH);
    if is_in_porch() {
        scheme.onward.side = tip.side;
        scheme.onward.degrees = 90 - tip.side * min(abs(90 - tip.degrees) + TURN_PER_STRETCH, 90);
    }
    let counts = tip.is_gallery || below(random(), USUAL_FADING) < faded + USUAL_FADING / 4u;
    scheme.onward.countdown = saturating_sub(tip.countdown, u32(counts));
    // A small colony has soil to spare for only one or two chambers, and makes sure of the first.
    let needs_first_chamber = ours.chambers == 0u && ours.wanted_area < 4u * area_for_a_chamber();
    if tip.countdown > 0u && !(needs_first_chamber && is_nest_nearly_done()) && life.is_founding == 0u {
        return scheme;
    }
    // No scent at all means a tip that an explorer has come upon, which is no sign of how fast scent fades.
    let is_cold = dig_scent > 0u && below(random(), 8u * USUAL_FADING) + 2u * USUAL_FADING < faded;
    if tip.is_gallery || life.is_founding != 0u || is_nest_nearly_done() || is_cold || area_per_chamber() > 2u * area_for_a_chamber() {
        scheme.chamber_side = tip.side;
        // Across from a founding chamber, a tip is left for the first workers.
        scheme.branch = Tip(90 + tip.side * 60, -tip.side, false, 5u);
        scheme.branches = life.is_founding != 0u;
    } else {
        // From a steep shaft, either way; from a slanting one, only backward is clear of it.
        let side = select(select(1, -1, tip.degrees < 90), random_sign(random()), abs(tip.degrees - 90) < 20);
        let is_gallery = needs_first_chamber || area_per_chamber() > area_for_a_chamber() || one_in(random(), 2u);
        scheme.branch = new_tip(cell, side, is_gallery);
        scheme.branches = true;
    }
    return scheme;
}

fn scheme_for_entrance() -> Scheme {
    return Scheme(Tip(90, random_sign(random()), false, 10u), true, Tip(), false, 0);
}

fn scheme_for_bud(cell: vec2i, side: i32, is_gallery: bool) -> Scheme {
    return Scheme(Tip(), false, new_tip(cell, side, is_gallery), true, 0);
}

// Notes what to mark on lifting `cell`. Returns whether there was room for anything.
fn plan_outline(cell: vec2i, scheme: Scheme) -> bool {
    if !slow_path(scheme.goes_on || scheme.branches || scheme.chamber_side != 0) {
        return false;
    }
    if scheme.chamber_side != 0 {
        me.chamber = scheme.chamber_side * fit_chamber(cell, scheme.chamber_side);
    }
    let branches = scheme.branches && (scheme.chamber_side == 0 || me.chamber != 0);
    // Turn 0 is the branch and turn 1 the way onward; either may be left out.
    for (var turn = u32(!branches); turn <= u32(scheme.goes_on && me.chamber == 0); turn++) {
        var wanted = scheme.branch;
        if turn == 1u {
            wanted = scheme.onward;
            wanted.countdown = select(wanted.countdown, 5u + below(random(), 6u), me.side_tip != 0u);
        }
        let found = find_stretch(cell, wanted, turn == 0u);
        if turn == 0u {
            me.side_tip = found;
        } else {
            me.next_tip = found;
        }
    }
    return me.chamber != 0 || (me.next_tip | me.side_tip) != 0u;
}
