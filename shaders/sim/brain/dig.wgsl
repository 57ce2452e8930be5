// Priority: go to a face that is worth digging, and work a grain loose.
#import sim/brain/colony
#import sim/brain/forage
#import sim/brain/tunnel
#import sim/brain/wander

// For a hardness of 1. It grows with the square.
const GNAW_STRIDES = 2u;
// The column over the origin is kept clear, down to the first tip.
const SHAFT_HALF_WIDTH = 1;
const FIRST_TIP = vec2(0, 2);
const FRUITLESS_STRIDES = 2500u;
const MOST_FRUITLESS = 63u;
const CLEAR_OF_THE_DOOR = 8u;
const TRIPS_PER_EXPLORATION = 8u;
// Less air than this under the skyline is rough ground, not a nest.
const SMALLEST_NEST = 12u;
const TRIES_TO_CUT_A_PILLAR = 40u;
const STRIDES_PER_ENTRANCE = 20u;
const STRIDES_PER_SECOND_ENTRANCE = 3000u;
const STRIDES_PER_BUD = 150u;
const CROWDED_STRIDES_PER_BUD = 3000u;

// The middle of three throws, so most spoil goes midway.
fn plan_haul() {
    let reach = mound_reach();
    let throws = vec3(below(dice(), reach), below(dice(), reach), below(dice(), reach));
    me.haul = CLEAR_OF_THE_DOOR + clamp(throws.z, min(throws.x, throws.y), max(throws.x, throws.y));
    if me.is_shut_out != 0u {
        me.haul = haul_past_rim() + me.haul / 4u;
    }
    me.hauls_right = dice() & 1u;
    me.explores = u32(one_in(dice(), TRIPS_PER_EXPLORATION));
    me.nearest_exit = ~0u;
    me.is_shut_in = 0u;
    me.fruitless = 0u;
}

// Returns whether the grain has come loose.
fn gnaw(offset: vec2i) -> bool {
    work_at(offset);
    me.strides = 0u;
    me.gnawing++;
    let toughness = hardness(kind_in(my_cell() + offset));
    if me.gnawing < min(GNAW_STRIDES * toughness * toughness, 255u) {
        return false;
    }
    // Checked last, since others dig meanwhile. A pillar has to be cut some time.
    if (marks_in(my_cell() + offset) & IN_CHAMBER) != 0u && !leaves_soil_joined(offset) && !one_in(dice(), TRIES_TO_CUT_A_PILLAR) {
        me.gnawing = 0u;
        wish.stays = false;
        return false;
    }
    lift(offset);
    return true;
}

fn lift(offset: vec2i) {
    me.gnawing = 0u;
    attempt(DEED_TAKE, offset);
    plan_haul();
}

// Whether lifting a grain would leave the soil round it in one piece, so that no island is left hanging.
fn leaves_soil_joined(offset: vec2i) -> bool {
    let around = shifted(near.solid, -offset) & NEIGHBOURS;
    var piece = around & (~around + 1u);
    for (var grown = 0; grown < 6; grown++) {
        piece = (spread_across(piece) | spread_down(piece)) & around;
    }
    return piece == around;
}

// An entrance's place is known only roughly, so it is not cleared until it is a hindrance.
fn is_entrance_covered() -> bool {
    let over = my_cell() - travelled() - vec2(0, 3);
    return me.origin == ORIGIN_ENTRANCE && me.stalls > 1u && in_world(over) && skyline_at(over.x) <= over.y - 3 && !is_open(kind_in(over));
}

// Whether a cell is in a shaft that the ant wants open: over home, its entrance or buried food.
fn is_in_shaft(offset: vec2i, is_after_food: bool) -> bool {
    var from_foot = travelled() + offset - select(vec2(0, -1), FIRST_TIP, is_home_the_door());
    if is_after_food {
        from_foot = offset - to_remembered_food() + vec2(0, 1);
    }
    let is_known = is_after_food || is_home_the_door() || me.is_shut_out != 0u || is_entrance_covered();
    return is_known && abs(from_foot.x) <= SHAFT_HALF_WIDTH && from_foot.y <= 0;
}

// A chamber is hollowed from the inside out: ants go for bumps, take their time over flat wall, and leave pits.
fn suits_chamber(offset: vec2i) -> bool {
    let exposure = countOneBits(shifted(near.open, -offset) & NEIGHBOURS);
    return me.gnawing > 0u || one_in(dice(), 1u << (3u * minus(4u, exposure)));
}

// A tunnel is taken further only by the keen. Anyone will finish a chamber, or clear what is in the way.
fn find_faces(is_keen: bool, is_after_food: bool) -> u32 {
    var faces = 0u;
    for (var left = near.liftable & near.touchable; left != 0u; left &= left - 1u) {
        let offset = first_of(left);
        let marks = marks_in(my_cell() + offset);
        let is_loose = has(near.loose, offset);
        var is_wanted = is_in_shaft(offset, is_after_food);
        // An ant that is shut in digs only upward and onward, and leaves alone what was stowed in chambers.
        let is_futile = me.is_shut_in != 0u && (offset.y > 0 || (marks & IN_CHAMBER) != 0u);
        if (marks & TO_DIG) != 0u && !is_wanted && !is_futile {
            let is_rubble = is_loose || (marks & WAY_OUT_BITS) != 0u;
            is_wanted = is_rubble || select(is_keen, suits_chamber(offset), (marks & IN_CHAMBER) != 0u);
        }
        faces |= select(0u, only(offset), is_wanted);
    }
    return faces;
}

