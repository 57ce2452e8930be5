// Lists the homes and feeders in view that are too small to see, for render/landmarks to ring.
#import storage/read_cells

struct Landmarks {
    // The arguments of the draw.
    corners: u32,
    count: atomic<u32>,
    firsts: vec2u,
    found: array<vec4i>,
}

@bound var<storage, read_write> landmarks: Landmarks;

fn landmark_cells(row: Row) -> u32 {
    return home_cells(row) | (food_cells(row) & ~moving_cells(row));
}

// Whether `cell` comes first in a patch of its kind that ends within a few cells.
fn leads_small_patch(cell: vec2i, kind: u32) -> bool {
    let above = cells_of(row_from(cell + vec2(-1, -1), 3u), kind) & 7u;
    let beside = cells_of(row_from(cell + vec2(-1, 0), 7u), kind) & 0x41u;
    return (above | beside) == 0u && kind_in(cell + vec2(0, 5)) != kind;
}

// One invocation for each strip of each row in view, or near enough for its ring to be.
@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let strip = strip_of(i32(view.canvas_origin.x)) + id.x - 1u;
    let y = i32(view.canvas_origin.y) + i32(id.y) - STRIP_WIDTH;
    if !in_world(vec2(first_column(strip), y)) {
        return;
    }
    let row = strip_row(strip, y);
    for (var left = landmark_cells(row) & WHOLE_STRIP; left != 0u; left &= left - 1u) {
        let cell = vec2(first_column(strip) + i32(firstTrailingBit(left)), y);
        let kind = kind_of(byte_at(row, firstTrailingBit(left)));
        if leads_small_patch(cell, kind) {
            let index = atomicAdd(&landmarks.count, 1u);
            if index < arrayLength(&landmarks.found) {
                landmarks.found[index] = vec4(cell, i32(byte_at(row, firstTrailingBit(left))), 0);
            } else {
                atomicSub(&landmarks.count, 1u);
            }
        }
    }
}
