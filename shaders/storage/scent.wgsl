// How scent is stored: one word, called a mark, for each scent in each cell.
//
// A mark holds the reading of a clock at which it will have faded to nothing. The clock runs at the rate of fading,
// so no pass ever visits a mark, and the stronger of two is their maximum. Strengths are in steps, out of ONE.
//
// `scents` has a plane for ants/nest/marks, one for each scent, and two more (home, food) for each rival. A mark's
// lowest two bits name the colony that laid it, so that colonies can share the scents of nests, which seldom meet.
#import ants/tuning
#import colony/current
#import lib/bounds
#import lib/math

const MARKS_PLANE = 0u;
const COLONY_BITS = (1u << MARK_COLONY_SHIFT) - 1u;

fn plane_of(scent: u32) -> u32 {
    let is_rivals_trail = HAS_RIVALS && colony > 0u && scent <= SCENT_FOOD;
    return scent + select(FIRST_SCENT_PLANE, FIRST_RIVAL_PLANE + 2u * (colony - 1u), is_rivals_trail);
}

fn place_in_plane(cell: vec2i) -> u32 {
    return expect_below(u32(cell.y), grid.height) * grid.scent_stride + expect_below(u32(cell.x), grid.scent_stride);
}

// The scent that a plane holds.
fn scent_in_plane(plane: u32) -> u32 {
    return select(plane - FIRST_SCENT_PLANE, (plane - FIRST_RIVAL_PLANE) % 2u, plane >= FIRST_RIVAL_PLANE);
}

fn mark_of(expiry: u32, of_colony: u32) -> u32 {
    return (expiry << MARK_COLONY_SHIFT) | of_colony;
}

// How strong a mark still is, whoever laid it.
fn raw_strength_of(mark: u32, scent: u32) -> u32 {
    return saturating_sub(mark >> MARK_COLONY_SHIFT, scent_clock(scent));
}

// The same as the current colony smells it.
fn strength_of(mark: u32, scent: u32) -> u32 {
    let is_foreign = HAS_RIVALS && ((PRIVATE_SCENTS >> scent) & 1u) != 0u && (mark & COLONY_BITS) != colony;
    return select(raw_strength_of(mark, scent), 0u, is_foreign);
}

fn block_index(cell: vec2i) -> u32 {
    let block = vec2u(cell) / CROWD_BLOCK;
    return block.y * ((grid.width + CROWD_BLOCK - 1u) / CROWD_BLOCK) + block.x;
}

// Ants are counted in blocks every few ticks. The blocks lie differently each time, or a trail along the middle of a
// row of them would always seem busier than one along an edge.
fn crowd_index(cell: vec2i) -> u32 {
    let shift = vec2i(vec2(now.crowd_shift, now.crowd_shift / CROWD_BLOCK) % CROWD_BLOCK) - i32(CROWD_BLOCK) / 2;
    return block_index(clamp(cell + shift, vec2(0), vec2i(vec2(grid.width, grid.height)) - 1));
}

fn scent_clock(scent: u32) -> u32 {
    let clock = select(now.trail_clock, now.dig_clock, scent == SCENT_DIG);
    return select(clock, now.life_clock * fade_of(scent), HAS_LIFE && scent >= SCENT_ALARM);
}

fn fade_of(scent: u32) -> u32 {
    let fade = select(settings.scent_fade, settings.dig_scent_fade, scent == SCENT_DIG);
    return select(fade, select(CUE_FADE, ALARM_FADE, scent == SCENT_ALARM), HAS_LIFE && scent >= SCENT_ALARM);
}

// The most scent that an ant takes on.
fn full_scent() -> u32 {
    return settings.scent_store * ONE;
}

// The scent that a step uses: more for a diagonal, so that the strongest trail is the shortest.
fn step_cost(step: vec2i) -> u32 {
    return select(ONE, ONE * 181u / 128u, all(step != vec2(0)));
}

// The scents of the nursery and the store weaken by the tick rather than by the step. They do so faster than a mark
// fades, so that they lead to their source.
const CUE_LOSS = ONE + CUE_FADE;