// The nest is hemmed in, by rock or by the world's edge, and it is time to try somewhere else.
fn is_giving_up() -> bool {
    return me.fruitless == MOST_FRUITLESS;
}

fn count_fruitless_time(is_keen: bool, dig_scent: u32) {
    let is_check = one_in(dice(), FRUITLESS_STRIDES / MOST_FRUITLESS);
    me.fruitless = select(0u, min(me.fruitless + u32(is_check), MOST_FRUITLESS), is_keen && dig_scent == 0u && !is_nest_nearly_done());
    me.digs_elsewhere |= u32(is_giving_up());
}

// With nothing marked to dig, a keen ant may start something new in the wall beside it.
fn scheme_afresh(offset: vec2i, dig_scent: u32) -> Scheme {
    let cell = my_cell() + offset;
    let side = select(offset.x, either_way(dice()), offset.x == 0);
    let is_at_wide_home = me.origin == ORIGIN_HOME && me.digs_elsewhere != 0u && near.home != 0u;
    if bearings.is_outside || near.home != 0u {
        let has_no_nest = nest_area() < SMALLEST_NEST;
        let is_homeless = me.origin == ORIGIN_NONE || (has_no_nest && (is_at_wide_home || me.stalls == MOST_STALLS));
        let is_due = select(is_at_wide_home && is_colonys_turn(STRIDES_PER_SECOND_ENTRANCE), is_colonys_turn(STRIDES_PER_ENTRANCE), is_homeless);
        // A hole in loose ground only fills again, so ants wait for it to pack, if it ever will.
        let is_fit = (kind_in(cell + FIRST_TIP) & MOVES) == 0u || settings.sand_packing == 0u;
        if dig_scent == 0u && is_fit && (is_due || (is_giving_up() && abs(me.travelled_x) > LEASH && is_colonys_turn(STRIDES_PER_ENTRANCE))) {
            return scheme_for_entrance();
        }
    } else if bearings.crowd > settings.dig_crowding && me.way_out > 2u * PORCH_END && one_in(dice(), CROWDED_STRIDES_PER_BUD) {
        if is_in_chamber() {
            return scheme_for_bud(cell, side, false);
        }
        if area_per_chamber() > AREA_PER_CHAMBER {
            return Scheme(Tip(), false, Tip(), false, side);
        }
    } else if dig_scent == 0u && is_colonys_turn(STRIDES_PER_BUD) {
        return scheme_for_bud(cell, side, !one_in(dice(), 3u));
    }
    return Scheme();
}

// Returns whether the ant is busy with a grain.
fn work_the_face(is_keen: bool, is_after_food: bool, dig_scent: u32) -> bool {
    let faces = find_faces(is_keen, is_after_food);
    let walls = near.liftable & near.touchable;
    let is_resuming = me.gnawing > 0u && has(faces, reach_of(me));
    me.gnawing *= u32(is_resuming);
    if walls == 0u {
        return false;
    }
    let offset = select(any_of(select(faces, walls, faces == 0u)), reach_of(me), is_resuming);
    let cell = my_cell() + offset;
    if faces != 0u && !bearings.is_outside && !has(near.loose, offset) && would_undermine(cell) {
        me.gnawing = 0u;
        return false;
    }
    // A stray grain that has rolled in is not worth calling others to.
    me.calls_diggers = u32(!is_after_food && (!has(near.loose, offset) || (me.is_shut_in | me.is_shut_out) != 0u));
    var scheme = Scheme();
    if faces == 0u {
        if is_keen {
            scheme = scheme_afresh(offset, dig_scent);
        }
    } else if gnaw(offset) {
        let marks = marks_in(cell);
        if (marks & (IS_TIP | WAY_OUT_BITS)) == IS_TIP {
            scheme = scheme_at_tip(cell, unpack_tip(marks >> 16u), dig_scent);
        } else if marks == 0u && is_home_the_door() && all(travelled() + offset == FIRST_TIP) {
            scheme = scheme_for_entrance();
        }
    }
    if plan_outline(cell, scheme) && faces == 0u {
        lift(offset);
    }
    return wish.stays;
}

fn dig() -> bool {
    if !can_dig() {
        return false;
    }
    // Foragers dig only to reach food, or when they are shut in or out.
    let is_on_duty = is_digger() || me.is_shut_out != 0u;
    let is_after_food = !is_on_duty && is_over_buried_food();
    if !is_on_duty && !is_after_food && me.stalls == 0u {
        return false;
    }
    let is_keen = is_digger() && is_keen_to_dig();
    let whiff = sniff(SCENT_DIG);
    count_fruitless_time(is_keen, whiff.strength);
    if work_the_face(is_keen, is_after_food, whiff.strength) {
        return true;
    }
    if !is_on_duty {
        if is_after_food {
            head_for(to_remembered_food());
        }
        return is_after_food;
    }
    if is_giving_up() {
        head_out();
        return !bearings.is_outside;
    }
    if me.roaming == 0u && is_keen && (me.explores == 0u || bearings.is_outside) && follow(whiff) {
        return true;
    }
    if !bearings.is_outside && me.is_shut_out == 0u {
        if is_keen && me.stalls > 1u {
            stroll();
        }
        return is_keen;
    }
    if me.origin == ORIGIN_NONE {
        // Ants that were dropped together stay together, and so find each other's entrance.
        if !head_home() && abs(me.travelled_x) > LEASH {
            head_for(-travelled());
        }
        return any(wish.pull != vec2(0));
    }
    // At a wide home, it looks about for the entrance.
    if is_home_the_door() || me.origin == ORIGIN_ENTRANCE || near.home == 0u {
        head_for(FIRST_TIP - travelled());
    }
    return true;
}
