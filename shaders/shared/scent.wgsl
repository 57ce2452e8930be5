// Where scent is kept, and what the numbers mean.
//
// A mark holds the reading of a clock at which it will have faded to nothing. The clock runs at the rate of fading,
// so no pass ever visits a mark, and the stronger of two is their maximum. Strengths are in steps, out of ONE.
//
// Each cell has two words in `trails` (home, food), two in `nest` (dig, and shared/marks), and one in `warnings`.

fn cell_index(cell: vec2i) -> u32 {
    return u32(cell.y) * grid.width + u32(cell.x);
}

fn scent_index(scent: u32, cell: vec2i) -> u32 {
    return select(2u, 1u, scent == SCENT_REPELLENT) * cell_index(cell) + u32(scent == SCENT_FOOD);
}

fn marks_index(cell: vec2i) -> u32 {
    return 2u * cell_index(cell) + 1u;
}

// Ants are counted in square blocks, every few ticks.
fn crowd_index(cell: vec2i) -> u32 {
    let block = vec2u(cell) / CROWD_BLOCK;
    return block.y * ((grid.width + CROWD_BLOCK - 1u) / CROWD_BLOCK) + block.x;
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
