// Where outside ends, for a pass that declares `survey`.

// A dip this shallow is rough ground, not a nest.
const SURFACE_ROUGHNESS = 2;

fn skyline_at(x: i32) -> i32 {
    return i32(survey[SURVEY_SKYLINE + u32(clamp(x, 0, i32(grid.width) - 1))]);
}

fn is_underground(cell: vec2i) -> bool {
    return WORLD_VIEW == VIEW_SIDE && cell.y - skyline_at(cell.x) >= SURFACE_ROUGHNESS;
}
