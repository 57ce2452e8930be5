// Priority: keep out of the dark and of foul weather. Each ant has its own limit, so they go in one by one.
#import ants/priorities/errand

// In half steps from outside: the least and the most that an ant wants between itself and the weather.
const SNUG = vec2(40u, 240u);
const HUDDLE = 6;

fn shelter() -> bool {
    let hardiness = seed_hash(me.id, TRAIT_HARDINESS);
    let has_nest = ours.nest_area >= SMALLEST_NEST;
    let has_work_that_cannot_wait = wants_crumb() || (life.is_founding | life.is_repairing) != 0u || (is_digger() && !has_nest);
    let has_nowhere_to_go = me.origin == ORIGIN_NONE && bearings.is_outside;
    if !HAS_SKY || i32(below(hardiness, ONE)) >= now.gloom || has_work_that_cannot_wait || has_nowhere_to_go || is_errand_blocked() {
        return false;
    }
    let is_snug = !bearings.is_outside && me.way_out > SNUG.x + hardiness % (SNUG.y - SNUG.x) && bearings.crowd <= settings.dig_crowding;
    if select(steps_apart(travelled()) <= HUDDLE, is_snug, has_nest) {
        stand_still();
    } else {
        travel(select(LEAD_HOME, LEAD_INWARD, has_nest));
    }
    return true;
}
