// Reads the skyline, the row in each column where the outdoors ends, which terrain/survey finds. A shader that imports
// this must declare the `survey` buffer.
#import terrain/tuning

fn skyline_at(x: i32) -> i32 {
    return i32(survey[SURVEY_SKYLINE + u32(clamp(x, 0, i32(grid.width) - 1))]);
}

fn is_underground(cell: vec2i) -> bool {
    return WORLD_VIEW == VIEW_SIDE && cell.y - skyline_at(cell.x) >= SURFACE_ROUGHNESS;
}
