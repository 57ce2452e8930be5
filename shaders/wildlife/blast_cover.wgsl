// Whether something is behind cover from a blast.
#import lib/vector
#import storage/read_cells

// Whether rock, or anything else that is fixed and is not soil, lies on the way from one cell to another.
fn is_shielded(start: vec2i, end: vec2i) -> bool {
    let steps = steps_apart(end - start);
    var is_blocked = false;
    for (var along = 1; along < steps; along++) {
        let kind = kind_in(start + (end - start) * along / steps);
        is_blocked |= (kind & (SOLID | MOVES)) == SOLID && !is_packed(kind);
    }
    return is_blocked;
}
