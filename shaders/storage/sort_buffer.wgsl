// A buffer with room for one record of each slot, while ants/passes/sort moves them.
#import storage/read_ants

@bound var<storage, read_write> spare: planes<vec4u, grid.slots>;

fn load_spare(slot: u32) -> Packed {
    var packed: Packed;
    for (var part = 0u; part < RECORD_PARTS; part++) {
        packed[part] = spare_load(part, slot_index(slot));
    }
    return packed;
}

fn store_spare(slot: u32, packed: Packed) {
    for (var part = 0u; part < RECORD_PARTS; part++) {
        spare_store(part, slot_index(slot), packed[part]);
    }
}
