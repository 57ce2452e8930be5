// Which colony an invocation works for, and what that world has. With only one colony, the index compiles away.

const IS_SIDE_VIEW = WORLD_VIEW == VIEW_SIDE;
const HAS_FOES = HAS_RIVALS || (HAS_LIFE && HAS_WILDLIFE);

// Scent and totals are read and written for this colony. A pass sets it once, with `set_colony`.
var<private> colony: u32;

fn set_colony(index: u32) {
    colony = select(0u, index, HAS_RIVALS);
}

// Where one of its counts is in `totals`.
fn colony_total(word: u32) -> u32 {
    return TOTAL_COLONIES + colony * COLONY_WORDS + word;
}

// Where its nest's area is in `survey`. With no rivals, it has all the air that there is under the skyline.
fn nest_area_index() -> u32 {
    return select(SURVEY_NEST_AREA, SURVEY_AREAS + colony, HAS_RIVALS);
}

fn is_life_on() -> bool {
    return HAS_LIFE && settings.colony_life != 0u;
}

fn can_dig() -> bool {
    return IS_SIDE_VIEW && settings.dig_enabled != 0u;
}
