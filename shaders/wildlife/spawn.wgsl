// Giving a newcomer a slot: the lowest that is vacant. Only one invocation may do it.
#import storage/ledger
#import storage/slots
#import lib/vector
#import wildlife/creature

// No slot before this is vacant.
var<private> next_slot: u32;

fn newcomer(of_species: u32, cell: vec2i) -> Creature {
    var creature = Creature();
    let heading = direction_at(i32(below(random(), 360u)) - 90);
    creature.species = of_species;
    creature.presence = 1u;
    creature.x = cell.x;
    creature.y = cell.y;
    creature.goal_x = cell.x;
    creature.goal_y = cell.y;
    creature.heading_x = heading.x;
    creature.heading_y = heading.y;
    creature.friend_id = 0xffffu;
    return creature;
}

// Returns its slot plus one, or zero if the pool is full.
fn admit(arrival: Creature) -> u32 {
    for (; next_slot < MOST_CREATURES && load_creature(next_slot).presence != 0u; next_slot++) {}
    if next_slot == MOST_CREATURES {
        return 0u;
    }
    var creature = arrival;
    creature.id = atomicAdd(&totals[TOTAL_NEXT_CREATURE], 1u);
    store_creature(next_slot, creature);
    next_slot++;
    use_creature_slots(max(next_slot, atomicLoad(&totals[TOTAL_CREATURE_SLOTS])));
    return next_slot;
}
