// The temperature, for a pass that declares `survey`. With the sky off it is always mild.
#import terrain/skyline

// The air counts for nothing this far under the skyline.
const INSULATING_DEPTH = 16;
// Life is at its briskest from this temperature up, and at its slowest at freezing.
const MILD = 20 * i32(ONE);
const LEAST_VIGOUR = ONE / 4u;

// In degrees, out of ONE.
fn temperature_at(cell: vec2i) -> i32 {
    let depth = select(0, clamp(cell.y - skyline_at(cell.x), 0, INSULATING_DEPTH), WORLD_VIEW == VIEW_SIDE);
    let outdoors = now.air_temperature + (now.ground_temperature - now.air_temperature) * depth / INSULATING_DEPTH;
    return select(MILD, outdoors, settings.sky_enabled != 0u);
}

// Out of ONE: how fast ants walk and brood grows.
fn vigour_at(cell: vec2i) -> u32 {
    return LEAST_VIGOUR + u32(clamp(temperature_at(cell), 0, MILD)) * (ONE - LEAST_VIGOUR) / u32(MILD);
}
