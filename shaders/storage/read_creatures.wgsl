// Reading plants and creatures. The host generates `Creature` and `Species`.

@bound var<storage, read> creatures: array<Packed>;
@bound var<storage, read> species: array<Species>;

// What a creature asks wildlife/passes/apply to do.
const WILD_DEED_NONE = 0u;
const WILD_DEED_FRUIT = 1u;
const WILD_DEED_BLAST = 2u;
const WILD_DEED_DIE = 3u;

fn load_creature(slot: u32) -> Creature {
    return unpack_creature(creatures[slot]);
}

fn place_of(creature: Creature) -> vec2i {
    return vec2(creature.x, creature.y);
}

fn is_in_flower(creature: Creature, breed: Species) -> bool {
    return breed.gait == GAIT_ROOTS && creature.age >= breed.maturity && creature.is_leaving == 0u;
}

// From the side, at the top of its stalk. Plants of one kind differ in height.
fn flower_of(creature: Creature, breed: Species) -> vec2i {
    let height = breed.size * (5u + creature.id * 5u % 4u) / (8u * ONE);
    return place_of(creature) - vec2(0, select(0, i32(height), settings.world_view == VIEW_SIDE));
}
