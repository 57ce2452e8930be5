// Priority: take the cargo where it belongs.
#import sim/brain/bearings
#import sim/brain/walk

fn head_out() {
    if any(bearings.outward != vec2(0)) {
        wish.pull = SCENT_PULL * direction_of_step(bearings.outward);
    }
}

// By scent where there is any, and by the running sum of its own steps where there is none.
fn head_home() -> bool {
    if follow(sniff(SCENT_HOME)) {
        return true;
    }
    if me.origin == ORIGIN_HOME {
        head_for(-travelled());
    }
    return me.origin == ORIGIN_HOME;
}

fn haul_soil() {
    if !bearings.is_outside {
        head_out();
        if me.origin != ORIGIN_HOME && bearings.depth < 2 * SURFACE_ROUGHNESS {
            set_origin(ORIGIN_ENTRANCE, vec2(0));
        }
        return;
    }
    let side = select(-1, 1, (me.hauls_right != 0u) == (me.stalls % 2u == 0u));
    head_for(vec2(side * UNIT, 0));
    me.haul = minus(me.haul, 1u);
}

fn navigate() -> bool {
    if me.cargo == AIR {
        return false;
    }
    if is_soil(kind_of(me.cargo)) {
        haul_soil();
    } else if head_home() {
        me.patience = LOST_STRIDES;
    }
    return true;
}
