// Priority: let go of the cargo. Food is delivered at home, and soil is dropped outside.
#import sim/brain/bearings

// How long an ant leaves food alone after giving up on a crumb.
const SULK_STRIDES = 2000u;

fn drop_cargo() -> bool {
    let spots = near.air & near.touchable;
    if spots == 0u {
        return false;
    }
    let on_ground = spots & (near.solid >> WINDOW);
    attempt(DEED_DROP, any_of(select(on_ground, spots, on_ground == 0u)));
    return true;
}

fn deposit() -> bool {
    if me.cargo == AIR {
        return false;
    }
    let is_thwarted = me.stalls == MOST_STALLS;
    if is_soil(kind_of(me.cargo)) {
        let is_good_spot = bearings.is_outside && me.haul == 0u && (near.home | near.food) == 0u;
        if !is_good_spot && !is_thwarted {
            return false;
        }
    } else if home_within_reach() != 0u {
        attempt(DEED_DELIVER, first_of(home_within_reach()));
        face(-heading_of(me));
        me.patience = 0u;
        return true;
    } else if is_thwarted || me.patience == 0u {
        me.patience = SULK_STRIDES;
    } else {
        return false;
    }
    return drop_cargo();
}
