// Gives a new plant or creature the lowest slot that is vacant. Only one invocation of a pass may do it.
#import lib/vector
#import storage/ledger
#import storage/slots
#import wildlife/creature

fn newcomer(of_species: u32, cell: vec2i) -> Creature {
    var creature = Creature();
    creature.heading = direction_at(i32(below(random(), 360u)) - 90);
    creature.species = of_species;
    creature.presence = 1u;
    creature.cell = cell;
    creature.goal = cell;
    creature.friend_id = 0xffffu;
    return creature;
}

// Returns its slot plus one, or zero if the pool is full. No slot before `next_slot` is vacant.
fn admit(next_slot: ptr<function, u32>, arrival: Creature) -> u32 {
    for (; *next_slot < MOST_CREATURES && load_creature(*next_slot).presence != 0u; *next_slot += 1u) {}
    if *next_slot == MOST_CREATURES {
        return 0u;
    }
    var creature = arrival;
    creature.id = atomicAdd(&totals[TOTAL_NEXT_CREATURE], 1u);
    store_creature(*next_slot, creature);
    *next_slot += 1u;
    use_creature_slots(max(*next_slot, atomicLoad(&totals[TOTAL_CREATURE_SLOTS])));
    return *next_slot;
}
