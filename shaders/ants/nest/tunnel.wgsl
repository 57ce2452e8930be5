// Where a tunnel goes next. The ant that lifts a tip feels the soil ahead and picks one more stretch, a side
// gallery or a chamber. Nothing knows the shape of the nest: it is the sum of these steps.
#import ants/sense/soil

// Brood and stores need more chambers.
fn area_for_a_chamber() -> u32 {
    return select(AREA_FOR_A_CHAMBER, AREA_FOR_A_CHAMBER_WITH_LIFE, is_life_on());
}

fn digs_steeply(ant: Senses) -> bool {
    return is_life_on() && ant.is_old;
}

// Just inside the entrance the young dig nearly level, so that sand which pours in stops there.
fn is_in_porch(ant: Senses) -> bool {
    // A queen's shaft has her chamber at its foot instead.
    let has_queens_shaft = ant.plan.is_founding || (is_life_on() && ant.totals.chambers > 0u);
    return !has_queens_shaft && !digs_steeply(ant) && ant.depth >= PORCH_DEPTH && ant.way_out < PORCH_END;
}

// What `feel_soil` can find.
const ROOM = 0u;
const NEAR_A_TUNNEL = 1u;
const BLOCKED = 2u;

// Feels along a widening cone. Rock matters only close by, and other tunnels all the way.
fn feel_soil(start: vec2i, degrees: i32, reach: i32, is_narrow: bool) -> u32 {
    var found = select(BLOCKED, ROOM, can_lift(stretch_end(start, degrees)));
    for (var apart = FIRST_SOUNDING; apart <= reach && found == ROOM; apart += SOUNDING_INTERVAL) {
        let probe = start + direction_at(degrees) * apart / UNIT;
        let half = clamp(select(steps_apart(probe - start) - 3, apart / 3, is_narrow), 1, WIDEST_SOUNDING);
        if !is_square_in_world(probe, half) || (apart == FIRST_SOUNDING && !can_lift(probe)) {
            found = BLOCKED;
        } else if !is_untouched(probe, half) {
            found = NEAR_A_TUNNEL;
        }
    }
    return found;
}

// Gives the packed tip of a stretch from `start`, as near to the wanted course as there is room for, or else zero.
// It bends a long way to get round rock, but would rather end than run beside another tunnel.
fn find_stretch(ant: Senses, start: vec2i, wanted: Tip, is_new: bool) -> u32 {
    // Shafts keep well apart, but whatever leaves one has to start beside it.
    let is_narrow = wanted.is_gallery || is_new || is_in_porch(ant);
    var tip = wanted;
    var swerves = select(1, 0, is_new);
    for (var tried = 0; tried <= 2 * swerves; tried++) {
        let swerve = SWERVE_DEGREES * ((tried + 1) / 2) * select(-1, 1, (tried & 1) == 1) * wanted.side;
        tip.degrees = clamp(wanted.degrees + swerve, SHALLOWEST_DEGREES, 180 - SHALLOWEST_DEGREES) & ~1;
        let found = feel_soil(start, tip.degrees, select(THINNEST_WALL, ROOM_TO_START, is_new), is_narrow);
        if found == ROOM {
            tip.side = select(wanted.side, select(-1, 1, tip.degrees < 90), tried > 2);
            return pack_tip(tip);
        }
        swerves = select(swerves, SWERVES_ROUND_ROCK, found == BLOCKED && !is_new);
    }
    return 0u;
}

// The course, in degrees, that a tunnel wants at a cell. The old wind a third as much, and a gallery is half as steep.
fn course_at(ant: Senses, cell: vec2i, side: i32, is_gallery: bool) -> i32 {
    let is_old = digs_steeply(ant);
    let winding = i32(settings.dig_winding) / select(1, 3, is_old);
    let slope = i32(select(settings.dig_slope, settings.dig_old_slope, is_old)) + soil_grain(cell, WINDING_CELLS) * winding / i32(ONE);
    return 90 - side * (90 - select(slope, slope / 2, is_gallery));
}

fn pick_stretches(range: vec2u) -> u32 {
    return range.x + below(random(), range.y);
}

fn new_tip(ant: Senses, cell: vec2i, side: i32, is_gallery: bool) -> Tip {
    return Tip(course_at(ant, cell, side, is_gallery), side, is_gallery, pick_stretches(select(SHAFT_STRETCHES, GALLERY_STRETCHES, is_gallery)));
}

// How an ant would like the nest to grow. Only `fit_growth` feels whether there is room, so that is compiled once.
struct Growth {
    onward: Tip,
    goes_on: bool,
    branch: Tip,
    branches: bool,
    // It is 1 or -1 to try for a chamber on that side first.
    chamber_side: i32,
}

