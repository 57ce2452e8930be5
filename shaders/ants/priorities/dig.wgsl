// Priority: go to a face that is worth digging, and work a grain loose.
#import ants/nest/buds

// For a hardness of 1. It grows with the square.
const GNAW_STRIDES = 2u;
const CLEAR_OF_THE_DOOR = 8u;
const TRIPS_PER_EXPLORATION = 8u;
const TRIES_TO_CUT_A_PILLAR = 40u;

// The middle of three throws, so most spoil goes midway.
fn plan_haul() {
    let reach = mound_reach();
    let throws = vec3(below(random(), reach), below(random(), reach), below(random(), reach));
    me.haul = CLEAR_OF_THE_DOOR + clamp(throws.z, min(throws.x, throws.y), max(throws.x, throws.y));
    me.haul >>= life.is_founding;
    if me.is_shut_out != 0u {
        me.haul = haul_past_rim() + me.haul / 4u;
    }
    me.hauls_right = random() & 1u;
    me.explores = u32(one_in(random(), TRIPS_PER_EXPLORATION));
    me.nearest_exit = ~0u;
    me.is_shut_in = 0u;
    me.fruitless = 0u;
}

// Returns whether the grain has come free.
fn gnaw(offset: vec2i) -> bool {
    work_at(offset);
    me.strides = 0u;
    me.gnawing++;
    let toughness = hardness(kind_in(my_cell() + offset));
    let strides = min(GNAW_STRIDES * toughness * toughness, 255u) >> (2u * life.is_founding);
    if me.gnawing < strides {
        return false;
    }
    // Checked last, since others dig meanwhile. A pillar has to be cut some time.
    let is_pillar = (marks_in(my_cell() + offset) & IN_CHAMBER) != 0u && !leaves_soil_joined(offset);
    if is_pillar && !one_in(random(), TRIES_TO_CUT_A_PILLAR) {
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
    me.calls_diggers = u32(!is_after_food && (!has(near.loose, offset) || (me.is_shut_in | me.is_shut_out | life.is_repairing) != 0u));
    var scheme = Scheme();
    if faces == 0u {
        if is_keen && may_extend_nest() {
            scheme = scheme_afresh(offset, dig_scent);
        }
    } else if slow_path(gnaw(offset)) {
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
    let whiff = sniff(SCENT_DIG, scent_in(SCENT_DIG, my_cell()));
    count_fruitless_time(is_keen && may_extend_nest(), whiff.strength);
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
        head_home();
        if abs(me.travelled_x) > LEASH {
            head_for(-travelled());
        }
        return abs(me.travelled_x) > LEASH;
    }
    // At a wide home, it looks about for the entrance.
    if is_home_the_door() || me.origin == ORIGIN_ENTRANCE || near.home == 0u {
        head_for(FIRST_TIP - travelled());
    }
    return true;
}
