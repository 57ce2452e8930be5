// Finds which way is up for an ant or a creature, so that it is drawn standing on the ground that it grips.
#import storage/read_cells

// The direction away from the nearby solid cells, not normalised. It is zero in mid air.
fn away_from_ground(cell: vec2i) -> vec2f {
    var away = vec2(0.0);
    for (var dy = -2; dy <= 2; dy++) {
        let solid = solid_cells(row_from(cell + vec2(-2, dy), 5u));
        let rightward = f32(countOneBits(solid & 24u) + ((solid >> 4u) & 1u)) - f32(countOneBits(solid & 3u) + (solid & 1u));
        away -= vec2(rightward, f32(dy) * f32(countOneBits(solid & 31u)));
    }
    return away;
}
