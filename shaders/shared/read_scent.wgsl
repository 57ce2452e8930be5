// Smelling, for passes that lay no scent.
#import shared/scent

@bound var scents: texture_storage_2d_array<r32uint, read>;
@bound var<storage, read> crowds: array<u32>;

fn mark_in(scent: u32, cell: vec2i) -> u32 {
    return textureLoad(scents, cell, plane_of(scent)).x;
}

fn scent_in(scent: u32, cell: vec2i) -> u32 {
    return strength_of(mark_in(scent, cell), scent);
}

// The colony whose dig scent is, or was last, the strongest here.
fn owner_of(cell: vec2i) -> u32 {
    return select(0u, mark_in(SCENT_DIG, cell) & COLONY_BITS, HAS_RIVALS);
}

fn marks_in(cell: vec2i) -> u32 {
    return textureLoad(scents, cell, MARKS_PLANE).x;
}
