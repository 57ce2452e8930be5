// The little that an ant knows of the whole colony: how many ants, how much room and how much food.
#import ants/sense/personality

// The nest never grows beyond one part in this many of the ground.
const GROUND_PER_NEST = 6u;
// Less than this has hardly been begun.
const SMALLEST_NEST = 12u;
// A larger nest carries its spoil no further, which keeps a haul within its ten bits.
const LARGEST_MOUND = 160000u;

struct Ours {
    adults: u32,
    queens: u32,
    brood: u32,
    chambers: u32,
    dug: u32,
    nest_area: u32,
    wanted_area: u32,
    is_repairing: bool,
    free_slots: u32,
    // Crumbs in chambers, and inside home.
    stored: u32,
    pantry: u32,
    // The place of a home plus one, or zero.
    home: u32,
}
var<private> ours: Ours;

fn our_total(count: u32) -> u32 {
    return totals[colony_total(count)];
}

// Call it outside any branch, where a software driver reads a total once rather than once for each lane.
fn consult_colony() {
    ours.adults = our_total(COLONY_ADULTS);
    ours.queens = our_total(COLONY_QUEENS);
    ours.brood = our_total(COLONY_BROOD);
    ours.chambers = our_total(COLONY_CHAMBERS) * u32(is_side_view());
    ours.dug = select(our_total(COLONY_DUG), ~0u, our_total(COLONY_DUG + 1u) != 0u);
    ours.is_repairing = is_side_view() && our_total(COLONY_REPAIR_LOOKS) > 0u;
    ours.free_slots = settings.ants_budget - totals[TOTAL_SLOTS] - totals[TOTAL_RIDING];
    ours.stored = survey[SURVEY_STORES + colony] * u32(is_side_view());
    ours.pantry = our_total(COLONY_PANTRY);
    ours.home = survey[SURVEY_HOMES + colony];
    // Hollows that somebody else made don't count, or one cave would stop all digging.
    ours.nest_area = min(survey[nest_area_index()], ours.dug) * u32(is_side_view());

    // With colony life, the young want a quarter more room than the setting says, and the old a quarter less.
    let ants = select(ours.adults, (5u * ours.adults - 2u * our_total(COLONY_OLD)) / 4u, is_life_on());
    let most = survey[SURVEY_GROUND_AREA] / GROUND_PER_NEST;
    ours.wanted_area = min(min(ants, most / settings.dig_area_per_ant + 1u) * settings.dig_area_per_ant, most);
}

// All ants are keen until the nest is three quarters dug; then they lose interest one by one.
fn is_keen_to_dig() -> bool {
    let last_quarter = ours.wanted_area / 4u;
    return (life.is_founding | life.is_repairing) != 0u || saturating_sub(ours.wanted_area, ours.nest_area) > (ONE - 1u - zeal(me.id)) * (last_quarter / 4u) / (ONE / 4u);
}

// Repairs come before anything new, and a queen digs only one chamber.
fn may_extend_nest() -> bool {
    return life.is_repairing == 0u && (life.is_founding == 0u || ours.chambers == 0u);
}

fn is_nest_nearly_done() -> bool {
    return 3u * ours.nest_area > 2u * ours.wanted_area;
}

// The area of the nest for each chamber that it has, or is about to have.
fn area_per_chamber() -> u32 {
    return ours.nest_area / (ours.chambers + 1u);
}

// One step of Newton's method from a power of two.
fn rough_root(value: u32) -> u32 {
    let guess = 1u << ((firstLeadingBit(value) + 1u) / 2u);
    return (guess + value / guess) / 2u;
}

// How far spoil is carried. It grows with the root of the area dug and soon to be dug, so the mound keeps its shape.
fn mound_reach() -> u32 {
    let expected = (2u * ours.nest_area + min(ours.wanted_area, 4u * ours.nest_area)) / 3u;
    return rough_root(6u * min(expected, LARGEST_MOUND) + 256u);
}

// True for one ant or another about once in this many strides, however many there are.
fn is_colonys_turn(strides: u32) -> bool {
    return random() % (strides * (ours.adults + 4u)) == 0u;
}
