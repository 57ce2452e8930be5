// Changing plants and creatures. A slot has one writer in a pass.
#import storage/read_creatures

@bound var<storage, read_write> creatures: array<Packed>;

fn store_creature(slot: u32, creature: Creature) {
    creatures[slot] = pack_creature(creature);
}
