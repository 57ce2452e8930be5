// The little that an ant knows of its whole colony: how many ants, how much room and how much food.
// The pass must declare `totals` and `survey`.
#import ants/traits
#import lib/math
#import lib/rng

struct ColonyTotals {
    adults: u32,
    queens: u32,
    brood: u32,
    chambers: u32,
    // Grains, so far.
    dug: u32,
    nest_area: u32,
    wanted_area: u32,
    is_repairing: bool,
    free_slots: u32,
    // Crumbs in chambers, and inside home.
    stored: u32,
    pantry: u32,
    // The `place_id` of a home plus one, or zero.
    home: u32,
}

fn our_total(count: u32) -> u32 {
    return totals[colony_total(count)];
}

// Call it outside any branch, where Mesa 22 reads a total once rather than once for each lane.
fn colony_totals() -> ColonyTotals {
    var ours = ColonyTotals();
    ours.adults = our_total(COLONY_ADULTS);
    ours.queens = our_total(COLONY_QUEENS);
    ours.brood = our_total(COLONY_BROOD);
    ours.chambers = our_total(COLONY_CHAMBERS) * u32(IS_SIDE_VIEW);
    ours.dug = select(our_total(COLONY_DUG), ~0u, our_total(COLONY_DUG + 1u) != 0u);
    ours.is_repairing = IS_SIDE_VIEW && our_total(COLONY_REPAIR_LOOKS) > 0u;
    ours.free_slots = settings.ants_budget - totals[TOTAL_SLOTS] - totals[TOTAL_RIDING];
    ours.stored = survey[SURVEY_STORES + colony] * u32(IS_SIDE_VIEW);
    ours.pantry = our_total(COLONY_PANTRY);
    ours.home = survey[SURVEY_HOMES + colony];
    // Hollows that somebody else made don't count, or one cave would stop all digging.
    ours.nest_area = min(survey[nest_area_index()], ours.dug) * u32(IS_SIDE_VIEW);

    // With colony life, the young want a quarter more room than the setting says, and the old a quarter less.
    let ants = select(ours.adults, (5u * ours.adults - 2u * our_total(COLONY_OLD)) / 4u, is_life_on());
    let most = survey[SURVEY_GROUND_AREA] / GROUND_PER_NEST;
    ours.wanted_area = min(min(ants, most / settings.dig_area_per_ant + 1u) * settings.dig_area_per_ant, most);
    return ours;
}

fn has_nest(ours: ColonyTotals) -> bool {
    return ours.nest_area >= SMALLEST_NEST;
}

fn is_nest_nearly_done(ours: ColonyTotals) -> bool {
    return 3u * ours.nest_area > 2u * ours.wanted_area;
}

// The area of the nest for each chamber that it has, or is about to have.
fn area_per_chamber(ours: ColonyTotals) -> u32 {
    return ours.nest_area / (ours.chambers + 1u);
}

// How far spoil is carried, going by the area that is dug and that soon will be.
fn mound_reach(ours: ColonyTotals) -> u32 {
    let expected = (2u * ours.nest_area + min(ours.wanted_area, 4u * ours.nest_area)) / 3u;
    return rough_root(MOUND_SPREAD * min(expected, LARGEST_MOUND) + SMALLEST_MOUND);
}

// True for one ant or another about once in this many strides, however many ants there are.
fn is_colonys_turn(ours: ColonyTotals, strides: u32) -> bool {
    return random() % (strides * (ours.adults + 4u)) == 0u;
}
