// Priority: take the cargo where it belongs.
#import ants/sense/bearings
#import ants/resolve

const STRIDES_TO_GET_NEARER = 150u;
const STRIDES_TO_STOW = 150u;

fn head_out() {
    if any(bearings.outward != vec2(0)) {
        wish.pull = SCENT_PULL * direction_of_step(bearings.outward);
    }
}

// By scent where there is any, and by the running sum of its own steps where there is none.
fn head_home() {
    prefer_scent(SCENT_HOME);
    if me.origin == ORIGIN_HOME {
        head_for(-travelled());
    }
}

// Behind a plug, measured distances only grow. A carrier that gets no nearer takes its load back into the nest.
fn notice_if_shut_in() {
    if me.way_out != 0u && me.way_out / 8u < me.nearest_exit {
        me.nearest_exit = me.way_out / 8u;
        me.patience = STRIDES_TO_GET_NEARER;
    }
    if me.patience == 0u && me.is_shut_in == 0u {
        me.is_shut_in = 1u;
        me.patience = STRIDES_TO_STOW;
        me.roaming = STRIDES_TO_STOW;
    }
}

fn haul() {
    if !bearings.is_outside {
        head_out();
        notice_if_shut_in();
        if !is_home_the_door() && is_in_nest() && me.way_out <= DOORWAY {
            set_origin(ORIGIN_ENTRANCE, vec2(0));
        }
        return;
    }
    let side = select(-1, 1, (me.hauls_right != 0u) == (me.stalls % 2u == 0u));
    head_for(vec2(side * UNIT, 0));
    me.haul = saturating_sub(me.haul, u32(any(trod() != vec2(0))));
}

fn navigate() -> bool {
    if me.cargo == AIR {
        return false;
    }
    if is_hauling() {
        haul();
    } else {
        head_home();
        me.patience = select(me.patience, LOST_STRIDES, me.origin == ORIGIN_HOME);
    }
    return true;
}
