// Which way up something stands, for a pass that declares `cells`.
#import storage/read_cells

// Away from the ground that is gripped, or zero in mid air.
fn away_from_ground(cell: vec2i) -> vec2f {
    var away = vec2(0.0);
    for (var dy = -2; dy <= 2; dy++) {
        let solid = solid_cells(row_from(cell + vec2(-2, dy), 5u));
        let rightward = f32(countOneBits(solid & 24u) + ((solid >> 4u) & 1u)) - f32(countOneBits(solid & 3u) + (solid & 1u));
        away -= vec2(rightward, f32(dy) * f32(countOneBits(solid & 31u)));
    }
    return away;
}
