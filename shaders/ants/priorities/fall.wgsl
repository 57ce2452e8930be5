// Fall: the ant is not in control, because it is buried or has nothing to grip.
#import ants/intent
#import ants/sense/senses

// How far it is to open air through loose matter, or through what the ant is in. It is 0 if there is none in reach.
fn room_toward(cell: vec2i, direction: vec2i, buried_in: u32) -> i32 {
    for (var apart = 1; apart <= PUSH_REACH; apart++) {
        let kind = kind_in(cell + direction * apart);
        if is_open(kind) {
            return apart;
        }
        if (kind & MOVES) == 0u && kind != buried_in {
            break;
        }
    }
    return 0;
}

// Rock stops an ant, unless it has been painted into that very rock.
fn can_burrow(cell: vec2i, buried_in: u32) -> bool {
    let kind = kind_in(cell);
    return is_open(kind) || (kind & MOVES) != 0u || is_soil(kind) || kind == buried_in;
}

// A buried ant is pushed to air if there is any close by, and otherwise burrows.
fn work_free(intent: IntentPtr, ant: Senses) {
    let buried_in = kind_in(ant.cell);
    let side = select(-1, 1, ant.memory.heading.x >= 0);
    var push = vec2(0);
    var burrow = vec2(0);
    // The choices are up, onward, back and down.
    for (var choice = 0; choice < 4 && all(push == vec2(0)); choice++) {
        let direction = select(vec2(side * (3 - 2 * choice), 0), vec2(0, choice * 2 / 3 - 1), choice == 0 || choice == 3);
        // Once it is burrowing, it is not pushed back into the hole that it has just left.
        push = direction * select(0, room_toward(ant.cell, direction, buried_in), !ant.memory.is_burrowing || all(burrow == vec2(0)));
        if all(burrow == vec2(0)) && can_burrow(ant.cell + direction, buried_in) {
            burrow = direction;
        }
    }
    let open_neighbours = ant.near.open & ant.near.touchable;
    if all(push == vec2(0)) && !ant.memory.is_burrowing && open_neighbours != 0u {
        push = first_of(open_neighbours);
    }
    intent.displacement = push;
    if all(push == vec2(0)) {
        intent.memory.is_burrowing = true;
        if (now.tick + ant.id) % TICKS_TO_BURROW_A_CELL == 0u {
            intent.displacement = burrow;
            intent.memory.heading = turn_to(ant.memory.heading, burrow + vec2(side, 0) * i32(burrow.x == 0));
        }
    }
}

// Water holds an ant up but gives no grip, so it paddles until it finds a shore: the one toward home, if it can tell.
fn paddle(intent: IntentPtr, ant: Senses) {
    var heading = ant.memory.heading;
    if ant.memory.origin == ORIGIN_HOME && abs(ant.memory.travelled.x) > PADDLE_BLINDLY_WITHIN {
        heading = direction_of_step(vec2(-sign(ant.memory.travelled.x), 0));
    }
    let onward = vec2(select(-1, 1, heading.x >= 0), 0);
    let over_ripple = onward - vec2(0, i32(!has(ant.near.open, onward)));
    let is_clear = has(ant.near.open, over_ripple);
    intent.memory.heading = select(turn_to(heading, -onward), heading, is_clear);
    intent.displacement = over_ripple * i32(is_clear && (now.tick + ant.id) % TICKS_TO_PADDLE_A_CELL == 0u);
}

// An ant that is going nowhere, and has hardly any room, is as good as buried.
fn is_in_pocket(ant: Senses) -> bool {
    let is_enclosed = ant.memory.stalls >= STALLS_WHEN_STUCK && (ant.near.open & ~(NEIGHBOURS | MY_CELL)) == 0u;
    let is_cramped = ant.memory.is_shut_in && ant.memory.stalls >= STALLS_WHEN_TRAPPED && countOneBits(ant.near.open) <= CRAMPED_CELLS;
    return (is_enclosed || is_cramped) && IS_SIDE_VIEW && (ant.is_adult || ant.cargo != AIR);
}

fn fall(ant: Senses) -> Intent {
    const DOWN = vec2(0, 1);
    let is_buried = slow_path((ant.near.open & MY_CELL) == 0u);
    let is_in_control = !is_buried && (ant.near.footing & MY_CELL) != 0u;
    var intent = skip();
    intent.applies = !is_in_control;
    intent.memory.is_burrowing &= is_buried;
    if now.round > 0u {
        // Walking may take several rounds of a tick, but a fall takes the whole tick.
        intent.applies |= ant.state == STATE_FALL;
    } else if slow_path(is_in_control && is_in_pocket(ant) && !has(ant.near.open, -DOWN)) && can_burrow(ant.cell - DOWN, AIR) {
        intent.applies = true;
        intent.displacement = -DOWN;
        intent.memory.stalls = 0u;
        intent.memory.is_burrowing = true;
    } else if !is_in_control {
        intent.displacement = DOWN;
        intent.memory.gnawing = 0u;
        intent.memory.last_stride = vec2(0);
        if is_buried {
            let is_in_waterfall = (ant.near.falling & MY_CELL) != 0u && !has(ant.near.solid, DOWN);
            if !is_in_waterfall {
                work_free(&intent, ant);
            }
        } else if has(ant.near.open, DOWN) {
            // Nobody could follow a trail back through the air.
            intent.memory.scent_left = 0u;
        } else if slow_path(true) {
            paddle(&intent, ant);
        }
    }
    return intent;
}
