// Changing plants and creatures. A slot has one writer in a pass.
#import shared/creature

@bound var creatures: texture_storage_2d<rgba32uint, read_write>;

fn store_creature(slot: u32, creature: Creature) {
    let packed = pack_creature(creature);
    textureStore(creatures, record_texel(slot, 0u), packed[0]);
    textureStore(creatures, record_texel(slot, 1u), packed[1]);
    textureStore(creatures, record_texel(slot, 2u), packed[2]);
}
