// Liquid finds its level: cells leave the top of a body, and appear in lower air that it touches, however far away.
//
// `gauge` measures each body's shore. In `bid`, each cell of shore goes to one of its body's meeting places, which the
// highest liquid and the lowest air win. terrain/liquid/matching and terrain/liquid/transfer then trade those. Bids are maxima, so thread order
// only orders the list of meetings.
#import terrain/liquid/boundary

// A launch, and then a list.
@bound var<storage, read_write> meetings: array<atomic<u32>>;

// A body has a meeting place for this many cells of shore.
const SHORE_PER_MEETING = 4u;

@compute @workgroup_size(TILE_GROUP)
fn gauge(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_LEVEL, levelling()) {
        return;
    }
    let job = job_at(id.x);
    var shore_rows = 0u;
    for (var y = job.top; y < job.top + PATCH_HEIGHT; y++) {
        let shore = shore_of(job.strip, y);
        shore_rows |= u32((shore.surface | shore.air) != 0u) << u32(y - job.top);
        // Neighbours on the surface are of one body, and so is the air right above them.
        let level = shore.surface | (shore.air & shore.body_below);
        for (var left = run_starts(shore.surface) | run_starts(shore.air & level) | (shore.air & ~level); left != 0u; left &= left - 1u) {
            let column = firstTrailingBit(left);
            let is_air = ((shore.air >> column) & 1u) != 0u;
            let body = body_of_shore(shore, vec2(first_column(job.strip) + i32(column), y));
            atomicMin(&bodies[body + HIGHEST], select(u32(y), ~0u, is_air));
            atomicMax(&bodies[body + LOWEST], select(0u, u32(y), is_air));
            atomicAdd(&bodies[body + SHORE], max(firstTrailingBit(~((level & select(shore.surface, shore.air, is_air)) >> column)), 1u));
        }
    }
    atomicStore(&ponds[shore_rows_index(job)], shore_rows);
}

// A body that is nearly level sometimes has only a few, or its last bump would seldom meet its last dimple.
fn meetings_of(body: u32) -> u32 {
    let is_nearly_level = atomicLoad(&bodies[body + LOWEST]) - atomicLoad(&bodies[body + HIGHEST]) <= 2u;
    let fewer = select(0u, 3u * below(tick_hash(body, 2u), 4u), is_nearly_level);
    return min(((atomicLoad(&bodies[body + SHORE]) / SHORE_PER_MEETING) >> fewer) + 1u, 65536u);
}

@compute @workgroup_size(TILE_GROUP)
fn bid(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_LEVEL, levelling()) {
        return;
    }
    let job = job_at(id.x);
    for (var rows = atomicLoad(&ponds[shore_rows_index(job)]); rows != 0u; rows &= rows - 1u) {
        let y = job.top + i32(firstTrailingBit(rows));
        let shore = shore_of(job.strip, y);
        for (var left = shore.surface | shore.air; left != 0u; left &= left - 1u) {
            let cell = vec2(first_column(job.strip) + i32(firstTrailingBit(left)), y);
            let is_air = ((shore.air >> firstTrailingBit(left)) & 1u) != 0u;
            let body = body_of_shore(shore, cell);
            let limit = atomicLoad(&bodies[body + select(LOWEST, HIGHEST, is_air)]);
            if select(u32(y) >= limit, u32(y) <= limit, is_air) {
                continue;
            }
            let choice = below(tick_hash(place_id(cell), 0u), meetings_of(body));
            let meeting = (tick_hash(body, 1u) / 2u + choice) % meeting_places();
            atomicMax(&ponds[meeting_index(meeting) + u32(is_air)], bid_for(cell, is_air));
            if atomicExchange(&ponds[meeting_index(meeting) + IS_LISTED], 1u) == 0u {
                let index = atomicAdd(&meetings[LAUNCH_COUNT], 1u);
                atomicStore(&meetings[LAUNCH_WORDS + index], meeting);
                atomicMax(&meetings[0], index / TILE_GROUP + 1u);
            }
        }
    }
}
