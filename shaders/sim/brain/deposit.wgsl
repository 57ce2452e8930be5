// Priority: let go of the cargo. Food is delivered at home, and soil is dropped outside.
#import sim/brain/bearings

const STRIDES_PAST_HIGH_GROUND = 200u;

fn drop_cargo() -> bool {
    let spots = near.air & near.touchable;
    if spots == 0u {
        return false;
    }
    let on_ground = spots & (near.solid >> WINDOW) & ~select(0u, MY_CELL - 1u, me.is_shut_in != 0u);
    attempt(DEED_DROP, any_of(select(on_ground, spots, on_ground == 0u)));
    return true;
}

// Spoil is kept off home and food. Along a trail between the two, an ant that is above a low arch mostly walks on,
// or the mound there would grow to a peak and slide back on both.
fn is_good_for_spoil() -> bool {
    if !bearings.is_outside || me.haul > 0u || (near.home | near.food) != 0u {
        return false;
    }
    let food_scent = scent_in(SCENT_FOOD, my_cell());
    let from_food = i32(minus(full_store(), food_scent) / ONE);
    let from_home = abs(me.travelled_x);
    let is_high = -me.travelled_y > 1 + from_home * from_food / (2 * (from_home + from_food) + 1);
    return food_scent == 0u || me.is_shut_out != 0u || !is_high || one_in(dice(), STRIDES_PAST_HIGH_GROUND);
}

fn deliver() {
    attempt(DEED_DELIVER, first_of(home_within_reach()));
    face(-heading_of(me));
    me.patience = 0u;
    me.knows_food &= u32(happens(dice(), settings.ants_memory));
}

fn deposit() -> bool {
    if me.cargo == AIR {
        return false;
    }
    let is_thwarted = me.stalls == MOST_STALLS;
    if is_hauling() {
        let can_stow = me.is_shut_in != 0u && !bearings.is_outside && (me.patience == 0u || is_in_chamber());
        return (is_thwarted || can_stow || is_good_for_spoil()) && drop_cargo();
    }
    if home_within_reach() != 0u {
        deliver();
        return true;
    }
    return (is_thwarted || me.patience == 0u) && drop_cargo();
}
