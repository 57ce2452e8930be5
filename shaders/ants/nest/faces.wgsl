// Which of the grains beside an ant want lifting. Such a grain is a face, as in a mine.
#import ants/sense/buried_food

// Repairs come before anything new, and a queen digs only one chamber.
fn may_extend_nest(ant: Senses) -> bool {
    return !ant.plan.is_repairing && (!ant.plan.is_founding || ant.totals.chambers == 0u);
}

// Whether lifting a grain would leave the soil round it in one piece, so that no island is left hanging.
fn leaves_soil_joined(near: Surroundings, offset: vec2i) -> bool {
    let around = shifted(near.solid, -offset) & NEIGHBOURS;
    var piece = around & (~around + 1u);
    for (var grown = 0; grown < 6; grown++) {
        piece = (spread_across(piece) | spread_down(piece)) & around;
    }
    return piece == around;
}

// An entrance's place is known only roughly, so it is not cleared until it is a hindrance.
fn is_entrance_covered(ant: Senses) -> bool {
    let over = ant.cell - ant.memory.travelled - vec2(0, ENTRANCE_COVER);
    return slow_path(ant.memory.origin == ORIGIN_ENTRANCE && ant.memory.stalls >= STALLS_WHEN_STUCK) && in_world(over)
        && skyline_at(over.x) <= over.y - ENTRANCE_COVER && !is_open(kind_in(over));
}

// Whether a cell is in a shaft that the ant wants open: over home, its entrance or buried food.
fn is_in_shaft(ant: Senses, offset: vec2i, is_after_food: bool) -> bool {
    var from_foot = ant.memory.travelled + offset - select(vec2(0, -1), FIRST_TIP, is_home_the_door(ant.memory));
    if is_after_food {
        from_foot = ant.cell + offset - ant.memory.food + vec2(0, 1);
    }
    let is_known = is_after_food || is_home_the_door(ant.memory) || ant.memory.is_shut_out || is_entrance_covered(ant);
    return is_known && abs(from_foot.x) <= SHAFT_HALF_WIDTH && from_foot.y <= 0;
}

// A chamber is hollowed from the inside out: ants go for bumps, take their time over flat wall, and leave pits.
fn suits_chamber(ant: Senses, offset: vec2i) -> bool {
    let exposure = countOneBits(shifted(ant.near.open, -offset) & NEIGHBOURS);
    return ant.memory.gnawing > 0u || one_in(random(), 1u << (3u * saturating_sub(EXPOSED_GRAIN, exposure)));
}

// Only the keen take a tunnel further. Anyone will finish a chamber, or clear what is in the way.
fn find_faces(ant: Senses, is_keen: bool, is_after_food: bool) -> u32 {
    var faces = 0u;
    for (var left = ant.near.liftable & ant.near.touchable; left != 0u; left &= left - 1u) {
        let offset = first_of(left);
        let marks = dig_marks_in(ant.cell + offset);
        var is_wanted = is_in_shaft(ant, offset, is_after_food);
        // An ant that is shut in digs only upward and onward, and leaves alone what was stowed in chambers.
        let is_futile = ant.memory.is_shut_in && (offset.y > 0 || (marks & IN_CHAMBER) != 0u);
        if (marks & TO_DIG) != 0u && !is_wanted && !is_futile {
            let is_rubble = has(ant.near.loose, offset) || (marks & WAY_OUT_BITS) != 0u;
            let is_worth_it = is_keen && ((marks & IS_TIP) == 0u || may_extend_nest(ant));
            is_wanted = is_rubble || select(is_worth_it, suits_chamber(ant, offset), (marks & IN_CHAMBER) != 0u);
        }
        faces |= select(0u, only(offset), is_wanted);
    }
    return faces;
}
