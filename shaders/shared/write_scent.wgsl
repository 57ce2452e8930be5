// Laying scent. The stronger mark stays, whatever the order.
#import shared/scent

@bound var scents: texture_storage_2d_array<r32uint, atomic>;

fn lay_scent(scent: u32, cell: vec2i, strength: u32) {
    let mark = mark_of(scent_clock(scent) + strength);
    // On a busy trail most marks are no stronger, and looking costs less than contending. Marks only grow in a pass.
    // A software driver looks in every lane, so those with nothing to lay are given a cell that is in the cache.
    if strength > 0u && mark > textureLoad(scents, cell * i32(min(strength, 1u)), plane_of(scent)).x {
        textureAtomicMax(scents, cell, plane_of(scent), mark);
    }
}

fn add_marks(cell: vec2i, marks: u32) {
    textureAtomicOr(scents, cell, MARKS_PLANE, marks);
}
