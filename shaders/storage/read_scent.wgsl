// Reads scent and the diggers' marks, in a pass that writes neither.
#import storage/scent

@bound var<storage, read> scents: planes<u32, grid.scent_stride * grid.height>;
@bound var<storage, read> crowds: array<u32>;

fn scent_word_in(scent: u32, cell: vec2i) -> u32 {
    return scents_load(plane_of(scent), place_in_plane(cell));
}

fn scent_in(scent: u32, cell: vec2i) -> u32 {
    return strength_of(scent_word_in(scent, cell), scent);
}

// The colony whose dig scent is, or was last, the strongest here.
fn owner_of(cell: vec2i) -> u32 {
    return select(0u, scent_word_in(SCENT_DIG, cell) & COLONY_BITS, HAS_RIVALS);
}

fn dig_marks_in(cell: vec2i) -> u32 {
    return scents_load(MARKS_PLANE, place_in_plane(cell));
}
