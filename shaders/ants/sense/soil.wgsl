// Sounding the soil for what a digger cannot touch: hollows, marks and rock.
#import ants/sense/place
#import ants/sense/senses

fn is_square_in_world(middle: vec2i, half: i32) -> bool {
    return in_world(middle - half) && in_world(middle + half);
}

// Whether a square of soil is neither dug nor marked, going by three of its rows.
fn is_untouched(middle: vec2i, half: i32) -> bool {
    if !is_square_in_world(middle, half) {
        return false;
    }
    let width = u32(2 * half + 1);
    var touched = 0u;
    for (var dy = -half; dy <= half; dy += half) {
        touched |= ~solid_cells(row_from(middle + vec2(-half, dy), width)) & ((1u << width) - 1u);
        touched |= dig_marks_in(middle + vec2(0, dy)) & TO_DIG;
    }
    return touched == 0u;
}

fn can_lift(cell: vec2i) -> bool {
    return (soil_cells_up_to(row_from(cell, 1u), settings.ants_carry_strength) & 1u) != 0u;
}

// Whether lifting a grain would open a gap that the roof might not span, whatever soil that is.
fn would_undermine(cell: vec2i) -> bool {
    let widest = NARROWEST_ROOF_SPAN - SPAN_MARGIN;
    var gap = 1u;
    for (var side = -1; side <= 1; side += 2) {
        var run = 16u;
        for (var apart = 1; run == 16u && gap <= widest; apart += 16) {
            let props = solid_cells(row_from(cell + vec2(select(-apart - 15, apart, side > 0), 0), 16u)) & WHOLE_STRIP;
            run = select(countLeadingZeros(props) - 16u, min(countTrailingZeros(props), 16u), side > 0);
            gap += run;
        }
    }
    return gap > widest;
}

// The half width of a chamber that fits on that side of `door`, or zero.
fn fit_chamber(ant: Senses, door: vec2i, side: i32) -> i32 {
    let is_first = ant.plan.is_founding;
    let widest = clamp(NARROWEST_ROOF_SPAN * 3u / 8u, LEAST_CHAMBER_HALF_WIDTH, MOST_CHAMBER_HALF_WIDTH);
    let variety = select(CHAMBER_VARIETY, CHAMBER_VARIETY_WITH_LIFE, is_life_on());
    let half_width = select(i32(widest - below(random(), variety)), FOUNDING_HALF_WIDTH, is_first);
    let middle = chamber_middle(door, half_width, side);
    var fits = middle.y - max(skyline_at(middle.x), select(0, ant.cell.y - ant.memory.travelled.y, is_first)) >= select(SHALLOWEST_CHAMBER, FOUNDING_DEPTH, is_first);
    // No other chamber may lie just behind the door.
    for (var behind = 0; behind < 6 && fits; behind++) {
        let probe = door + vec2(-side * (4 + 8 * (behind / 2)), 2 - 6 * (behind & 1));
        fits = in_world(probe) && !is_chamber(probe);
    }
    // These squares cover the chamber and its walls, but not the way in.
    for (var square = 0; square < 9 && fits; square++) {
        let across = 8 + (square / 3) * (half_width - 3);
        let level = i32(u32(square) % 3u);
        let probe = vec2(door.x + side * across, middle.y + 1 - level * (chamber_height(half_width) / 2 + 1));
        fits = is_untouched(probe, select(5, 3, is_first)) && (level != 1 || can_lift(probe));
    }
    return select(0, half_width, fits);
}
