// The slow changes: resting grains pack, and packed ground comes loose over a gap too wide for it.
//
// Each run visits every eighth row. It changes only the `moves` plane of those rows, and reads nothing else
// that changes, so it cannot race. Successive runs work upward, which is the way that a cave-in spreads.
#import terrain/moisture
#import lib/random
#import lib/row_shifts
#import storage/write_cells
#import terrain/work_list

// How many times as readily a grain packs with weight on it.
const BURIED_PACKING = 6u;

// How far a gap runs on in the strips to one side, up to the widest span of any roof.
fn gap_beyond(strip: u32, y: i32, side: i32) -> u32 {
    var gap = 0u;
    for (var apart = 1; apart <= i32(ROOF_REACH_STRIPS); apart++) {
        let props = solid_cells(strip_row(u32(i32(strip) + side * apart), y)) & WHOLE_STRIP;
        if props != 0u {
            return gap + select(15u - firstLeadingBit(props), firstTrailingBit(props), side > 0);
        }
        gap += u32(STRIP_WIDTH);
    }
    return gap;
}

// The packed cells that have lost their hold. Those at the very ends of a gap stay, so a cave-in stops at an arch.
fn unsupported(strip: u32, y: i32, row: Row, props: u32) -> u32 {
    let roof = packed_cells(row) & ~props & WHOLE_STRIP;
    if roof == 0u {
        return 0u;
    }
    let beyond_left = gap_beyond(strip, y + 1, -1);
    let beyond_right = gap_beyond(strip, y + 1, 1);
    var loosened = 0u;
    for (var left = roof; left != 0u; left &= left - 1u) {
        let column = firstTrailingBit(left);
        let props_left = props & ((1u << column) - 1u);
        let props_right = props >> column;
        let gap_left = select(column - firstLeadingBit(props_left) - 1u, column + beyond_left, props_left == 0u);
        let gap_right = select(firstTrailingBit(props_right) - 1u, 15u - column + beyond_right, props_right == 0u);
        if min(gap_left, gap_right) > 0u && gap_left + 1u + gap_right > roof_span(kind_of(byte_at(row, column))) {
            loosened |= 1u << column;
        }
    }
    return loosened;
}

// The grains that lie on firm ground with nowhere to go.
fn resting(strip: u32, y: i32, row: Row, under: Row) -> u32 {
    let firm = ~moving_cells(under) & ~air_cells(under);
    let air_below = air_cells(under);
    let air_two_below = air_cells(with_halo(strip, y + 2));
    let air = air_cells(with_halo(strip, y));
    let rolling = can_roll(1, air, air_below, air_two_below) | can_roll(-1, air, air_below, air_two_below);
    let held = (firm & (firm << 1u) & (firm >> 1u) & ~(rolling & ((gentle_cells(row) & ~cells_at(row, MOISTURE_DAMP)) << HALO))) >> HALO;
    return held;
}

// The buried grains that lean on packed ground. In a still patch these pack readily, and so arch over a hole.
// Leaning on rock is not enough, or a funnel would clog.
fn wedged(strip: u32, y: i32, under: Row) -> u32 {
    let bed = solid_cells(under) | home_cells(under);
    let packed = packed_cells(under);
    let bedded = bed & (bed << 1u) & (bed >> 1u) & (packed | (packed << 1u) | (packed >> 1u));
    return solid_cells(strip_row(strip, y - 1)) & (bedded >> HALO);
}

fn settle_row(strip: u32, y: i32, is_still: bool) {
    let stored = load_strip(strip, y);
    let row = alone(stored);
    let under = with_halo(strip, y + 1);
    var flips = unsupported(strip, y, row, (solid_cells(under) >> HALO) & WHOLE_STRIP);

    let willing = packable_cells(row) & ~cells_at(row, MOISTURE_WATERLOGGED) & WHOLE_STRIP;
    if settings.sand_packing > 0u && willing != 0u {
        let lying = willing & resting(strip, y, row, under);
        let buried = willing & wedged(strip, y, under);
        let ready = lying | buried;
        let quick = select(0u, buried, is_still);
        for (var left = lying | quick; left != 0u; left &= left - 1u) {
            let column = firstTrailingBit(left);
            let grain = place_id(vec2(first_column(strip) + i32(column), y));
            let chance = settings.sand_packing * select(1u, BURIED_PACKING, ((quick >> column) & 1u) != 0u);
            flips |= u32(happens(tick_hash(grain, 0u), chance)) << column;
        }
        // Packing is a matter of chance, so a patch in which it could happen must be visited again.
        if ready != 0u {
            mark_patch(strip, patch_row_of(y), settle_generation());
        }
    }
    if flips == 0u {
        return;
    }
    store_strip(strip, y, stored ^ vec4(flips, 0u, 0u, 0u));
    // Packing sets nothing moving, so it leaves a still patch still.
    if (flips & ~moving_cells(row)) != 0u {
        mark_awake(strip, y, y);
    } else {
        mark_patch(strip, patch_row_of(y - 1), settle_generation());
    }
}

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_SETTLE, now.settling) {
        return;
    }
    let job = job_at(id.x);
    for (var row = i32(~now.settling % SETTLE_ROW_STRIDE); row < PATCH_HEIGHT; row += i32(SETTLE_ROW_STRIDE)) {
        settle_row(job.strip, job.top + row, job.is_still);
    }
}
