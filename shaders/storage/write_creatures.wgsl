// Stores plants and creatures. A slot may have only one writer in a pass.
#import storage/read_creatures

@bound var<storage, read_write> creatures: array<Packed>;

fn store_creature(slot: u32, creature: Creature) {
    creatures[slot] = pack_creature(creature);
}
