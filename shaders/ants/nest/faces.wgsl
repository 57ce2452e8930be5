// Which of the grains beside an ant want lifting.
#import ants/sense/colony
#import ants/priorities/forage

// The column over the origin is kept clear, down to the first tip.
const SHAFT_HALF_WIDTH = 1;
const FIRST_TIP = vec2(0, 2);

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
    return slow_path(me.origin == ORIGIN_ENTRANCE && me.stalls > 1u) && in_world(over)
        && skyline_at(over.x) <= over.y - 3 && !is_open(kind_in(over));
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
    return me.gnawing > 0u || one_in(random(), 1u << (3u * saturating_sub(4u, exposure)));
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
            let is_worth_it = is_keen && ((marks & IS_TIP) == 0u || may_extend_nest());
            is_wanted = is_rubble || select(is_worth_it, suits_chamber(offset), (marks & IN_CHAMBER) != 0u);
        }
        faces |= select(0u, only(offset), is_wanted);
    }
    return faces;
}
