// Priority: take food that is at hand, or go to where scent or memory says there is some.
#import ants/priorities/navigate

// How far down an ant can tell that there is food under the soil.
const DEEPEST_PROBE = 40;
const PROBE_COLUMNS = 0x1ffu;
const PROBE_MIDDLE = 1u << 4u;
// Repellent is laid this many steps stronger than the trail that it is to cancel.
const WARNING_MARGIN = 40u;

fn remember_food(cell: vec2i) {
    me.knows_food = 1u;
    me.food_x = cell.x;
    me.food_y = cell.y;
}

fn to_remembered_food() -> vec2i {
    return vec2(me.food_x, me.food_y) - my_cell();
}

fn bite(offset: vec2i) {
    attempt(select(DEED_TAKE, DEED_DRAW, has(near.endless, offset)), offset);
}

fn take_food(offset: vec2i) {
    bite(offset);
    face(-offset);
    me.haul = haul_past_rim();
    // A crumb that has rolled into a tunnel is only being tidied away.
    me.is_delivered = u32(is_life_on() && !bearings.is_outside && is_in_nest() && owner_of(my_cell()) == colony);
    if me.is_delivered == 0u {
        remember_food(my_cell() + offset);
    }
}

// Whether the food that it remembers is still there, close by, under soil. Digging then takes over.
fn is_over_buried_food() -> bool {
    let offset = to_remembered_food();
    let is_over_it = me.knows_food != 0u && can_dig() && abs(offset.x) <= 3 && offset.y >= 1 && offset.y <= 2 * DEEPEST_PROBE;
    return slow_path(is_over_it) && is_food(kind_in(my_cell() + offset)) && is_soil(kind_in(my_cell() + offset - vec2(0, 1)));
}

// Notices food, or a home, that soil has covered.
fn probe_below() {
    for (var down = 1; down <= DEEPEST_PROBE; down++) {
        let first = my_cell() + vec2(-4, down);
        let row = row_from(first, 9u);
        let food = first + vec2(i32(firstTrailingBit(food_cells(row))), 0);
        if (food_cells(row) & PROBE_COLUMNS) != 0u && !(is_life_on() && (marks_in(food) & TO_DIG) != 0u) {
            remember_food(food);
        }
        if (our_home_cells(row) & PROBE_COLUMNS) != 0u && me.origin != ORIGIN_HOME {
            set_origin(ORIGIN_HOME, vec2(i32(firstTrailingBit(our_home_cells(row))) - 4, down));
        }
        if me.knows_food != 0u || (soil_cells(row) & PROBE_MIDDLE) == 0u {
            break;
        }
    }
}

// A mark counts if it is above the threshold, and nobody has since come back along it with empty jaws.
fn is_worth_following(strength: u32) -> bool {
    return settings.scent_enabled != 0u && job != JOB_ROVER
        && strength > max(settings.scent_threshold * ONE, bearings.repellent);
}

fn give_up_on_food(trail_strength: u32) {
    me.knows_food = 0u;
    if trail_strength > 0u {
        me.scent = SCENT_REPELLENT;
        me.store = min(trail_strength + WARNING_MARGIN * ONE, full_store());
    }
}

fn feel_for_food(trail_strength: u32) -> bool {
    if is_side_view() && me.knows_food == 0u && is_probing() {
        probe_below();
    }
    let touch = bearings.touch;
    let scent_there = scent_in(SCENT_FOOD, my_cell() + touch.offset);
    let is_find = is_food(touch.kind) && (!is_life_on() || bearings.is_outside);
    if is_find || (scent_there > trail_strength && is_worth_following(scent_there)) {
        wish.pull = SCENT_PULL * direction_of(touch.offset);
        return true;
    }
    return false;
}

fn forage() -> bool {
    if me.patience > 0u {
        return false;
    }
    let is_gathering = !is_life_on() || (life.may_gather | life.wants_crumb) != 0u;
    if is_life_on() && near.food != 0u {
        // With the store full, it still clears the tunnels.
        let at_hand = first_of(select(near.food & near.touchable, near.food, (near.food & near.touchable) == 0u));
        near.food *= u32(!is_our_store(my_cell() + at_hand) && (is_gathering || (!bearings.is_outside && near.endless == 0u)));
    }
    if (near.food & near.touchable) != 0u {
        take_food(any_of(near.food & near.touchable));
        return true;
    }
    // Diggers are deaf to recruitment, or endless food would empty the nest.
    if is_digger() || !is_gathering || me.is_shut_out != 0u || is_warning_others() || is_over_buried_food() {
        return false;
    }
    let whiff = sniff(SCENT_FOOD, bearings.food_scent);
    let is_on_trail = is_worth_following(whiff.strength);
    let is_at_old_find = me.knows_food != 0u && steps_apart(to_remembered_food()) <= LEAST_PROGRESS;
    if bearings.has_just_stalled && (is_on_trail || is_at_old_find || me.stalls == MOST_STALLS) {
        give_up_on_food(select(0u, whiff.strength, is_on_trail));
    }
    if me.roaming > 0u {
        return false;
    }
    if near.food != 0u {
        wish.pull = direction_of(first_of(near.food));
        return true;
    }
    if (is_on_trail && follow(whiff)) || (is_feeling() && feel_for_food(whiff.strength)) {
        return true;
    }
    if me.knows_food != 0u && me.way_out > DOORWAY && me.food_y < me.y {
        head_out();
    } else if me.knows_food != 0u {
        head_for(to_remembered_food());
    }
    return me.knows_food != 0u;
}
