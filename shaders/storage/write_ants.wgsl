// Stores the records of an ant. An invocation may write only its own slot.
#import storage/read_ants

@bound var<storage, read_write> ants: planes<vec4u, grid.slots>;

fn store_record(first_plane: u32, slot: u32, packed: Packed) {
    let index = slot_index(slot);
    ants_store(first_plane, index, packed[0]);
    ants_store(first_plane + 1u, index, packed[1]);
    ants_store(first_plane + 2u, index, packed[2]);
}

fn store_ant(slot: u32, ant: Ant) {
    store_record(ANT_PLANE, slot, pack_ant(ant));
}

fn store_life(slot: u32, life: Life) {
    if HAS_LIFE {
        store_record(LIFE_PLANE, slot, pack_life(life));
    }
}

// Stores only the parts that differ from the record as it was loaded.
fn store_changes(slot: u32, ant: Ant, loaded: Packed) {
    let packed = pack_ant(ant);
    if any(packed[0] != loaded[0]) {
        ants_store(ANT_PLANE, slot_index(slot), packed[0]);
    }
    if any(packed[1] != loaded[1]) {
        ants_store(ANT_PLANE + 1u, slot_index(slot), packed[1]);
    }
    if any(packed[2] != loaded[2]) {
        ants_store(ANT_PLANE + 2u, slot_index(slot), packed[2]);
    }
}
