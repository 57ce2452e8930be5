// Counts the ants that have just stepped into each of the scene's regions. It only adds to totals.
#import storage/ledger
#import storage/read_ants

// The first and the last cell of each.
@bound var<storage, read> regions: array<vec4i>;

fn is_in(region: vec4i, cell: vec2i) -> bool {
    return all(cell >= region.xy) && all(cell <= region.zw);
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= atomicLoad(&totals[TOTAL_SLOTS]) {
        return;
    }
    let ant = load_ant(slot);
    var entered = 0u;
    for (var index = 0u; index < arrayLength(&regions); index++) {
        let region = regions[index];
        entered |= u32(is_in(region, ant.cell) && !is_in(region, ant.cell - ant.step)) << index;
    }
    for (var left = select(0u, entered, is_adult(ant)); left != 0u; left &= left - 1u) {
        add_to_total(TOTAL_TRAFFIC + 2u * firstTrailingBit(left), 1u);
    }
}
