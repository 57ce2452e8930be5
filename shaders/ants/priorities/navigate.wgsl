// Navigate: take food home, and soil out of the nest and away from its entrance.
#import ants/steering

// Behind a plug, measured distances only grow. A carrier that gets no nearer takes its load back into the nest.
fn haul_out(intent: IntentPtr, ant: Senses) {
    head_out(intent, ant);
    if ant.way_out != 0u && ant.way_out / 8u < ant.memory.nearest_exit {
        intent.memory.nearest_exit = ant.way_out / 8u;
        intent.memory.timer = STRIDES_TO_GET_NEARER;
    } else if ant.memory.timer == 0u && !ant.memory.is_shut_in {
        intent.memory.is_shut_in = true;
        intent.memory.timer = STRIDES_TO_STOW;
        intent.memory.roaming = STRIDES_TO_STOW;
    }
    if !is_home_the_door(ant.memory) && is_nest(ant.cell) && ant.way_out <= DOORWAY {
        intent.memory = with_origin(intent.memory, ORIGIN_ENTRANCE, vec2(0));
    }
}

// It tries the other side after each stall.
fn haul_away(intent: IntentPtr, ant: Senses) {
    let side = select(-1, 1, ant.memory.hauls_right == (ant.memory.stalls % 2u == 0u));
    head_for(intent, vec2(side * UNIT, 0));
    intent.memory.haul = saturating_sub(ant.memory.haul, u32(any(ant.memory.last_stride != vec2(0))));
}

fn navigate(ant: Senses) -> Intent {
    var intent = skip();
    if ant.cargo != AIR {
        if !is_hauling(ant) {
            head_home(&intent, ant);
            intent.memory.timer = select(ant.memory.timer, LOST_STRIDES, ant.memory.origin == ORIGIN_HOME);
        } else if ant.is_outside {
            haul_away(&intent, ant);
        } else {
            haul_out(&intent, ant);
        }
    }
    return intent;
}
