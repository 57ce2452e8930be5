// Writes scent and the diggers' marks. The stronger scent stays, whatever the order of threads.
#import ants/nest/marks
#import storage/scent

@bound var<storage, read_write> scents: planes<atomic<u32>, grid.scent_stride * grid.height>;

fn lay_scent(scent: u32, cell: vec2i, strength: u32) {
    let mark = mark_of(scent_clock(scent) + strength, colony);
    // On a busy trail most marks are no stronger, and looking costs less than contending. Marks only grow in a pass.
    if strength > 0u && mark > scents_load(plane_of(scent), place_in_plane(cell)) {
        scents_max(plane_of(scent), place_in_plane(cell), mark);
    }
}

fn add_dig_marks(cell: vec2i, marks: u32) {
    scents_or(MARKS_PLANE, place_in_plane(cell), marks);
}

// Invocations that do this to one cell in one pass must all give the same distance.
fn set_way_out(cell: vec2i, way_out: u32) {
    if way_out != (scents_load(MARKS_PLANE, place_in_plane(cell)) & WAY_OUT_BITS) {
        scents_and(MARKS_PLANE, place_in_plane(cell), ~WAY_OUT_BITS | way_out);
        add_dig_marks(cell, way_out);
    }
}

fn erase_scents(cell: vec2i) {
    for (var plane = 0u; plane < SCENT_PLANES; plane++) {
        scents_store(plane, place_in_plane(cell), 0u);
    }
}

// Takes the clocks' readings off a cell's marks.
fn rewind_scents(cell: vec2i) {
    for (var plane = FIRST_SCENT_PLANE; plane < SCENT_PLANES; plane++) {
        let mark = scents_load(plane, place_in_plane(cell));
        scents_store(plane, place_in_plane(cell), mark_of(raw_strength_of(mark, scent_in_plane(plane)), mark & COLONY_BITS));
    }
}
