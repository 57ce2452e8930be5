// Priority: with nothing to do, explore. Foragers search the open ground, and diggers stroll round the nest.
// One that found a trail empty goes home first, laying repellent.
#import sim/brain/navigate

// Further in than this, in half steps, a forager is not just crossing the entrance.
const PORCH = 24u;

fn wander() {
    if is_warning_others() {
        head_home();
    } else if !is_digger() && me.way_out > PORCH {
        head_out();
    } else if is_side_view() && one_in(dice(), 40000u / u32(restlessness() + 1)) {
        // Along the ground, the only turn there is to make is right round.
        face(-heading_of(me));
    }
}
