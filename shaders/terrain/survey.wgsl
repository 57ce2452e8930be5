// Finds the skyline, which divides outside from inside, and counts the air below it.
//
// The skyline is the top of the ground with gaps narrower than 13 cells bridged, so an entrance is inside.
// Each dispatch reads what the one before wrote, and writes a part of `survey` of its own.
#import storage/read_cells
#import storage/awake

@bound var<storage, read_write> survey: array<atomic<u32>>;
// For each strip, a bit for each row at which a run of like rows starts, in words of 32 rows.
@bound var<storage, read_write> runs: array<u32>;

const HALF_BRIDGE = 6;
// Matter is not ground if the air under it is taller than this, and than the matter is thick: it is a ledge.
const TALLEST_ROOM = 18;

// After the skyline come three more rows of `survey`.
const SKYLINE = 0u;
const WIDENED = 1u;
const TOP = 2u;
const AIR_BELOW_TOP = 3u;

fn entry(row: u32, x: i32) -> u32 {
    return SURVEY_SKYLINE + row * grid.width + u32(clamp(x, 0, i32(grid.width) - 1));
}

// A run of open cells. Home is no part of the ground, but it is not room either.
struct Gap {
    cells: i32,
    fixtures: i32,
    // Whether what is above it lies on one of those.
    is_propped: bool,
}

// The first row below `y` that starts a run. The first of each word always does.
fn next_run(strip: u32, y: i32) -> i32 {
    let later = (runs[u32(y) / 32u * grid.strips + strip] >> (u32(y) % 32u)) >> 1u;
    return min(y + 1 + i32(countTrailingZeros(later)), (y | 31) + 1);
}

fn find_top(x: i32) {
    var top = 0;
    var thickness = 0;
    var air_below_top = 0;
    var gap = Gap();
    var is_all_loose = true;
    // The margin under the world tops a column that is empty.
    for (var y = 0; y <= i32(grid.height);) {
        let kind = kind_in(vec2(x, y));
        let rows = next_run(strip_of(x), y) - y;
        if is_open(kind) {
            gap = Gap(gap.cells + rows, gap.fixtures + rows * i32(kind != AIR), gap.is_propped || (gap.cells == 0 && kind != AIR));
        } else {
            let was_falling = is_all_loose && gap.cells > 0 && !gap.is_propped;
            if thickness == 0 || was_falling || gap.cells > max(TALLEST_ROOM, thickness) {
                is_all_loose = true;
                top = y;
                thickness = 0;
                // Bridging may bring them under the skyline.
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
    atomicStore(&survey[entry(TOP, x)], u32(top));
    atomicStore(&survey[entry(AIR_BELOW_TOP, x)], u32(air_below_top));
}

// Marks for the settle pass outlast the time between surveys, so a strip with none is as it was. One invocation for
// each 32 strips leaves a bit for each in the row that is not yet needed for widening.
@compute @workgroup_size(64)
fn changes(@builtin(global_invocation_id) id: vec3u) {
    var marks = select(0u, ~0u, surveying.is_afresh != 0u || settings.sand_sleep == 0u);
    for (var patch_row = 0u; patch_row < grid.patch_rows; patch_row++) {
        marks |= stir_marks(id.x, patch_row, FOR_SETTLE);
    }
    if id.x < grid.stir_words {
        atomicStore(&survey[entry(WIDENED, i32(id.x))], marks);
    }
}

fn has_changed(strip: u32) -> bool {
    return ((atomicLoad(&survey[entry(WIDENED, i32(strip / 32u))]) >> (strip % 32u)) & 1u) != 0u;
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
fn tops(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0u {
        atomicStore(&survey[SURVEY_NEST_AREA], 0u);
        atomicStore(&survey[SURVEY_GROUND_AREA], 0u);
    }
    if id.x < grid.width && has_changed(strip_of(i32(id.x))) {
        find_top(i32(id.x));
    }
}

@compute @workgroup_size(64)
fn widen(@builtin(global_invocation_id) id: vec3u) {
    let x = i32(id.x);
    if id.x < grid.width {
        var highest = grid.height;
        for (var dx = -HALF_BRIDGE; dx <= HALF_BRIDGE; dx++) {
            highest = min(highest, atomicLoad(&survey[entry(TOP, x + dx)]));
        }
        atomicStore(&survey[entry(WIDENED, x)], highest);
    }
}

@compute @workgroup_size(64)
fn narrow(@builtin(global_invocation_id) id: vec3u) {
    let x = i32(id.x);
    if id.x < grid.width {
        var lowest = 0u;
        for (var dx = -HALF_BRIDGE; dx <= HALF_BRIDGE; dx++) {
            lowest = max(lowest, atomicLoad(&survey[entry(WIDENED, x + dx)]));
        }
        atomicStore(&survey[entry(SKYLINE, x)], lowest);
        atomicAdd(&survey[SURVEY_GROUND_AREA], grid.height - lowest);
        let bridged = atomicLoad(&survey[entry(TOP, x)]) - lowest;
        atomicAdd(&survey[SURVEY_NEST_AREA], u32(max(i32(bridged + atomicLoad(&survey[entry(AIR_BELOW_TOP, x)])), 0)));
    }
}
