// Marks the liquid and the air that won a meeting place, if they are of one body and the liquid is the higher.
// A cell bids once, so it is marked once. Each invocation clears its own place.
#import terrain/liquid/boundary

@bound var<storage, read> meetings: array<u32>;
// A launch, and then a cell from each row of a strip that has marks.
@bound var<storage, read_write> pourings: array<atomic<u32>>;

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= meetings[LAUNCH_COUNT] {
        return;
    }
    wake_ponds();
    let bids = meeting_index(meetings[LAUNCH_WORDS + id.x]);
    let offers = vec2(atomicExchange(&ponds[bids], 0u), atomicExchange(&ponds[bids + 1u], 0u));
    atomicStore(&ponds[bids + IS_LISTED], 0u);
    if any(offers == vec2(0u)) {
        return;
    }
    let liquid = bidder(offers.x, false);
    let air = bidder(offers.y, true);
    if liquid.y >= air.y || body_at(liquid) != body_of_shore(shore_of(strip_of(air.x), air.y), air) {
        return;
    }
    for (var end = 0; end < 2; end++) {
        let cell = select(liquid, air, end == 1);
        if atomicOr(&ponds[trade_index(cell)], 1u << column_in_strip(cell.x)) == 0u {
            let index = atomicAdd(&pourings[LAUNCH_COUNT], 1u);
            atomicStore(&pourings[LAUNCH_WORDS + index], place_id(cell));
            atomicMax(&pourings[0], index / TILE_GROUP + 1u);
        }
    }
}
