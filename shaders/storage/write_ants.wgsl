// Stores the records of an ant. An invocation may write only its own slot.
#import storage/read_ants

@bound var<storage, read_write> ants: planes<vec4u, grid.slots>;

fn store_record(first_plane: u32, slot: u32, packed: Packed) {
    for (var part = 0u; part < RECORD_PARTS; part++) {
        ants_store(first_plane + part, slot_index(slot), packed[part]);
    }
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
    for (var part = 0u; part < RECORD_PARTS; part++) {
        if any(packed[part] != loaded[part]) {
            ants_store(ANT_PLANE + part, slot_index(slot), packed[part]);
        }
    }
}
