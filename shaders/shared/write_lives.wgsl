// Changing what colony life adds to an ant. An invocation writes only its own.
#import shared/life

@bound var lives: texture_storage_2d<rgba32uint, read_write>;

fn store_life(slot: u32, life: Life) {
    if HAS_LIFE {
        let packed = pack_life(life);
        textureStore(lives, record_texel(slot, 0u), packed[0]);
        textureStore(lives, record_texel(slot, 1u), packed[1]);
        textureStore(lives, record_texel(slot, 2u), packed[2]);
    }
}
