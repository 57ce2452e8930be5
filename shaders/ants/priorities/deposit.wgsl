// Deposit: let go of the cargo. Food is delivered at home or to a store, and soil is dropped outside.
#import ants/steering

// Drops it into a neighbouring cell, and on to the ground if it can.
fn drop_cargo(intent: IntentPtr, ant: Senses) {
    let spots = ant.near.air & ant.near.touchable;
    let on_ground = spots & (ant.near.solid >> WINDOW) & ~select(0u, ROWS_ABOVE, ant.memory.is_shut_in);
    act_on(intent, ACTION_DROP, any_of(select(on_ground, spots, on_ground == 0u)));
}

// Whether the ant is above a low arch from home to the food at the trail's end.
fn is_high_on_trail(ant: Senses) -> bool {
    let from_food = i32(saturating_sub(full_scent(), ant.food_scent) / ONE);
    let from_home = abs(ant.memory.travelled.x);
    return ant.food_scent > 0u && -ant.memory.travelled.y > 1 + from_home * from_food / (2 * (from_home + from_food) + 1);
}

// Spoil is kept off home and food, off peaks, and off slopes that lead back in. Other slopes are a last resort.
fn is_good_for_spoil(ant: Senses) -> bool {
    if !slow_path(ant.is_outside && ant.memory.haul == 0u) || (ant.near.home | ant.near.food) != 0u || is_nest(ant.cell) {
        return false;
    }
    let travelled = ant.memory.travelled;
    let falls = vec2(skyline_at(ant.cell.x - LEVELLING_REACH), skyline_at(ant.cell.x + LEVELLING_REACH)) - skyline_at(ant.cell.x);
    let fall_to_origin = select(falls.y, falls.x, travelled.x > 0);
    let would_slide_in = STEEP_SLOPE * fall_to_origin > LEVELLING_REACH && abs(travelled.x) < -SLIDE_REACH * travelled.y;
    let is_peak = PEAK_SLOPE * (falls.x + falls.y) > LEVELLING_REACH && min(falls.x, falls.y) >= 0;
    let is_steep = STEEP_SLOPE * max(falls.x, falls.y) > LEVELLING_REACH || (is_high_on_trail(ant) && !ant.memory.is_shut_out);
    return !would_slide_in && !is_peak && (!is_steep || one_in(random(), STRIDES_PAST_HIGH_GROUND));
}

fn should_drop(ant: Senses) -> bool {
    let is_thwarted = ant.memory.stalls == MOST_STALLS;
    if !ant.is_adult || ant.plan.lead == LEAD_STOW {
        return true;
    }
    if is_hauling(ant) {
        let can_stow = ant.memory.is_shut_in && !ant.is_outside && (ant.memory.timer == 0u || is_chamber(ant.cell));
        return is_thwarted || can_stow || is_good_for_spoil(ant);
    }
    // Crumbs left on a floor would wall ants in, so there a thwarted carrier only roams further.
    return (is_thwarted && IS_SIDE_VIEW) || ant.memory.timer == 0u;
}

// Hands the crumb in at home, and turns back for more unless it is to carry that crumb on to a store.
fn deliver(intent: IntentPtr, ant: Senses) {
    act_on(intent, ACTION_DELIVER, first_of(home_within_reach(ant.near)));
    intent.memory.knows_food &= happens(random(), settings.ants_memory);
    if !ant.plan.keeps_crumb {
        turn_round(intent);
        intent.memory.timer = 0u;
    }
}

fn deposit(ant: Senses) -> Intent {
    var intent = skip();
    if ant.cargo != AIR {
        let is_bound_for_store = ant.plan.keeps_crumb && ant.memory.is_delivered;
        if home_within_reach(ant.near) != 0u && !is_hauling(ant) && !is_bound_for_store && ant.is_adult {
            deliver(&intent, ant);
        } else if slow_path(should_drop(ant)) && (ant.near.air & ant.near.touchable) != 0u {
            drop_cargo(&intent, ant);
        }
    }
    return intent;
}
