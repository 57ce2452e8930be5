// Packing and cave-ins: grains at rest pack into firm ground, and packed ground comes loose over a gap wider than its
// material's `roof_span`.
//
// Each run visits every eighth row. It changes only the MOVES bit in those rows and reads nothing else that changes, so
// it cannot race. Successive runs work upward, which is the way that a cave-in spreads.
#import lib/hash
#import storage/write_cells
#import terrain/moisture
#import terrain/slope
#import terrain/tuning
#import terrain/work_list

// How many cells a gap continues for in the strips on one side. It looks no further than the widest roof can span.
fn gap_beyond(strip: u32, y: i32, side: i32) -> u32 {
    var gap = 0u;
    for (var distance = 1; distance <= i32(ROOF_REACH_STRIPS); distance++) {
        let supports = solid_cells(strip_row(u32(i32(strip) + side * distance), y)) & WHOLE_STRIP;
        if supports != 0u {
            return gap + select(15u - firstLeadingBit(supports), firstTrailingBit(supports), side > 0);
        }
        gap += u32(STRIP_WIDTH);
    }
    return gap;
}

// The packed cells over a gap that is too wide. Those at the very ends of the gap stay, so a cave-in stops at an arch.
fn unsupported(strip: u32, y: i32, row: Row, supports: u32) -> u32 {
    let roof = packed_cells(row) & ~supports & WHOLE_STRIP;
    if roof == 0u {
        return 0u;
    }
    let beyond_left = gap_beyond(strip, y + 1, -1);
    let beyond_right = gap_beyond(strip, y + 1, 1);
    var loosened = 0u;
    for (var rest = roof; rest != 0u; rest &= rest - 1u) {
        let column = firstTrailingBit(rest);
        let supports_left = supports & ((1u << column) - 1u);
        let supports_right = supports >> column;
        let gap_left = select(column - firstLeadingBit(supports_left) - 1u, column + beyond_left, supports_left == 0u);
        let gap_right = select(firstTrailingBit(supports_right) - 1u, 15u - column + beyond_right, supports_right == 0u);
        if min(gap_left, gap_right) > 0u && gap_left + 1u + gap_right > roof_span(kind_of(byte_at(row, column))) {
            loosened |= 1u << column;
        }
    }
    return loosened;
}

// The grains that lie on firm ground with nowhere to go.
fn resting(strip: u32, y: i32, row: Row, row_below: Row) -> u32 {
    let firm = ~moving_cells(row_below) & ~air_cells(row_below);
    let air_below = air_cells(row_below);
    let air_two_below = air_cells(with_halo(strip, y + 2));
    let air = air_cells(with_halo(strip, y));
    let rolling = can_roll(1, air, air_below, air_two_below) | can_roll(-1, air, air_below, air_two_below);
    let rollers = rolling_cells(row, cells_with_moisture(row, MOISTURE_DAMP)) << HALO;
    return (firm & (firm << 1u) & (firm >> 1u) & ~(rolling & rollers)) >> HALO;
}

// The buried grains that lean on packed ground. In a still patch these pack readily, and so arch over a hole.
// Leaning on rock is not enough, or a funnel would clog.
fn wedged(strip: u32, y: i32, row_below: Row) -> u32 {
    let bed = solid_cells(row_below) | home_cells(row_below);
    let packed = packed_cells(row_below);
    let bedded = bed & (bed << 1u) & (bed >> 1u) & (packed | (packed << 1u) | (packed >> 1u));
    return solid_cells(strip_row(strip, y - 1)) & (bedded >> HALO);
}

fn settle_row(strip: u32, y: i32, is_still: bool) {
    let stored = load_strip(strip, y);
    let row = as_row(stored);
    let row_below = with_halo(strip, y + 1);
    var flips = unsupported(strip, y, row, (solid_cells(row_below) >> HALO) & WHOLE_STRIP);

    let packable = packable_cells(row) & ~cells_with_moisture(row, MOISTURE_WATERLOGGED) & WHOLE_STRIP;
    if settings.sand_packing > 0u && packable != 0u {
        let lying = packable & resting(strip, y, row, row_below);
        let buried = packable & wedged(strip, y, row_below);
        let ready = lying | buried;
        let quick = select(0u, buried, is_still);
        for (var rest = lying | quick; rest != 0u; rest &= rest - 1u) {
            let column = firstTrailingBit(rest);
            let grain = place_id(vec2(first_column(strip) + i32(column), y));
            let chance = settings.sand_packing * select(1u, BURIED_PACKING_FACTOR, ((quick >> column) & 1u) != 0u);
            flips |= u32(happens(tick_hash(grain, 0u), chance)) << column;
        }
        // Packing happens by chance, so a patch in which it could happen must be visited again.
        if ready != 0u {
            wake_patch(strip, patch_row_of(y), settle_generation());
        }
    }
    if flips == 0u {
        return;
    }
    store_strip(strip, y, stored ^ vec4(flips, 0u, 0u, 0u));
    // Only loosening wakes the sand pass. Packing sets nothing moving, but it may let the row above pack.
    if (flips & ~moving_cells(row)) != 0u {
        mark_awake(strip, y, y);
    } else {
        wake_patch(strip, patch_row_of(y - 1), settle_generation());
    }
}

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= work_count(LAUNCH_SETTLE, now.settling) {
        return;
    }
    let item = work_item(id.x);
    for (var row = i32(~now.settling % SETTLE_ROW_STRIDE); row < PATCH_HEIGHT; row += i32(SETTLE_ROW_STRIDE)) {
        settle_row(item.strip, item.top + row, item.is_still);
    }
}
