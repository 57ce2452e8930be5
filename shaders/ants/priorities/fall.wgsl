// Priority: the ant is not in control, because it is buried or has nothing to grip.
#import ants/sense/senses

// How far something that lands on an ant can push it in one tick.
const PUSH_REACH = 4;
const PADDLE_BLINDLY_WITHIN = 40;
const TICKS_TO_BURROW_A_CELL = 4u;

// How far it is to open air through loose matter, or through what the ant is in; 0 if it is out of reach.
fn room_toward(direction: vec2i, buried_in: u32) -> i32 {
    for (var apart = 1; apart <= PUSH_REACH; apart++) {
        let kind = kind_in(my_cell() + direction * apart);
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
fn can_burrow(direction: vec2i, buried_in: u32) -> bool {
    let kind = kind_in(my_cell() + direction);
    return is_open(kind) || (kind & MOVES) != 0u || is_soil(kind) || kind == buried_in;
}

fn work_free() {
    let buried_in = kind_in(my_cell());
    let side = select(-1, 1, me.heading_x >= 0);
    var burrow = vec2(0);
    // Up, onward, back, down.
    for (var choice = 0; choice < 4; choice++) {
        let direction = select(vec2(side * (3 - 2 * choice), 0), vec2(0, choice * 2 / 3 - 1), choice == 0 || choice == 3);
        // Once it is burrowing, it is not pushed back into the hole that it has just left.
        let room = select(0, room_toward(direction, buried_in), me.is_burrowing == 0u || all(burrow == vec2(0)));
        if room > 0 {
            move_by(direction * room);
            return;
        }
        if all(burrow == vec2(0)) && can_burrow(direction, buried_in) {
            burrow = direction;
        }
    }
    if me.is_burrowing == 0u && (near.open & near.touchable) != 0u {
        move_by(first_of(near.open & near.touchable));
        return;
    }
    me.is_burrowing = 1u;
    if (now.tick + me.id) % TICKS_TO_BURROW_A_CELL == 0u {
        move_by(burrow);
        face(burrow + vec2(side, 0) * i32(burrow.x == 0));
    }
}

// Water holds an ant up but gives no grip, so it paddles until it finds a shore: the one toward home, if it can tell.
fn paddle() {
    if me.origin == ORIGIN_HOME && abs(me.travelled_x) > PADDLE_BLINDLY_WITHIN {
        face_step(vec2(-sign(me.travelled_x), 0));
    }
    let onward = vec2(select(-1, 1, me.heading_x >= 0), 0);
    let over_ripple = onward - vec2(0, i32(!has(near.open, onward)));
    if !has(near.open, over_ripple) {
        face(-onward);
    } else if (now.tick + me.id) % 2u == 0u {
        move_by(over_ripple);
    }
}

// Going nowhere, with hardly any room: as good as buried.
fn is_in_pocket() -> bool {
    let is_enclosed = me.stalls >= 2u && (near.open & ~(NEIGHBOURS | MY_CELL)) == 0u;
    let is_cramped = me.is_shut_in != 0u && me.stalls >= 4u && countOneBits(near.open) <= 10u;
    return (is_enclosed || is_cramped) && is_side_view();
}

fn is_in_waterfall() -> bool {
    return (near.falling & MY_CELL) != 0u && !has(near.solid, vec2(0, 1));
}

fn fall() -> bool {
    let is_buried = slow_path((near.open & MY_CELL) == 0u);
    me.is_burrowing &= u32(is_buried);
    let is_in_control = !is_buried && (near.footing & MY_CELL) != 0u;
    // Walking may take several rounds of a tick, but a fall takes the whole tick.
    if now.round > 0u {
        return !is_in_control || me.state == STATE_FALL;
    }
    if slow_path(is_in_control && !is_limp(me) && is_in_pocket() && !has(near.open, vec2(0, -1))) && can_burrow(vec2(0, -1), AIR) {
        me.stalls = 0u;
        me.is_burrowing = 1u;
        move_by(vec2(0, -1));
        return true;
    }
    if is_in_control {
        me.state = select(me.state, STATE_WANDER, me.state == STATE_FALL);
        return false;
    }
    me.gnawing = 0u;
    set_trod(vec2(0));
    if is_buried && is_in_waterfall() {
        move_by(vec2(0, 1));
    } else if is_buried {
        work_free();
    } else if has(near.open, vec2(0, 1)) {
        move_by(vec2(0, 1));
        // Nobody could follow a trail back through the air.
        me.store = 0u;
    } else if slow_path(true) {
        paddle();
    }
    return true;
}
