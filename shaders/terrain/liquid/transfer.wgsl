// The last step of levelling: turns the liquid that terrain/liquid/matching has marked into air, and the marked air into
// liquid. An invocation owns one row of a strip, so it cannot race.
#import terrain/liquid/boundary

@bound var<storage, read> transfers: array<u32>;

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= transfers[LAUNCH_COUNT] {
        return;
    }
    let cell = cell_at(transfers[LAUNCH_WORDS + id.x]);
    let strip = strip_of(cell.x);
    let swapped = atomicExchange(&liquid_scratch[transfer_mask_index(cell)], 0u);
    let old = load_strip(strip, cell.y);
    let liquid = liquid_cells(as_row(old)) & WHOLE_STRIP;
    let air = air_cells(as_row(old)) & WHOLE_STRIP;
    // Liquid that appears at the side of a body runs on in that direction.
    let rightward = swapped & air & ((liquid << 1u) | 1u) & ((air >> 1u) | 0x8000u);
    let leftward = swapped & air & ((liquid >> 1u) | 0x8000u) & ((air << 1u) | 1u);
    let motion = strip_filled(RIGHTWARD, rightward & ~leftward) | strip_filled(LEFTWARD, leftward & ~rightward);
    store_strip(strip, cell.y, (old & ~strip_filled(0xffu, swapped)) | strip_filled(current_liquid(), swapped & air) | motion);
    mark_awake(strip, cell.y, cell.y);
}
