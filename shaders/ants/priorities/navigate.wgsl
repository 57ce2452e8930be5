// Navigate: take food home, and soil out of the nest and away from its entrance.
#import ants/steering

// Behind a plug, measured distances only grow. A carrier that gets no nearer takes its load back into the nest.
fn haul_out(ant: Senses) -> Intent {
    var memory = ant.memory;
    if ant.way_out != 0u && ant.way_out / 8u < memory.nearest_exit {
        memory.nearest_exit = ant.way_out / 8u;
        memory.patience = STRIDES_TO_GET_NEARER;
    }
    if memory.patience == 0u && !memory.is_shut_in {
        memory.is_shut_in = true;
        memory.patience = STRIDES_TO_STOW;
        memory.roaming = STRIDES_TO_STOW;
    }
    if !is_home_the_door(memory) && is_nest(ant.cell) && ant.way_out <= DOORWAY {
        memory = with_origin(memory, ORIGIN_ENTRANCE, vec2(0));
    }
    return remembering(memory, head_out(ant));
}

// It tries the other side after each stall.
fn haul_away(ant: Senses) -> Intent {
    let side = select(-1, 1, ant.memory.hauls_right == (ant.memory.stalls % 2u == 0u));
    var intent = head_for(ant, vec2(side * UNIT, 0));
    intent.memory.haul = saturating_sub(ant.memory.haul, u32(any(ant.memory.last_stride != vec2(0))));
    return intent;
}

fn navigate(ant: Senses) -> Intent {
    var intent = skip();
    if ant.cargo != AIR {
        if !is_hauling(ant) {
            intent = head_home(ant);
            intent.memory.patience = select(ant.memory.patience, LOST_STRIDES, ant.memory.origin == ORIGIN_HOME);
        } else if ant.is_outside {
            intent = haul_away(ant);
        } else {
            intent = haul_out(ant);
        }
    }
    return intent;
}
