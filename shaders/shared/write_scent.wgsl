// Laying scent. The stronger mark stays, whatever the order.
#import shared/scent

@bound var<storage, read_write> trails: array<atomic<u32>>;
@bound var<storage, read_write> nest: array<atomic<u32>>;
@bound var<storage, read_write> warnings: array<atomic<u32>>;
@bound var<storage, read_write> cues: array<atomic<u32>>;

// Any scent but a cue.
fn lay_scent(scent: u32, cell: vec2i, strength: u32) {
    if strength == 0u {
        return;
    }
    let mark = mark_of(scent_clock(scent) + strength);
    if scent == SCENT_DIG {
        atomicMax(&nest[scent_index(scent, cell)], mark);
    } else if is_warning(scent) {
        atomicMax(&warnings[scent_index(scent, cell)], mark);
    } else {
        atomicMax(&trails[scent_index(scent, cell)], mark);
    }
}

fn lay_cue(scent: u32, cell: vec2i, strength: u32) {
    if strength > 0u {
        atomicMax(&cues[scent_index(scent, cell)], mark_of(scent_clock(scent) + strength));
    }
}