// A tip whose scent is still fresh runs on. The more that the scent has faded between diggers, the sooner a shaft
// branches and the likelier it is to end. Shafts also end, in chambers, as the nest nears its size.
fn growth_at_tip(ant: Senses, cell: vec2i, tip: Tip, dig_scent: u32) -> Growth {
    let ours = ant.totals;
    let is_founding = ant.plan.is_founding;
    let faded = select(USUAL_FADING, saturating_sub(full_scent(), dig_scent) / ONE, settings.scent_enabled != 0u);
    var growth = Growth(tip, true, Tip(), false, 0);
    if !tip.is_gallery && one_in(random(), STRETCHES_BETWEEN_BENDS) {
        growth.onward.side = -tip.side;
    }
    // A queen goes almost straight down, and stops at the first place that will hold a chamber.
    let course = select(course_at(ant, cell, growth.onward.side, tip.is_gallery), 90 - FOUNDING_SHAFT_DEGREES * tip.side, is_founding);
    growth.onward.degrees += clamp(course - tip.degrees, -TURN_PER_STRETCH, TURN_PER_STRETCH);
    if is_in_porch(ant) {
        growth.onward.side = tip.side;
        growth.onward.degrees = 90 - tip.side * min(abs(90 - tip.degrees) + TURN_PER_STRETCH, 90);
    }
    let counts = tip.is_gallery || below(random(), USUAL_FADING) < faded + USUAL_FADING / 4u;
    growth.onward.countdown = saturating_sub(tip.countdown, u32(counts));
    // A small colony has soil to spare for only one or two chambers, and makes sure of the first.
    let needs_first_chamber = ours.chambers == 0u && ours.wanted_area < 4u * area_for_a_chamber();
    if tip.countdown > 0u && !(needs_first_chamber && is_nest_nearly_done(ours)) && !is_founding {
        return growth;
    }
    // No scent at all means a tip that an explorer has come upon, which is no sign of how fast scent fades.
    let is_cold = dig_scent > 0u && below(random(), 8u * USUAL_FADING) + 2u * USUAL_FADING < faded;
    if tip.is_gallery || is_founding || is_nest_nearly_done(ours) || is_cold || area_per_chamber(ours) > 2u * area_for_a_chamber() {
        growth.chamber_side = tip.side;
        // Across from a founding chamber, a tip is left for the first workers.
        growth.branch = Tip(90 + tip.side * FOUNDING_BRANCH_DEGREES, -tip.side, false, STRETCHES_AFTER_A_BRANCH.x);
        growth.branches = is_founding;
    } else {
        // A steep shaft may branch either way. From a slanting one, only backward is clear of it.
        let side = select(select(1, -1, tip.degrees < 90), random_sign(random()), abs(tip.degrees - 90) < STEEP_DEGREES);
        let is_gallery = needs_first_chamber || area_per_chamber(ours) > area_for_a_chamber() || one_in(random(), 2u);
        growth.branch = new_tip(ant, cell, side, is_gallery);
        growth.branches = true;
    }
    return growth;
}

fn entrance_growth() -> Growth {
    return Growth(Tip(90, random_sign(random()), false, ENTRANCE_STRETCHES), true, Tip(), false, 0);
}

// The nest grows only when a tip is lifted, or the first grain under home.
fn growth_on_lifting(ant: Senses, offset: vec2i, dig_scent: u32) -> Growth {
    let marks = dig_marks_in(ant.cell + offset);
    if (marks & (IS_TIP | WAY_OUT_BITS)) == IS_TIP {
        return growth_at_tip(ant, ant.cell + offset, unpack_tip(marks >> 16u), dig_scent);
    }
    if marks == 0u && is_home_the_door(ant.memory) && all(ant.memory.travelled + offset == FIRST_TIP) {
        return entrance_growth();
    }
    return Growth();
}

// Gives as much of the growth from `cell` as there is room for.
fn fit_growth(ant: Senses, cell: vec2i, growth: Growth) -> Outline {
    var outline = Outline();
    if slow_path(growth.goes_on || growth.branches || growth.chamber_side != 0) {
        if growth.chamber_side != 0 {
            outline.chamber = growth.chamber_side * fit_chamber(ant, cell, growth.chamber_side);
        }
        let branches = growth.branches && (growth.chamber_side == 0 || outline.chamber != 0);
        // Turn 0 is the branch and turn 1 the way onward; either may be left out.
        for (var turn = u32(!branches); turn <= u32(growth.goes_on && outline.chamber == 0); turn++) {
            var wanted = growth.branch;
            if turn == 1u {
                wanted = growth.onward;
                wanted.countdown = select(wanted.countdown, pick_stretches(STRETCHES_AFTER_A_BRANCH), outline.side_tip != 0u);
            }
            let found = find_stretch(ant, cell, wanted, turn == 0u);
            if turn == 0u {
                outline.side_tip = found;
            } else {
                outline.next_tip = found;
            }
        }
    }
    return outline;
}
