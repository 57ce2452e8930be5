// Finds what each colony has: a home, the crumbs in its chambers and, among rivals, the air that it dug.
// It only adds and takes maxima, so it cannot race.
#import ants/nest/marks
#import storage/read_cells
#import storage/read_scent

@bound var<storage, read_write> survey: array<atomic<u32>>;

// The highest row of a strip that is under the skyline, or none where that does not matter.
fn first_row_of_nests(strip: u32) -> i32 {
    var highest = grid.height;
    for (var column = 0; column < STRIP_WIDTH * i32(HAS_RIVALS && IS_SIDE_VIEW); column++) {
        let x = min(u32(first_column(strip) + column), grid.width - 1u);
        highest = min(highest, atomicLoad(&survey[SURVEY_SKYLINE + x]));
    }
    return i32(highest);
}

// Under the skyline, and dug or walked.
fn is_nest_air(cell: vec2i) -> bool {
    let is_inside = u32(cell.y) >= atomicLoad(&survey[SURVEY_SKYLINE + u32(cell.x)]);
    return is_inside && (dig_marks_in(cell) | scent_word_in(SCENT_DIG, cell)) != 0u;
}

// One invocation for each tile's height of a strip.
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let strip = id.x + 1u;
    if strip + 1u >= grid.strips {
        return;
    }
    let first_row = first_row_of_nests(strip);
    let top = i32(id.y) * TILE_HEIGHT;
    for (var y = top; y < top + TILE_HEIGHT; y++) {
        let row = strip_row(strip, y);
        let crumbs = select(0u, food_cells(row) & moving_cells(row), IS_SIDE_VIEW);
        let sought = home_cells(row) | crumbs | select(0u, air_cells(row), y >= first_row);
        for (var left = sought & WHOLE_STRIP; left != 0u; left &= left - 1u) {
            let byte = byte_at(row, firstTrailingBit(left));
            let cell = vec2(first_column(strip) + i32(firstTrailingBit(left)), y);
            if is_home(kind_of(byte)) {
                atomicMax(&survey[SURVEY_HOMES + shade_of(byte)], place_id(cell) + 1u);
            } else if select((dig_marks_in(cell) & IN_CHAMBER) != 0u, is_nest_air(cell), byte == AIR) {
                atomicAdd(&survey[select(SURVEY_STORES, SURVEY_AREAS, byte == AIR) + owner_of(cell)], 1u);
            }
        }
    }
}
