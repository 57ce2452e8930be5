// The little that an ant knows of the whole colony: how many ants, how much room and how many chambers.
#import sim/brain/personality

// The nest never grows beyond one part in this many of the ground.
const GROUND_PER_NEST = 6u;
// Less than this has hardly been begun.
const SMALLEST_NEST = 12u;
// A larger nest carries its spoil no further, which keeps a haul within its ten bits.
const LARGEST_MOUND = 160000u;

fn our(count: u32) -> u32 {
    return totals[colony_total(count)];
}

// Hollows that somebody else made don't count, or one cave would stop all digging.
fn nest_area() -> u32 {
    let area = survey[select(SURVEY_NEST_AREA, SURVEY_AREAS + colony, HAS_RIVALS)];
    return min(area, select(our(COLONY_DUG), ~0u, our(COLONY_DUG + 1u) != 0u));
}

// With colony life, the young want a quarter more room than the setting says, and the old a quarter less.
fn wanted_area() -> u32 {
    let most = survey[SURVEY_GROUND_AREA] / GROUND_PER_NEST;
    let ants = select(our(COLONY_ADULTS), (5u * our(COLONY_ADULTS) - 2u * our(COLONY_OLD)) / 4u, is_life_on());
    return min(min(ants, most / settings.dig_area_per_ant + 1u) * settings.dig_area_per_ant, most);
}

// All ants are keen until the nest is three quarters dug; then they lose interest one by one.
fn is_keen_to_dig() -> bool {
    let last_quarter = wanted_area() / 4u;
    return (life.is_founding | life.is_repairing) != 0u || minus(wanted_area(), nest_area()) > zeal(me.id) * (last_quarter / 4u) / (ONE / 4u);
}

// Repairs come before anything new, and a queen digs only one chamber.
fn may_extend_nest() -> bool {
    return life.is_repairing == 0u && (life.is_founding == 0u || our(COLONY_CHAMBERS) == 0u);
}

fn is_nest_nearly_done() -> bool {
    return 3u * nest_area() > 2u * wanted_area();
}

// The area of the nest for each chamber that it has, or is about to have.
fn area_per_chamber() -> u32 {
    return nest_area() / (our(COLONY_CHAMBERS) + 1u);
}

// One step of Newton's method from a power of two.
fn rough_root(value: u32) -> u32 {
    let guess = 1u << ((firstLeadingBit(value) + 1u) / 2u);
    return (guess + value / guess) / 2u;
}

// How far spoil is carried. It grows with the root of the area dug and soon to be dug, so the mound keeps its shape.
fn mound_reach() -> u32 {
    let expected = (2u * nest_area() + min(wanted_area(), 4u * nest_area())) / 3u;
    return rough_root(6u * min(expected, LARGEST_MOUND) + 256u);
}

// True for one ant or another about once in this many strides, however many there are.
fn is_colonys_turn(strides: u32) -> bool {
    return dice() % (strides * (our(COLONY_ADULTS) + 4u)) == 0u;
}
