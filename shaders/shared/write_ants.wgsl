// Changing ants. An invocation writes only its own.
#import shared/read_ants

@bound var ants: texture_storage_2d<rgba32uint, read_write>;

fn store_ant(slot: u32, ant: Ant) {
    let packed = pack_ant(ant);
    textureStore(ants, record_texel(slot, 0u), packed[0]);
    textureStore(ants, record_texel(slot, 1u), packed[1]);
    textureStore(ants, record_texel(slot, 2u), packed[2]);
}

// Only the texels that differ from the record as it was loaded.
fn store_changes(slot: u32, ant: Ant, loaded: Packed) {
    let packed = pack_ant(ant);
    if any(packed[0] != loaded[0]) {
        textureStore(ants, record_texel(slot, 0u), packed[0]);
    }
    if any(packed[1] != loaded[1]) {
        textureStore(ants, record_texel(slot, 1u), packed[1]);
    }
    if any(packed[2] != loaded[2]) {
        textureStore(ants, record_texel(slot, 2u), packed[2]);
    }
}
