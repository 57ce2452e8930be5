// Liquid finds its level with no pressure field: cells leave the top of a connected body and reappear in lower air that
// the body touches, however far away. One levelling handles one liquid, in these steps:
//
// 1. terrain/liquid/label finds the bodies.
// 2. `measure` finds the length of each body's boundary, its highest surface and the lowest air that it touches.
// 3. `bid` hashes each boundary cell to one of its body's buckets. In each, the highest liquid and the lowest air win.
// 4. terrain/liquid/matching checks each bucket's pair, and terrain/liquid/transfer swaps it.
//
// Bids are atomic maxima, so thread order decides only the order in which buckets are listed.
#import terrain/liquid/boundary
#import terrain/tuning

// A launch, and then the buckets that have had a bid.
@bound var<storage, read_write> used_buckets: array<atomic<u32>>;

@compute @workgroup_size(TILE_GROUP)
fn measure(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= work_count(LAUNCH_LEVEL, levelling_number()) {
        return;
    }
    let item = work_item(id.x);
    var boundary_rows = 0u;
    for (var y = item.top; y < item.top + PATCH_HEIGHT; y++) {
        let boundary = boundary_of(item.strip, y);
        boundary_rows |= u32((boundary.surface | boundary.air) != 0u) << u32(y - item.top);
        // A run of surface cells belongs to one body, and so does the air right above it, so each run is counted at once.
        let level = boundary.surface | (boundary.air & boundary.body_below);
        for (var rest = run_starts(boundary.surface) | run_starts(boundary.air & level) | (boundary.air & ~level); rest != 0u; rest &= rest - 1u) {
            let column = firstTrailingBit(rest);
            let is_air = ((boundary.air >> column) & 1u) != 0u;
            let body = body_at_boundary(boundary, vec2(first_column(item.strip) + i32(column), y));
            atomicMin(&labels[body + HIGHEST], select(u32(y), ~0u, is_air));
            atomicMax(&labels[body + LOWEST], select(0u, u32(y), is_air));
            atomicAdd(&labels[body + BOUNDARY_LENGTH], max(firstTrailingBit(~((level & select(boundary.surface, boundary.air, is_air)) >> column)), 1u));
        }
    }
    atomicStore(&liquid_scratch[boundary_rows_index(item)], boundary_rows);
}

// How many buckets a body uses. One that is nearly level sometimes uses far fewer, because otherwise its last high cell
// and its last low gap would seldom land in the same bucket.
fn buckets_of(body: u32) -> u32 {
    let is_nearly_level = atomicLoad(&labels[body + LOWEST]) - atomicLoad(&labels[body + HIGHEST]) <= NEARLY_LEVEL_ROWS;
    let fewer = select(0u, 3u * below(tick_hash(body, 2u), 4u), is_nearly_level);
    return min(((atomicLoad(&labels[body + BOUNDARY_LENGTH]) / BOUNDARY_CELLS_PER_BUCKET) >> fewer) + 1u, 65536u);
}

@compute @workgroup_size(TILE_GROUP)
fn bid(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= work_count(LAUNCH_LEVEL, levelling_number()) {
        return;
    }
    let item = work_item(id.x);
    for (var rows = atomicLoad(&liquid_scratch[boundary_rows_index(item)]); rows != 0u; rows &= rows - 1u) {
        let y = item.top + i32(firstTrailingBit(rows));
        let boundary = boundary_of(item.strip, y);
        for (var rest = boundary.surface | boundary.air; rest != 0u; rest &= rest - 1u) {
            let cell = vec2(first_column(item.strip) + i32(firstTrailingBit(rest)), y);
            let is_air = ((boundary.air >> firstTrailingBit(rest)) & 1u) != 0u;
            let body = body_at_boundary(boundary, cell);
            let limit = atomicLoad(&labels[body + select(LOWEST, HIGHEST, is_air)]);
            if select(u32(y) >= limit, u32(y) <= limit, is_air) {
                continue;
            }
            let choice = below(tick_hash(place_id(cell), 0u), buckets_of(body));
            let bucket = (tick_hash(body, 1u) / 2u + choice) % bucket_count();
            atomicMax(&liquid_scratch[bucket_index(bucket) + u32(is_air)], bid_for(cell, is_air));
            if atomicExchange(&liquid_scratch[bucket_index(bucket) + IS_LISTED], 1u) == 0u {
                let index = atomicAdd(&used_buckets[LAUNCH_COUNT], 1u);
                atomicStore(&used_buckets[LAUNCH_WORDS + index], bucket);
                atomicMax(&used_buckets[0], index / TILE_GROUP + 1u);
            }
        }
    }
}
