// Marks the liquid and the air that won a bucket for transfer, if they belong to one body and the liquid is the higher.
// A cell bids only once, so it is marked at most once. Each invocation takes one bucket, and empties it.
#import terrain/liquid/boundary

@bound var<storage, read> used_buckets: array<u32>;
// A launch, and then one cell from each row of a strip that has any to transfer.
@bound var<storage, read_write> transfers: array<atomic<u32>>;

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= used_buckets[LAUNCH_COUNT] {
        return;
    }
    restart_levelling_number();
    let bucket = bucket_index(used_buckets[LAUNCH_WORDS + id.x]);
    let bids = vec2(atomicExchange(&liquid_scratch[bucket], 0u), atomicExchange(&liquid_scratch[bucket + 1u], 0u));
    atomicStore(&liquid_scratch[bucket + IS_LISTED], 0u);
    if any(bids == vec2(0u)) {
        return;
    }
    let liquid = bidder(bids.x, false);
    let air = bidder(bids.y, true);
    if liquid.y >= air.y || body_at(liquid) != body_at_boundary(boundary_of(strip_of(air.x), air.y), air) {
        return;
    }
    for (var end = 0; end < 2; end++) {
        let cell = select(liquid, air, end == 1);
        if atomicOr(&liquid_scratch[transfer_mask_index(cell)], 1u << column_in_strip(cell.x)) == 0u {
            let index = atomicAdd(&transfers[LAUNCH_COUNT], 1u);
            atomicStore(&transfers[LAUNCH_WORDS + index], place_id(cell));
            atomicMax(&transfers[0], index / TILE_GROUP + 1u);
        }
    }
}
