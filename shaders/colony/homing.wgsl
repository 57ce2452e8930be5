// How a colony comes to have a home: a queen picks a spot for one, and workers remake one that has been lost.
#import colony/situation

const BEATS_TO_PICK_A_SPOT = 24u;
// After this long she gives up on a home that she cannot reach; after twice as long she takes any spot.
const BEATS_TO_MAKE_DO = 400u;
// A spot is this far from the world's sides, if the world is wide enough, and from any water that she has seen.
const SITE_MARGIN = 40;
const SITE_TO_WATER = 30;

// Soon after the colony's holdings are counted, and by chance among `hopefuls`, so that seldom do two make one.
fn is_time_to_make_home(hopefuls: u32) -> bool {
    let beat = now.tick % TICKS_BETWEEN_INVENTORIES / SLOW_TICK_PERIOD;
    return hopefuls <= 1u || (beat < 8u && one_in(random(), 8u * hopefuls));
}

// Level, firm, dry soil under open sky.
fn is_good_site() -> bool {
    const FLOOR = 7u << (3u * WINDOW + 1u);
    let margin = min(SITE_MARGIN, i32(grid.width) / 4);
    let is_firm = (near.liftable & ~near.loose & FLOOR) == FLOOR && !here.is_inside;
    let is_dry = life.water == 0u || steps_apart(to_water()) > SITE_TO_WATER;
    return (is_firm || !can_dig()) && is_dry && near.food == 0u && me.x >= margin && me.x < i32(grid.width) - margin;
}

// She paces about where she landed, and further the longer that she finds nothing.
fn pace_about(beats: u32) {
    let has_arrived = life.errand != STATE_BREED || steps_apart(goal_of(life) - my_cell()) <= ARMS_LENGTH;
    go(LEAD_GOAL);
    if has_arrived || one_in(random(), BEATS_TO_PICK_A_SPOT) {
        let spot = vec2(within(random(), YARD + i32(beats)), within(random(), YARD)) - travelled();
        aim(LEAD_GOAL, select(spot, vec2(spot.x, 0), is_side_view()));
    }
}

fn find_a_home(beats: u32) {
    let will_do = (is_good_site() || beats > 2u * BEATS_TO_MAKE_DO) && me.state != STATE_FALL;
    if has_colony_home() && beats < BEATS_TO_MAKE_DO {
        // Close by, she wanders until she touches it.
        aim(select(LEAD_GOAL, LEAD_WORK, near.home != 0u), colony_home() - my_cell());
    } else if beats > BEATS_TO_PICK_A_SPOT && will_do && is_time_to_make_home(ours.queens) {
        go(LEAD_SETTLE);
    } else {
        pace_about(beats);
    }
}

fn remake_home() -> bool {
    let is_at_entrance = me.origin == ORIGIN_ENTRANCE && steps_apart(travelled()) <= 2 && here.is_inside;
    let is_wanted = !has_colony_home() && ours.queens > 0u && has_chambers();
    if is_wanted && is_at_entrance && is_time_to_make_home(here.crowd + 1u) {
        go(LEAD_SETTLE);
    }
    return life.lead == LEAD_SETTLE;
}
