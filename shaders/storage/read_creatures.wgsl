// Loads plants and creatures. The host generates `Creature` and `Species`.

@bound var<storage, read> creatures: array<Packed>;
@bound var<storage, read> species: array<Species>;

fn load_creature(slot: u32) -> Creature {
    return unpack_creature(creatures[slot]);
}

fn is_in_flower(creature: Creature, species_row: Species) -> bool {
    return species_row.gait == GAIT_ROOTS && creature.age >= species_row.maturity && !creature.is_leaving;
}

// From the side, the flower is at the top of its stalk. Plants of one kind differ in height.
fn flower_of(creature: Creature, species_row: Species) -> vec2i {
    let height = species_row.size * (5u + creature.id * 5u % 4u) / (8u * ONE);
    return creature.cell - vec2(0, select(0, i32(height), settings.world_view == VIEW_SIDE));
}
