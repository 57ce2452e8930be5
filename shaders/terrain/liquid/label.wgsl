// Finds the bodies of one liquid: `part` makes a node of each run of it within a strip, and `join_up` links those
// that touch. Thread order shapes the trees, but a body's root is always its first node in reading order.
#import terrain/liquid/motion
#import terrain/liquid/extent
#import terrain/work_list
#import storage/write_cells

@bound var<storage, read_write> bodies: array<atomic<u32>>;

// A node's words. A root holds the row of its body's highest surface, that of the lowest air that it touches, and how
// many cells there are of both.
const PARENT = 0u;
const HIGHEST = 1u;
const LOWEST = 2u;
const SHORE = 3u;

// Each levelling is of one liquid.
fn liquid_in_turn() -> u32 {
    return nth_liquid(levelling() % LIQUID_COUNT);
}

fn body_cells(row: Row) -> u32 {
    return pooled_cells(row) & cells_of(row, liquid_in_turn());
}

fn body_cells_in(strip: u32, y: i32) -> u32 {
    return body_cells(strip_row(strip, y)) & WHOLE_STRIP;
}

fn run_starts(members: u32) -> u32 {
    return members & ~(members << 1u);
}

// Of the run that has this column. Runs start at least two cells apart.
fn node_at(strip: u32, y: i32, members: u32, column: u32) -> u32 {
    let x = u32(first_column(strip)) + firstLeadingBit(run_starts(members) & ((2u << column) - 1u));
    return 4u * (u32(y) * ((grid.width + 1u) / 2u) + x / 2u);
}

// It halves the path as it goes. Parents only ever become earlier nodes of the same body.
fn root_of(start: u32) -> u32 {
    var node = start;
    for (var parent = atomicLoad(&bodies[node + PARENT]); parent != node; parent = atomicLoad(&bodies[node + PARENT])) {
        let grandparent = atomicLoad(&bodies[parent + PARENT]);
        atomicMin(&bodies[node + PARENT], grandparent);
        node = grandparent;
    }
    return node;
}

fn body_at(cell: vec2i) -> u32 {
    let strip = strip_of(cell.x);
    return root_of(node_at(strip, cell.y, body_cells_in(strip, cell.y), column_in_strip(cell.x)));
}

// If the later root has been given a parent meanwhile, that parent is what is left to unite.
fn unite(nodes: vec2u) {
    for (var pair = nodes; pair.x != pair.y;) {
        let roots = vec2(root_of(pair.x), root_of(pair.y));
        let later = max(roots.x, roots.y);
        let earlier = min(roots.x, roots.y);
        let was = atomicMin(&bodies[later + PARENT], earlier);
        pair = vec2(select(was, earlier, was == later), earlier);
    }
}

// A row that repeats the one above hangs straight from it, which is all that most of a pond needs.
@compute @workgroup_size(TILE_GROUP)
fn part(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_LEVEL, levelling()) {
        return;
    }
    let job = job_at(id.x);
    var above = 0u;
    var like_row = 0;
    var pooled = 0u;
    for (var y = job.top; y < job.top + PATCH_HEIGHT; y++) {
        let row = strip_row(job.strip, y);
        let members = body_cells(row) & WHOLE_STRIP;
        pooled |= pooled_cells(row) & WHOLE_STRIP;
        like_row = select(y, like_row, members == above);
        for (var left = run_starts(members); left != 0u; left &= left - 1u) {
            let node = node_at(job.strip, y, members, firstTrailingBit(left));
            atomicStore(&bodies[node + PARENT], node_at(job.strip, like_row, members, firstTrailingBit(left)));
            atomicStore(&bodies[node + HIGHEST], ~0u);
            atomicStore(&bodies[node + LOWEST], 0u);
            atomicStore(&bodies[node + SHORE], 0u);
        }
        above = members;
    }
    atomicOr(&ponds[dry_patches_index(job.strip / 32u, patch_row_of(job.top))], u32(pooled == 0u) << (job.strip % 32u));
}

@compute @workgroup_size(TILE_GROUP)
fn join_up(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_LEVEL, levelling()) {
        return;
    }
    let job = job_at(id.x);
    var above = body_cells_in(job.strip, job.top - 1);
    var was_joined = 0u;
    for (var y = job.top; y < job.top + PATCH_HEIGHT; y++) {
        let members = body_cells_in(job.strip, y);
        let beside = body_cells_in(job.strip - 1u, y);
        let is_joined = members & (beside >> 15u);
        // One bit for each run to link upward, and above those, one to link to the left.
        let upward = select(run_starts(members & above), 0u, members == above && y > job.top);
        for (var left = upward | ((is_joined & ~was_joined) << 16u); left != 0u; left &= left - 1u) {
            let column = firstTrailingBit(left);
            let other = select(node_at(job.strip, y - 1, above, column % 16u), node_at(job.strip - 1u, y, beside, 15u), column == 16u);
            unite(vec2(node_at(job.strip, y, members, column % 16u), other));
        }
        above = members;
        was_joined = is_joined;
    }
}
