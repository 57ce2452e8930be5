// Priority: take a crumb that has been brought home on to the store.
#import colony/priorities/breed

// After this long it starts a heap of its own; then it tries other chambers; then it leaves the crumb at home.
const BEATS_TO_FIND_THE_HEAP = 50u;
const BEATS_TO_FIND_ROOM = 100u;
const BEATS_TO_STOW = 60u;
// The last is longer by a beat for each this many cells of nest.
const AREA_FOR_A_BEAT = 16u;
const STORE_HEADROOM = 4;

// On a chamber's floor, clear of its door and its roof, and away from the brood if there is room elsewhere.
fn is_place_to_stow(beats: u32) -> bool {
    let is_roomy = is_our_store(my_cell() + vec2(-3, 0)) && is_our_store(my_cell() + vec2(3, 0))
        && kind_in(my_cell() - vec2(0, STORE_HEADROOM)) == AIR;
    let is_nursery = here.court > 0u && ours.chambers >= CHAMBERS_TO_SPARE && here.store_scent <= BESIDE_THE_STORE;
    let is_the_heap = near.food != 0u || here.store_scent == 0u || beats > BEATS_TO_FIND_THE_HEAP;
    return here.is_in_chamber && here.is_on_floor && is_roomy && is_the_heap && !is_nursery;
}

fn stow() -> bool {
    let beats = beats_spent_on(STATE_NAVIGATE);
    life.keeps_crumb = u32(has_chambers() && beats < BEATS_TO_STOW + min(ours.nest_area / AREA_FOR_A_BEAT, 1000u));
    if !is_food(kind_of(me.cargo)) || (me.is_delivered == 0u && !here.is_in_nest) {
        return false;
    }
    if life.keeps_crumb == 0u {
        go(LEAD_WORK);
    } else if here.is_in_chamber && is_place_to_stow(beats) {
        go(LEAD_STOW);
    } else if beats < BEATS_TO_FIND_ROOM {
        go_to_store();
    } else {
        go_in();
    }
    return true;
}
