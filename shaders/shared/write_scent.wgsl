// Laying scent. The stronger mark stays, whatever the order.
#import shared/scent

@bound var scents: texture_storage_2d_array<r32uint, atomic>;

fn lay_scent(scent: u32, cell: vec2i, strength: u32) {
    if strength > 0u {
        textureAtomicMax(scents, cell, plane_of(scent), mark_of(scent_clock(scent) + strength));
    }
}

fn add_marks(cell: vec2i, marks: u32) {
    textureAtomicOr(scents, cell, MARKS_PLANE, marks);
}
