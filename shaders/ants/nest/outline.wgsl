// Marks the soil beyond a tip for digging, as the ant that lifts the tip planned in ants/nest/tunnel.
// Marks are only ever added, so their order does not matter. Two tips on one cell blend into a third, which is as good.
#import ants/nest/marks
#import storage/cell_format
#import storage/ledger
#import storage/write_scent

fn mark_soil(cell: vec2i, marks: u32) {
    if in_world(cell) {
        add_dig_marks(cell, marks);
    }
}

fn outline_stretch(start: vec2i, packed_tip: u32) {
    let end = stretch_end(start, unpack_tip(packed_tip).degrees);
    let line = end - start;
    let radius = TUNNEL_RADIUS + TUNNEL_SWELL * soil_grain(start, 5) / i32(ONE);
    for (var y = min(start.y, end.y) - 2; y <= max(start.y, end.y) + 2; y++) {
        for (var x = min(start.x, end.x) - 2; x <= max(start.x, end.x) + 2; x++) {
            let offset = vec2(x, y) - start;
            let aside = offset * UNIT - line * clamp(dot(offset, line) * UNIT / dot(line, line), 0, UNIT);
            if dot(aside, aside) <= radius * radius {
                mark_soil(vec2(x, y), TO_DIG);
            }
        }
    }
    mark_soil(end, packed_tip << 16u);
}

// A chamber is a flat floor under an uneven dome.
fn outline_chamber(door: vec2i, half_width: i32, side: i32) {
    let middle = chamber_middle(door, half_width, side);
    let height = chamber_height(half_width);
    for (var dx = -half_width; dx <= half_width; dx++) {
        let roof = height * UNIT + soil_grain(middle + vec2(dx, 0), 9) * 2 * UNIT / i32(ONE);
        let across = dx * UNIT * 2 / (2 * half_width + 1);
        for (var up = i32(abs(dx) == half_width); up <= height + 2; up++) {
            let rise = max(up - 1, 0) * UNIT * UNIT / roof;
            if across * across * abs(across) / UNIT + rise * rise <= UNIT * UNIT {
                mark_soil(middle + vec2(dx, -up), TO_DIG | IN_CHAMBER);
            }
        }
    }
}

fn mark_outline(start: vec2i, outline: Outline) {
    for (var tips = outline.next_tip | (outline.side_tip << 16u); tips != 0u; tips >>= 16u) {
        if (tips & 0xffffu) != 0u {
            outline_stretch(start, tips & 0xffffu);
        }
    }
    if outline.chamber != 0 {
        atomicAdd(&totals[colony_total(COLONY_CHAMBERS)], 1u);
        outline_chamber(start, abs(outline.chamber), sign(outline.chamber));
    }
}
