// Labels the connected bodies of one liquid with a parallel union-find. `make_nodes` makes a node for each horizontal run
// within a strip, and `merge` unites the runs that touch. Thread order shapes the trees, but a body's root is always its
// first node in reading order, so the labels are deterministic.
#import storage/write_cells
#import terrain/liquid/extent
#import terrain/liquid/motion
#import terrain/work_list

@bound var<storage, read_write> labels: array<atomic<u32>>;

// The words of a node. A root also holds the row of its body's highest surface, the row of the lowest air that the body
// touches, and the number of cells on its boundary.
const PARENT = 0u;
const HIGHEST = 1u;
const LOWEST = 2u;
const BOUNDARY_LENGTH = 3u;

// The liquids take turns, one to a levelling.
fn current_liquid() -> u32 {
    return nth_liquid(levelling_number() % LIQUID_COUNT);
}

fn body_cells(row: Row) -> u32 {
    return pooled_cells(row) & cells_of(row, current_liquid());
}

fn body_cells_in(strip: u32, y: i32) -> u32 {
    return body_cells(strip_row(strip, y)) & WHOLE_STRIP;
}

fn run_starts(members: u32) -> u32 {
    return members & ~(members << 1u);
}

// The node of the run that includes `column`. Runs start at least two cells apart, so two cells share one node.
fn node_at(strip: u32, y: i32, members: u32, column: u32) -> u32 {
    let x = u32(first_column(strip)) + firstLeadingBit(run_starts(members) & ((2u << column) - 1u));
    return 4u * (u32(y) * ((grid.width + 1u) / 2u) + x / 2u);
}

// Finds the root, with path halving. That is safe in parallel, since a parent only ever changes to an earlier node of
// the same body.
fn root_of(start: u32) -> u32 {
    var node = start;
    for (var parent = atomicLoad(&labels[node + PARENT]); parent != node; parent = atomicLoad(&labels[node + PARENT])) {
        let grandparent = atomicLoad(&labels[parent + PARENT]);
        atomicMin(&labels[node + PARENT], grandparent);
        node = grandparent;
    }
    return node;
}

fn body_at(cell: vec2i) -> u32 {
    let strip = strip_of(cell.x);
    return root_of(node_at(strip, cell.y, body_cells_in(strip, cell.y), column_in_strip(cell.x)));
}

// If another invocation has given the later root a parent meanwhile, the loop goes on to unite that parent.
fn unite(nodes: vec2u) {
    for (var pair = nodes; pair.x != pair.y;) {
        let roots = vec2(root_of(pair.x), root_of(pair.y));
        let later = max(roots.x, roots.y);
        let earlier = min(roots.x, roots.y);
        let was = atomicMin(&labels[later + PARENT], earlier);
        pair = vec2(select(was, earlier, was == later), earlier);
    }
}

// A row that repeats the one above is linked to it at once, which leaves little for `merge` to do inside a pond.
@compute @workgroup_size(TILE_GROUP)
fn make_nodes(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= work_count(LAUNCH_LEVEL, levelling_number()) {
        return;
    }
    let item = work_item(id.x);
    var above = 0u;
    var first_identical_row = 0;
    var pooled = 0u;
    for (var y = item.top; y < item.top + PATCH_HEIGHT; y++) {
        let row = strip_row(item.strip, y);
        let members = body_cells(row) & WHOLE_STRIP;
        pooled |= pooled_cells(row) & WHOLE_STRIP;
        first_identical_row = select(y, first_identical_row, members == above);
        for (var rest = run_starts(members); rest != 0u; rest &= rest - 1u) {
            let node = node_at(item.strip, y, members, firstTrailingBit(rest));
            atomicStore(&labels[node + PARENT], node_at(item.strip, first_identical_row, members, firstTrailingBit(rest)));
            atomicStore(&labels[node + HIGHEST], ~0u);
            atomicStore(&labels[node + LOWEST], 0u);
            atomicStore(&labels[node + BOUNDARY_LENGTH], 0u);
        }
        above = members;
    }
    atomicOr(&liquid_scratch[dry_patches_index(item.strip / 32u, patch_row_of(item.top))], u32(pooled == 0u) << (item.strip % 32u));
}

@compute @workgroup_size(TILE_GROUP)
fn merge(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= work_count(LAUNCH_LEVEL, levelling_number()) {
        return;
    }
    let item = work_item(id.x);
    var above = body_cells_in(item.strip, item.top - 1);
    var was_joined = 0u;
    for (var y = item.top; y < item.top + PATCH_HEIGHT; y++) {
        let members = body_cells_in(item.strip, y);
        let beside = body_cells_in(item.strip - 1u, y);
        let is_joined = members & (beside >> 15u);
        // The low 16 bits are the runs to link upward, and bit 16 asks for a link to the strip on the left.
        let upward = select(run_starts(members & above), 0u, members == above && y > item.top);
        for (var rest = upward | ((is_joined & ~was_joined) << 16u); rest != 0u; rest &= rest - 1u) {
            let column = firstTrailingBit(rest);
            let other = select(node_at(item.strip, y - 1, above, column % 16u), node_at(item.strip - 1u, y, beside, 15u), column == 16u);
            unite(vec2(node_at(item.strip, y, members, column % 16u), other));
        }
        above = members;
        was_joined = is_joined;
    }
}
