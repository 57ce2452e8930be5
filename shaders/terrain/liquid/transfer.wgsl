// Turns the liquid that terrain/liquid/matching marked to air, and the air to liquid. An invocation owns one row of a strip.
#import terrain/liquid/boundary

@bound var<storage, read> pourings: array<u32>;

// What is pressed out at the side of a body runs on that way.
@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= pourings[LAUNCH_COUNT] {
        return;
    }
    let cell = cell_at(pourings[LAUNCH_WORDS + id.x]);
    let strip = strip_of(cell.x);
    let marks = atomicExchange(&ponds[trade_index(cell)], 0u);
    let old = load_strip(strip, cell.y);
    let liquid = liquid_cells(alone(old)) & WHOLE_STRIP;
    let air = air_cells(alone(old)) & WHOLE_STRIP;
    let rightward = marks & air & ((liquid << 1u) | 1u) & ((air >> 1u) | 0x8000u);
    let leftward = marks & air & ((liquid >> 1u) | 0x8000u) & ((air << 1u) | 1u);
    let motion = strip_filled(RIGHTWARD, rightward & ~leftward) | strip_filled(LEFTWARD, leftward & ~rightward);
    store_strip(strip, cell.y, (old & ~strip_filled(0xffu, marks)) | strip_filled(liquid_in_turn(), marks & air) | motion);
    mark_awake(strip, cell.y, cell.y);
}
