// Finds the skyline, which divides outside from inside, and counts the air below it.
//
// The skyline is the top of the ground with gaps narrower than 13 cells bridged, so an entrance is inside.
// Each dispatch reads what the one before wrote, and writes a part of `survey` of its own.
#import shared/read_cells

@bound var cells: texture_storage_2d<rgba32uint, read>;
@bound var<storage, read_write> survey: array<atomic<u32>>;

const HALF_BRIDGE = 6;

fn scratch(x: i32) -> u32 {
    return SURVEY_SKYLINE + grid.width + u32(clamp(x, 0, i32(grid.width) - 1));
}

fn skyline(x: i32) -> u32 {
    return SURVEY_SKYLINE + u32(clamp(x, 0, i32(grid.width) - 1));
}

// One invocation for each strip. The margin under the world tops any column that is empty.
@compute @workgroup_size(16)
fn tops(@builtin(global_invocation_id) id: vec3u) {
    let strip = id.x + 1u;
    if first_column(strip) >= i32(grid.width) {
        return;
    }
    var under_sky = WHOLE_STRIP >> u32(max(first_column(strip + 1u) - i32(grid.width), 0));
    var air_count = 0u;
    var y = 0;
    while under_sky != 0u {
        let air = air_cells(strip_row(strip, y)) & WHOLE_STRIP;
        for (var topped = under_sky & ~air; topped != 0u; topped &= topped - 1u) {
            atomicStore(&survey[skyline(first_column(strip) + i32(firstTrailingBit(topped)))], u32(y));
        }
        under_sky &= air;
        air_count += countOneBits(air);
        y++;
    }
    for (; y < i32(grid.height); y++) {
        air_count += countOneBits(air_cells(strip_row(strip, y)) & WHOLE_STRIP);
    }
    atomicAdd(&survey[SURVEY_NEST_AREA], air_count);
}

@compute @workgroup_size(64)
fn widen(@builtin(global_invocation_id) id: vec3u) {
    let x = i32(id.x);
    if id.x < grid.width {
        var highest = grid.height;
        for (var dx = -HALF_BRIDGE; dx <= HALF_BRIDGE; dx++) {
            highest = min(highest, atomicLoad(&survey[skyline(x + dx)]));
        }
        atomicStore(&survey[scratch(x)], highest);
    }
}

@compute @workgroup_size(64)
fn narrow(@builtin(global_invocation_id) id: vec3u) {
    let x = i32(id.x);
    if id.x < grid.width {
        var lowest = 0u;
        for (var dx = -HALF_BRIDGE; dx <= HALF_BRIDGE; dx++) {
            lowest = max(lowest, atomicLoad(&survey[scratch(x + dx)]));
        }
        atomicStore(&survey[skyline(x)], lowest);
        // All that is above the skyline is air, so the nest is the rest of the air.
        atomicSub(&survey[SURVEY_NEST_AREA], lowest);
    }
}
