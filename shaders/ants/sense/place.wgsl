// What the diggers' marks say of a cell.
#import ants/nest/marks
#import storage/read_scent
#import terrain/skyline

// Whether ants have dug it, unlike a natural cave.
fn is_nest(cell: vec2i) -> bool {
    return (dig_marks_in(cell) & TO_DIG) != 0u;
}

fn is_chamber(cell: vec2i) -> bool {
    return (dig_marks_in(cell) & IN_CHAMBER) != 0u;
}

// With colony life, the crumbs in a colony's own chambers are its store.
fn is_our_chamber(cell: vec2i) -> bool {
    return is_life_on() && IS_SIDE_VIEW && is_chamber(cell) && owner_of(cell) == colony;
}
