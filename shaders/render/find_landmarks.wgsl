// Lists the homes and feeders in view that are too small to see, so that render/landmarks can draw a ring round each.
#import storage/read_cells

struct Landmarks {
    // The arguments of the indirect draw.
    corners: u32,
    count: atomic<u32>,
    firsts: vec2u,
    found: array<vec4i>,
}

@bound var<storage, read_write> landmarks: Landmarks;

fn landmark_cells(row: Row) -> u32 {
    return home_cells(row) | (food_cells(row) & ~moving_cells(row));
}

// Whether `cell` is the first, in reading order, of a cluster of its kind that is only a few cells across.
fn starts_small_cluster(cell: vec2i, kind: u32) -> bool {
    let above = cells_of(row_from(cell + vec2(-1, -1), 3u), kind) & 7u;
    let beside = cells_of(row_from(cell + vec2(-1, 0), 7u), kind) & 0x41u;
    return (above | beside) == 0u && kind_in(cell + vec2(0, 5)) != kind;
}

// One invocation for each strip of each row in view, or so near that a ring there would be in view.
@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let strip = strip_of(i32(view.canvas_origin.x)) + id.x - 1u;
    let y = i32(view.canvas_origin.y) + i32(id.y) - STRIP_WIDTH;
    if !in_world(vec2(first_column(strip), y)) {
        return;
    }
    let row = strip_row(strip, y);
    for (var rest = landmark_cells(row) & WHOLE_STRIP; rest != 0u; rest &= rest - 1u) {
        let column = firstTrailingBit(rest);
        let cell = vec2(first_column(strip) + i32(column), y);
        let kind = kind_of(byte_at(row, column));
        if starts_small_cluster(cell, kind) {
            let index = atomicAdd(&landmarks.count, 1u);
            if index < arrayLength(&landmarks.found) {
                landmarks.found[index] = vec4(cell, i32(byte_at(row, column)), 0);
            } else {
                atomicSub(&landmarks.count, 1u);
            }
        }
    }
}
