// Finds the skyline, which divides outside from inside, and counts the air below it.
//
// The skyline is the top of the ground with gaps narrower than 13 cells bridged, so an entrance is inside.
// Each dispatch reads what the one before wrote, and writes a part of `survey` of its own.
#import shared/read_cells
#import shared/stir

@bound var cells: texture_storage_2d<rgba32uint, read>;
@bound var<storage, read_write> survey: array<atomic<u32>>;

const HALF_BRIDGE = 6;
// Matter is not ground if the air under it is taller than this, and than the matter is thick: a ledge, or rain.
const TALLEST_ROOM = 18;

// After the skyline come three more rows of `survey`.
const SKYLINE = 0u;
const WIDENED = 1u;
const TOP = 2u;
const AIR_BELOW_TOP = 3u;

fn entry(row: u32, x: i32) -> u32 {
    return SURVEY_SKYLINE + row * grid.width + u32(clamp(x, 0, i32(grid.width) - 1));
}

struct Column {
    top: i32,
    air_below_top: i32,
    // Where the latest run of air began.
    air_from: i32,
}

fn air_in(strip: u32, y: i32) -> u32 {
    return air_cells(strip_row(strip, y)) & WHOLE_STRIP;
}

// Goes down a strip, stopping only where some column changes between air and matter.
fn find_tops(strip: u32) {
    var columns = array<Column, STRIP_WIDTH>();
    var air = WHOLE_STRIP;
    for (var y = 0; y <= i32(grid.height); y++) {
        var next_air = air_in(strip, y);
        while next_air == air && y < i32(grid.height) {
            y++;
            next_air = air_in(strip, y);
        }
        for (var changed = air ^ next_air; changed != 0u; changed &= changed - 1u) {
            let index = firstTrailingBit(changed);
            var column = columns[index];
            let gap = y - column.air_from;
            if ((next_air >> index) & 1u) != 0u {
                column.air_from = y;
            } else if column.air_from == 0 || gap > max(TALLEST_ROOM, column.air_from - column.top - column.air_below_top) {
                column = Column(y, 0, 0);
            } else {
                column.air_below_top += gap;
            }
            columns[index] = column;
        }
        air = next_air;
    }
    for (var index = 0; index < min(STRIP_WIDTH, i32(grid.width) - first_column(strip)); index++) {
        atomicStore(&survey[entry(TOP, first_column(strip) + index)], u32(columns[index].top));
        atomicStore(&survey[entry(AIR_BELOW_TOP, first_column(strip) + index)], u32(columns[index].air_below_top));
    }
}

// Marks for the settle pass outlast the time between surveys, so a strip with none is as it was.
fn has_changed(strip: u32) -> bool {
    var marks = 0u;
    for (var patch_row = 0u; patch_row < grid.patch_rows; patch_row++) {
        marks |= stir_marks(strip / 32u, patch_row, FOR_SETTLE);
    }
    return settings.sand_sleep == 0u || ((marks >> (strip % 32u)) & 1u) != 0u;
}

// One invocation for each strip.
@compute @workgroup_size(16)
fn tops(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0u {
        atomicStore(&survey[SURVEY_NEST_AREA], 0u);
    }
    let strip = id.x + 1u;
    if strip + 1u < grid.strips && (surveying.is_afresh != 0u || has_changed(strip)) {
        find_tops(strip);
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
        let bridged = atomicLoad(&survey[entry(TOP, x)]) - lowest;
        atomicAdd(&survey[SURVEY_NEST_AREA], bridged + atomicLoad(&survey[entry(AIR_BELOW_TOP, x)]));
    }
}
