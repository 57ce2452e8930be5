// Priority: let go of the cargo. Food is delivered at home, and soil is dropped outside.
#import sim/brain/bearings

// In steps.
const SPOIL_CLEARANCE = 30u;

fn drop_cargo() -> bool {
    let spots = near.air & near.touchable;
    if spots == 0u {
        return false;
    }
    let on_ground = spots & (near.solid >> WINDOW);
    attempt(DEED_DROP, any_of(select(on_ground, spots, on_ground == 0u)));
    return true;
}

// Spoil is kept off home and food, and off the last stretch of a busy trail to food.
fn is_good_for_spoil() -> bool {
    return bearings.is_outside && me.haul == 0u && (near.home | near.food) == 0u
        && scent_in(SCENT_FOOD, my_cell()) + min(SPOIL_CLEARANCE * ONE, full_store() / 2u) <= full_store();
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
    if is_soil(kind_of(me.cargo)) {
        return (is_thwarted || is_good_for_spoil()) && drop_cargo();
    }
    if home_within_reach() != 0u {
        deliver();
        return true;
    }
    return (is_thwarted || me.patience == 0u) && drop_cargo();
}
