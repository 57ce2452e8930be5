// The colony that an invocation works for. In a world with only one, all of this compiles away.

const HAS_FOES = HAS_RIVALS || (HAS_LIFE && HAS_WILDLIFE);

var<private> colony: u32;

fn join_colony(index: u32) {
    colony = select(0u, index, HAS_RIVALS);
}

// Where one of its counts is in `totals`.
fn colony_total(word: u32) -> u32 {
    return TOTAL_COLONIES + colony * COLONY_WORDS + word;
}

// Where its nest's area is in `survey`. Alone, it has all the air that there is under the skyline.
fn nest_area_index() -> u32 {
    return select(SURVEY_NEST_AREA, SURVEY_AREAS + colony, HAS_RIVALS);
}

fn is_life_on() -> bool {
    return HAS_LIFE && settings.colony_life != 0u;
}
