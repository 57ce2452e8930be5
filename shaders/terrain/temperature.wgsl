// The temperature of a cell, and how it slows ants and brood. With the sky off it is always mild. A shader that imports
// this must declare the `survey` buffer.
#import terrain/skyline

const MILD = MILD_DEGREES * i32(ONE);

// In fixed point: ONE is a degree.
fn temperature_at(cell: vec2i) -> i32 {
    let depth = select(0, clamp(cell.y - skyline_at(cell.x), 0, INSULATING_ROWS), WORLD_VIEW == VIEW_SIDE);
    let outdoors = now.air_temperature + (now.ground_temperature - now.air_temperature) * depth / INSULATING_ROWS;
    return select(MILD, outdoors, settings.sky_enabled != 0u);
}

// How fast ants walk and brood grows, out of ONE.
fn vigour_at(cell: vec2i) -> u32 {
    return FREEZING_VIGOUR + u32(clamp(temperature_at(cell), 0, MILD)) * (ONE - FREEZING_VIGOUR) / u32(MILD);
}
