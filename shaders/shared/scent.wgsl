// Where scent is kept, and what the numbers mean.
//
// A mark holds the reading of a clock at which it will have faded to nothing. The clock runs at the rate of fading,
// so no pass ever visits a mark, and the stronger of two is their maximum. Strengths are in steps, out of ONE.
//
// Each cell has two words in `trails` (to home, to food) and two in `nest` (to a fresh cut, and the way out).

fn field_index(cell: vec2i) -> u32 {
    return 2u * (u32(cell.y) * grid.width + u32(cell.x));
}

fn is_in_nest_field(scent: u32) -> bool {
    return scent == SCENT_DIG;
}

fn scent_index(scent: u32, cell: vec2i) -> u32 {
    return field_index(cell) + u32(scent == SCENT_FOOD);
}

// The walking distance to the open air, as ants last measured it: 0 where none has been, 1 outside.
fn way_out_index(cell: vec2i) -> u32 {
    return field_index(cell) + 1u;
}

fn scent_clock(scent: u32) -> u32 {
    return select(now.trail_clock, now.dig_clock, scent == SCENT_DIG);
}

fn minus(value: u32, loss: u32) -> u32 {
    return max(value, loss) - loss;
}

fn full_store() -> u32 {
    return settings.scent_store * ONE;
}

// The scent that a step uses: more for a diagonal, so that the strongest trail is the shortest.
fn step_cost(step: vec2i) -> u32 {
    return select(ONE, ONE * 181u / 128u, all(step != vec2(0)));
}
