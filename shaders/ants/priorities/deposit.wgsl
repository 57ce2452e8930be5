// Priority: let go of the cargo. Food is delivered at home or to a store, and soil is dropped outside.
#import ants/sense/bearings

const LEVELLING_REACH = 12;
const STRIDES_PAST_HIGH_GROUND = 200u;

fn drop_cargo() -> bool {
    let spots = near.air & near.touchable;
    if spots == 0u {
        return false;
    }
    let on_ground = spots & (near.solid >> WINDOW) & ~select(0u, ROWS_ABOVE, me.is_shut_in != 0u);
    attempt(DEED_DROP, any_of(select(on_ground, spots, on_ground == 0u)));
    return true;
}

// Whether the ant is above a low arch from home to the food at the trail's end.
fn is_high_on_trail() -> bool {
    let from_food = i32(saturating_sub(full_store(), bearings.food_scent) / ONE);
    let from_home = abs(me.travelled_x);
    return bearings.food_scent > 0u && -me.travelled_y > 1 + from_home * from_food / (2 * (from_home + from_food) + 1);
}

// Spoil is kept off home and food, off peaks, and off slopes that lead back in. Other slopes are a last resort.
fn is_good_for_spoil() -> bool {
    if !slow_path(bearings.is_outside && me.haul == 0u) || (near.home | near.food) != 0u || is_in_nest() {
        return false;
    }
    let falls = vec2(skyline_at(me.x - LEVELLING_REACH), skyline_at(me.x + LEVELLING_REACH)) - skyline_at(me.x);
    let fall_to_origin = select(falls.y, falls.x, me.travelled_x > 0);
    let would_slide_in = 2 * fall_to_origin > LEVELLING_REACH && abs(me.travelled_x) < -3 * me.travelled_y;
    let is_peak = 5 * (falls.x + falls.y) > LEVELLING_REACH && min(falls.x, falls.y) >= 0;
    let is_steep = 2 * max(falls.x, falls.y) > LEVELLING_REACH || (is_high_on_trail() && me.is_shut_out == 0u);
    return !would_slide_in && !is_peak && (!is_steep || one_in(random(), STRIDES_PAST_HIGH_GROUND));
}

fn deliver() {
    attempt(DEED_DELIVER, first_of(home_within_reach()));
    me.knows_food &= u32(happens(random(), settings.ants_memory));
    if life.keeps_crumb != 0u {
        return;
    }
    face(-heading_of(me));
    me.patience = 0u;
}

fn should_drop() -> bool {
    let is_thwarted = me.stalls == MOST_STALLS;
    if !is_adult(me) || life.lead == LEAD_STOW {
        return true;
    }
    if is_hauling() {
        let can_stow = me.is_shut_in != 0u && !bearings.is_outside && (me.patience == 0u || is_in_chamber());
        return is_thwarted || can_stow || is_good_for_spoil();
    }
    // Crumbs left on a floor would wall ants in, so there a thwarted carrier only roams further.
    return (is_thwarted && is_side_view()) || me.patience == 0u;
}

fn deposit() -> bool {
    if me.cargo == AIR {
        return false;
    }
    let has_more_to_go = (life.keeps_crumb & me.is_delivered) != 0u;
    if home_within_reach() != 0u && !is_hauling() && !has_more_to_go && is_adult(me) {
        deliver();
        return true;
    }
    return slow_path(should_drop()) && drop_cargo();
}
