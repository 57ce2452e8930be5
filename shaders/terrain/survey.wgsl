// Finds the skyline, which divides the outdoors from the nest, and measures the nest as the air below it.
//
// The skyline is the top of the ground in each column, with narrow gaps bridged by a dilation and then an erosion, so
// that an entrance counts as inside. The entry points run in the order in which they are written. Each reads what the
// one before wrote and writes a different part of `survey`, so none can race.
#import storage/awake
#import storage/read_cells
#import terrain/tuning

@bound var<storage, read_write> survey: array<atomic<u32>>;
// For each strip, a bit for each row that differs from the one above, so that a scan can skip identical rows.
@bound var<storage, read_write> runs: array<u32>;

// After its counters, `survey` has four arrays with a word for each column.
const SKYLINE = 0u;
const DILATED = 1u;
const TOP = 2u;
const AIR_BELOW_TOP = 3u;

fn survey_index(part: u32, x: i32) -> u32 {
    return SURVEY_SKYLINE + part * grid.width + u32(clamp(x, 0, i32(grid.width) - 1));
}

// A vertical run of open cells. Fixtures such as home count neither as ground nor toward the area of the nest.
struct Gap {
    cells: i32,
    fixtures: i32,
    // Whether the matter above the gap lies on a fixture, and so is not falling.
    rests_on_fixture: bool,
}

// The first row below `y` that starts a run of identical rows. Every 32nd row starts one.
fn next_run(strip: u32, y: i32) -> i32 {
    let later = (runs[u32(y) / 32u * grid.strips + strip] >> (u32(y) % 32u)) >> 1u;
    return min(y + 1 + i32(countTrailingZeros(later)), (y | 31) + 1);
}

// Scans down a column for the top of the ground, passing over ledges and whatever is still falling.
fn find_top(x: i32) {
    var top = 0;
    var thickness = 0;
    var air_below_top = 0;
    var gap = Gap();
    var is_all_loose = true;
    // The scan includes the first row of the margin, which is the top of an empty column.
    for (var y = 0; y <= i32(grid.height);) {
        let kind = kind_in(vec2(x, y));
        let rows = next_run(strip_of(x), y) - y;
        if is_open(kind) {
            gap = Gap(gap.cells + rows, gap.fixtures + rows * i32(kind != AIR), gap.rests_on_fixture || (gap.cells == 0 && kind != AIR));
        } else {
            let was_falling = is_all_loose && gap.cells > 0 && !gap.rests_on_fixture;
            if thickness == 0 || was_falling || gap.cells > max(TALLEST_CHAMBER_ROWS, thickness) {
                is_all_loose = true;
                top = y;
                thickness = 0;
                // `erode` counts every cell between the skyline and the top as air, so take these off beforehand.
                air_below_top = -gap.fixtures;
            } else {
                air_below_top += gap.cells - gap.fixtures;
            }
            thickness += rows;
            is_all_loose &= (kind & MOVES) != 0u;
            gap = Gap();
        }
        y += rows;
    }
    atomicStore(&survey[survey_index(TOP, x)], u32(top));
    atomicStore(&survey[survey_index(AIR_BELOW_TOP, x)], u32(air_below_top));
}

// Finds the strips that have changed since the last survey: the settle pass's awake flags last longer than that. One
// invocation for each 32 strips writes a bit for each into DILATED, which is not needed yet.
@compute @workgroup_size(64)
fn find_changes(@builtin(global_invocation_id) id: vec3u) {
    var changed = select(0u, ~0u, surveying.is_full != 0u || settings.sand_sleep == 0u);
    for (var patch_row = 0u; patch_row < grid.patch_rows; patch_row++) {
        changed |= awake_bits(id.x, patch_row, FOR_SETTLE);
    }
    if id.x < grid.flag_words {
        atomicStore(&survey[survey_index(DILATED, i32(id.x))], changed);
    }
}

fn has_changed(strip: u32) -> bool {
    return ((atomicLoad(&survey[survey_index(DILATED, i32(strip / 32u))]) >> (strip % 32u)) & 1u) != 0u;
}

// One invocation for each 32 rows of a strip.
@compute @workgroup_size(64)
fn find_runs(@builtin(global_invocation_id) id: vec3u) {
    let strip = id.x + 1u;
    if strip + 1u < grid.strips && has_changed(strip) {
        runs[id.y * grid.strips + strip] = changing_rows(strip, 32 * i32(id.y));
    }
}

@compute @workgroup_size(64)
fn find_tops(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0u {
        atomicStore(&survey[SURVEY_NEST_AREA], 0u);
        atomicStore(&survey[SURVEY_GROUND_AREA], 0u);
    }
    if id.x < grid.width && has_changed(strip_of(i32(id.x))) {
        find_top(i32(id.x));
    }
}

@compute @workgroup_size(64)
fn dilate(@builtin(global_invocation_id) id: vec3u) {
    let x = i32(id.x);
    if id.x < grid.width {
        var highest = grid.height;
        for (var dx = -SKYLINE_BRIDGE_RADIUS; dx <= SKYLINE_BRIDGE_RADIUS; dx++) {
            highest = min(highest, atomicLoad(&survey[survey_index(TOP, x + dx)]));
        }
        atomicStore(&survey[survey_index(DILATED, x)], highest);
    }
}

@compute @workgroup_size(64)
fn erode(@builtin(global_invocation_id) id: vec3u) {
    let x = i32(id.x);
    if id.x < grid.width {
        var lowest = 0u;
        for (var dx = -SKYLINE_BRIDGE_RADIUS; dx <= SKYLINE_BRIDGE_RADIUS; dx++) {
            lowest = max(lowest, atomicLoad(&survey[survey_index(DILATED, x + dx)]));
        }
        atomicStore(&survey[survey_index(SKYLINE, x)], lowest);
        atomicAdd(&survey[SURVEY_GROUND_AREA], grid.height - lowest);
        let bridged = atomicLoad(&survey[survey_index(TOP, x)]) - lowest;
        atomicAdd(&survey[SURVEY_NEST_AREA], u32(max(i32(bridged + atomicLoad(&survey[survey_index(AIR_BELOW_TOP, x)])), 0)));
    }
}
