// A buffer with room for one record of each slot, while ants/passes/sort moves them.
#import storage/read_ants

@bound var<storage, read_write> spare: planes<vec4u, grid.slots>;

fn load_spare(slot: u32) -> Packed {
    return Packed(spare_load(0u, slot_index(slot)), spare_load(1u, slot_index(slot)), spare_load(2u, slot_index(slot)));
}

fn store_spare(slot: u32, packed: Packed) {
    spare_store(0u, slot_index(slot), packed[0]);
    spare_store(1u, slot_index(slot), packed[1]);
    spare_store(2u, slot_index(slot), packed[2]);
}
