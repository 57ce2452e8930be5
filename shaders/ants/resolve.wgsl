// Turns the winning priority's wish into a step, and says where this stride's mark will bleed.
#import ants/steps
#import ants/sense/bearings

// Well over a heading, so that a trail can turn an ant round.
const SCENT_PULL = 3;
const STRIDES_TO_LET_GO = 24u;

// The mark bleeds along one open line, picked afresh each stride.
fn choose_bleed() {
    let side = dithered(vec2(within(random(), UNIT), within(random(), UNIT)));
    var open_reach = 0u;
    if has(near.open & near.touchable, side) {
        let is_squeeze = !has(near.open, side + vec2(side.x, 0)) && !has(near.open, side + vec2(0, side.y));
        open_reach = 1u + u32(has(near.open, 2 * side) && !is_squeeze);
    }
    me.bleed_x = side.x;
    me.bleed_y = side.y;
    me.bleed_reach = min(open_reach, (settings.scent_spread + below(random(), ONE)) / ONE);
    me.is_marking = 1u;
}

// The denser the crowd, the more strides are lost to it, up to one in four.
fn is_held_up() -> bool {
    let excess = min(saturating_sub(bearings.crowd, settings.dig_crowding), 2u * settings.dig_crowding);
    return below(random(), 8u * settings.dig_crowding) < excess;
}

// Dropping is the only way off a lump that hangs in the air, and the only way on to one that is left in a chamber.
fn lets_go() -> bool {
    if !has(near.open & ~near.footing, vec2(0, 1)) || !one_in(random(), STRIDES_TO_LET_GO) {
        return false;
    }
    return (me.stalls >= 2u && me.roaming > 0u) || (me.cargo == AIR && is_in_chamber());
}

fn walk() {
    if wish.follows && follow(sniff(wish.scent, scent_in(wish.scent, my_cell()))) && is_food(kind_of(me.cargo)) {
        me.patience = LOST_STRIDES;
    }
    choose_bleed();
    set_trod(vec2(0));
    if wish.stays || is_held_up() {
        return;
    }
    if lets_go() {
        near.walkable = only(vec2(0, 1));
    }
    let heading = heading_of(me);
    let swerve = vec2(-heading.y, heading.x) * within(random(), restlessness()) / i32(ONE);
    let course = heading + select(swerve + select(wish.pull, vec2(0), me.roaming > 0u), vec2(0), me.shortcut > 0u);
    me.shortcut = saturating_sub(me.shortcut, 1u);
    let straight_on = dithered(course);
    let is_free = !is_side_view() && has(near.walkable, straight_on);
    var step = straight_on;
    if is_side_view() || slow_path(!is_free) {
        step = best_step(near.walkable, direction_of(course));
    }

    face(select(heading + 3 * direction_of_step(step) / 2, course, is_free));
    move_by(step);
    set_trod(step);
}

// Climbs a scent, if there is a stronger mark a step away.
fn follow(whiff: Whiff) -> bool {
    if all(whiff.uphill == vec2(0)) {
        return false;
    }
    wish.pull = SCENT_PULL * direction_of_step(whiff.uphill);
    cut_corner(whiff);
    return true;
}

// On a floor, an ant whose feeler finds the trail further along than the feeler is long makes straight for it.
// The mark that it lays on the way is then the stronger one, and so trails straighten.
fn cut_corner(whiff: Whiff) {
    let offset = bearings.touch.offset;
    if !is_side_view() && steps_apart(offset) > 1 && me.shortcut == 0u && whiff.scent <= SCENT_FOOD {
        let distance = u32(rough_length(offset * i32(ONE)));
        if scent_in(whiff.scent, my_cell() + offset) > whiff.strength + trail_cost(whiff.scent, distance - ONE) {
            face(offset);
            me.shortcut = u32(steps_apart(offset));
        }
    }
}
