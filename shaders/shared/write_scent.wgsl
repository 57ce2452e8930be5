// Laying scent. The stronger mark stays, whatever the order.
#import shared/scent

@bound var<storage, read_write> trails: array<atomic<u32>>;
@bound var<storage, read_write> nest: array<atomic<u32>>;
@bound var<storage, read_write> warnings: array<atomic<u32>>;

fn lay_scent(scent: u32, cell: vec2i, strength: u32) {
    if strength == 0u {
        return;
    }
    let expiry = scent_clock(scent) + strength;
    if scent == SCENT_DIG {
        atomicMax(&nest[scent_index(scent, cell)], expiry);
    } else if scent == SCENT_REPELLENT {
        atomicMax(&warnings[scent_index(scent, cell)], expiry);
    } else {
        atomicMax(&trails[scent_index(scent, cell)], expiry);
    }
}
