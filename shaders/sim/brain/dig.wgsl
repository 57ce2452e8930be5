// Priority: go to a face that is worth digging, and work a grain loose.
#import sim/brain/forage
#import sim/brain/tunnel

const GNAW_STRIDES_PER_HARDNESS = 4u;
// The nest never grows beyond one part in this many of the world.
const WORLD_PER_NEST = 10u;
// The column over the origin is kept clear, down to the first tip.
const DOOR_HALF_WIDTH = 1;
const FIRST_TIP = vec2(0, 2);
// A cell that ants have walked this far inside, in half steps, is a passage, not a dip in the ground.
const PASSAGE = 12u;
const IDLE_STRIDES_PER_BUD = 3000u;
const CROWDED_STRIDES_PER_BUD = 3000u;

fn wanted_area() -> u32 {
    let most = grid.width * grid.height / WORLD_PER_NEST;
    return min(min(totals[TOTAL_ANTS], most / settings.dig_area_per_ant + 1u) * settings.dig_area_per_ant, most);
}

// All ants are keen until the nest is three quarters dug; then they lose interest one by one.
fn is_keen_to_dig() -> bool {
    let last_quarter = wanted_area() / 4u;
    return minus(wanted_area(), survey[SURVEY_NEST_AREA]) > innate(me.id, TRAIT_ZEAL) % (last_quarter + 1u);
}

// Spoil goes further as the nest grows, and most of it midway, which rounds the mound.
fn plan_haul() {
    let area = min((2u * survey[SURVEY_NEST_AREA] + min(wanted_area(), 4u * survey[SURVEY_NEST_AREA])) / 3u, 160000u);
    var reach = 16u;
    while reach * reach < 5u * area {
        reach += reach / 8u;
    }
    let throws = vec3(below(dice(), reach), below(dice(), reach), below(dice(), reach));
    me.haul = 8u + clamp(throws.z, min(throws.x, throws.y), max(throws.x, throws.y));
    me.hauls_right = dice() & 1u;
}

// Returns whether the grain has come loose.
fn gnaw(offset: vec2i) -> bool {
    work_at(offset);
    me.strides = 0u;
    me.gnawing++;
    if me.gnawing < hardness(kind_in(my_cell() + offset)) * GNAW_STRIDES_PER_HARDNESS {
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

// Soil over home is cleared on sight. An entrance's place is known only roughly, so that waits until it is a hindrance.
fn is_door(offset: vec2i) -> bool {
    let from_origin = travelled() + offset;
    let lowest = select(-1, FIRST_TIP.y, me.origin == ORIGIN_HOME);
    let is_known = me.origin == ORIGIN_HOME || (me.origin == ORIGIN_ENTRANCE && me.stalls > 0u);
    return is_known && abs(from_origin.x) <= DOOR_HALF_WIDTH && from_origin.y <= lowest;
}

// A chamber is hollowed from the inside out: ants go for bumps, take their time over flat wall, and leave pits.
fn suits_chamber(offset: vec2i) -> bool {
    let exposure = countOneBits(shifted(near.open, -offset) & NEIGHBOURS);
    let is_tempting = me.gnawing > 0u || one_in(dice(), 1u << (3u * minus(4u, exposure)));
    return is_tempting && leaves_soil_joined(offset);
}

// The neighbours that want digging: marked soil if the ant is keen, and whatever is in the way if it is not.
fn faces_to_dig(is_keen: bool, is_after_food: bool) -> u32 {
    var faces = 0u;
    for (var left = near.liftable & near.touchable; left != 0u; left &= left - 1u) {
        let offset = first_of(left);
        let marks = marks_in(my_cell() + offset);
        let to_food = to_remembered_food() - offset;
        var is_wanted = is_door(offset) || (marks & WAY_OUT_BITS) > PASSAGE;
        is_wanted |= is_after_food && abs(to_food.x) <= DOOR_HALF_WIDTH && to_food.y > 0;
        if (marks & TO_DIG) != 0u && !is_wanted {
            let is_invited = is_keen || has(near.loose, offset) || scent_in(SCENT_DIG, my_cell() + offset) > 0u;
            is_wanted = is_invited && ((marks & IN_CHAMBER) == 0u || suits_chamber(offset));
        }
        faces |= select(0u, only(offset), is_wanted);
    }
    return faces;
}

// With nothing marked to dig, a keen ant may start something new in the wall beside it.
fn scheme_afresh(offset: vec2i, dig_scent: u32) -> Scheme {
    let cell = my_cell() + offset;
    let side = select(offset.x, either_way(dice()), offset.x == 0);
    if bearings.is_outside {
        // The more ants there are, the longer each waits, so that they share an entrance.
        let is_homeless = me.origin == ORIGIN_NONE || (me.stalls == MOST_STALLS && survey[SURVEY_NEST_AREA] < PASSAGE);
        if is_homeless && dig_scent == 0u && one_in(dice(), 40u + 8u * totals[TOTAL_ANTS]) {
            return scheme_for_entrance(cell);
        }
    } else if bearings.crowd > settings.dig_crowding && one_in(dice(), CROWDED_STRIDES_PER_BUD) {
        if (marks_in(my_cell()) & IN_CHAMBER) != 0u {
            return scheme_for_bud(cell, side, false);
        }
        return Scheme(Tip(), false, Tip(), false, side);
    } else if dig_scent == 0u && one_in(dice(), IDLE_STRIDES_PER_BUD) {
        return scheme_for_bud(cell, side, !one_in(dice(), 3u));
    }
    return Scheme();
}

// Returns whether the ant is busy with a grain.
fn work_the_face(is_keen: bool, is_after_food: bool, dig_scent: u32) -> bool {
    let faces = faces_to_dig(is_keen, is_after_food);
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
    var scheme = Scheme();
    if faces == 0u {
        if is_keen {
            scheme = scheme_afresh(offset, dig_scent);
        }
    } else if gnaw(offset) {
        let marks = marks_in(cell);
        if (marks & (IS_TIP | WAY_OUT_BITS)) == IS_TIP {
            scheme = scheme_at_tip(cell, unpack_tip(marks >> 16u));
        } else if marks == 0u && me.origin == ORIGIN_HOME && all(travelled() + offset == FIRST_TIP) {
            scheme = scheme_for_entrance(cell);
        }
    }
    if plan_outline(cell, scheme) && faces == 0u {
        lift(offset);
    }
    return wish.stays;
}

fn dig() -> bool {
    // Foragers dig only to reach food, or when they are shut in or out.
    let is_after_food = !is_digger() && is_over_buried_food();
    if !is_digger() && !is_after_food && !(can_dig() && me.stalls > 0u) {
        return false;
    }
    let is_keen = is_digger() && is_keen_to_dig();
    let whiff = sniff(SCENT_DIG);
    if work_the_face(is_keen, is_after_food, whiff.strength) {
        return true;
    }
    if !is_digger() {
        if is_after_food {
            head_for(to_remembered_food());
        }
        return is_after_food;
    }
    if me.roaming == 0u && is_keen && follow(whiff) {
        return true;
    }
    if !bearings.is_outside {
        return is_keen;
    }
    if me.origin == ORIGIN_NONE {
        return head_home();
    }
    head_for(FIRST_TIP - travelled());
    return true;
}
