// Each creature's legs or wings take it toward its goal. Walkers grip, fall and struggle free as ants do.
// The world is only read, and an invocation writes its own record.
#import terrain/skyline
#import ants/steps
#import wildlife/creature

@bound var<storage, read> survey: array<u32>;

const POUNCE_PACE = 2u * ONE;
// Flyers keep this far above the ground ahead, until they are as near as this to their goal.
const CLEARANCE = 9;
const LANDING_REACH = 14;

fn move_by(step: vec2i) {
    me.x += step.x;
    me.y += step.y;
    me.drawn_x -= step.x * i32(ONE);
    me.drawn_y -= step.y * i32(ONE);
}

fn heading() -> vec2i {
    return vec2(me.heading_x, me.heading_y);
}

fn turn_toward(course: vec2i) {
    let turned = select(direction_of(course), heading(), all(course == vec2(0)));
    me.heading_x = turned.x;
    me.heading_y = turned.y;
}

// Those that are outside are too large for a nest, and stride over its entrance.
fn walkers_footing() -> u32 {
    var footing = near.footing;
    for (var dx = -1; dx <= 1 && is_side_view() && !is_underground(my_place()); dx++) {
        let rows_to_ground = skyline_at(me.x + dx) - me.y;
        let column = LEFT_COLUMN << u32(dx + 2);
        let is_wet = (near.loose & ~near.solid & column) != 0u;
        footing |= select(0u, only(vec2(dx, rows_to_ground - 1)), abs(rows_to_ground - 1) <= 1 && !is_wet && is_bridged(me.x + dx));
        footing &= ~(column & (~0u << (WINDOW * u32(clamp(rows_to_ground + 2 + SURFACE_ROUGHNESS, 0, 5)))));
    }
    return footing;
}

fn is_bridged(x: i32) -> bool {
    return is_open(kind_in(vec2(x, skyline_at(x))));
}

// The cells around it, and its own, where it is in its element.
fn homely_cells() -> u32 {
    let liquid = near.loose & ~near.solid;
    switch breed.gait {
        case GAIT_FLIES: { return select(near.inside_world, near.open, is_side_view()); }
        case GAIT_FLOATS: { return select(liquid, near.open & (liquid >> WINDOW), is_side_view()); }
        case GAIT_ROOTS: { return select(~0u, near.solid | (near.solid >> WINDOW), is_side_view()); }
        default: { return near.open & walkers_footing(); }
    }
}

// Up out of whatever it is in, down through the air, or along the water toward a shore.
fn flounder(homely: u32) {
    let onward = vec2(select(-1, 1, me.heading_x >= 0), 0);
    let is_buried = (near.open & MY_CELL) == 0u && breed.gait != GAIT_ROOTS;
    var step = select(onward, vec2(0, select(1, -1, is_buried)), is_side_view() && (is_buried || has(near.open, vec2(0, 1))));
    step.y -= i32(step.y == 0 && is_side_view() && !has(near.open, step));
    if breed.gait == GAIT_ROOTS && has(~near.solid, vec2(0, 1)) {
        step = vec2(0, 1);
    } else if (homely & NEIGHBOURS) != 0u && (is_buried || step.y <= 0) {
        step = best_step(homely & NEIGHBOURS, heading());
    } else if !has(select(near.open, near.inside_world, is_buried), step) {
        turn_toward(-heading());
        return;
    }
    move_by(step * i32(step.y > 0 || now.tick % 2u == 0u));
}

fn course_through_air() -> vec2i {
    let ahead = me.x + sign(to_goal().x) * CLEARANCE;
    let is_low = is_side_view() && abs(to_goal().x) > LANDING_REACH && me.y > skyline_at(ahead) - CLEARANCE && !is_underground(my_place());
    let gust = vec2(now.wind * UNIT / i32(2u * ONE) + within(random(), UNIT), within(random(), UNIT));
    return direction_of(to_goal()) + gust / 2 - vec2(0, select(0, 2 * UNIT, is_low));
}

fn stride(homely: u32) {
    let wanted = select(to_goal(), vec2(to_goal().x, 0), is_earthbound());
    let choices = homely & select(near.touchable, NEIGHBOURS, !is_side_view() && breed.gait != GAIT_WALKS);
    if breed.gait == GAIT_FLIES {
        turn_toward(3 * heading() + course_through_air());
        let straight_on = dithered(heading());
        move_by(select(best_step(choices, heading()), straight_on, has(choices, straight_on)));
        return;
    }
    let step = best_step(choices, direction_of(2 * direction_of(wanted) + select(vec2(0), heading(), is_side_view())));
    if dot(step, wanted) < 0 || all(wanted == vec2(0)) {
        aim(vec2(0));
    } else {
        turn_toward(direction_of(wanted) + direction_of_step(step));
        move_by(step);
    }
}

// What is drawn follows its cell smoothly, however slowly it steps.
fn glide(pace: u32, start: vec2i) {
    let drawn = clamp(vec2(me.drawn_x, me.drawn_y), vec2(-8 * i32(ONE)), vec2(8 * i32(ONE)));
    let eased = drawn - drawn * i32(clamp(pace / select(1u, 2u, breed.gait == GAIT_FLIES), ONE / 16u, ONE * 3u / 4u)) / i32(ONE);
    let glided = my_place() * i32(ONE) + eased - start;
    me.drawn_x = eased.x;
    me.drawn_y = eased.y;
    me.glided_x = glided.x;
    me.glided_y = glided.y;
    me.stride += u32(rough_length(glided)) / 3u;
}

@compute @workgroup_size(CREATURE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    become_creature(id.x, 0u);
    if me.presence == 0u {
        return;
    }
    let start = my_place() * i32(ONE) + vec2(me.drawn_x, me.drawn_y);
    let is_going = breed.gait == GAIT_FLIES || any(to_goal() != vec2(0));
    var pace = select(select(breed.speed, breed.hurry, me.is_hurrying != 0u), POUNCE_PACE, me.is_pouncing != 0u);
    let effort = me.effort + select(0u, pace, is_going && breed.gait != GAIT_ROOTS);
    me.effort = effort % ONE;
    for (var turn = 0u; turn < max(effort / ONE, 1u); turn++) {
        look_around_at(my_place(), true);
        let homely = homely_cells();
        if (homely & MY_CELL) == 0u {
            flounder(homely);
            pace = ONE;
            break;
        }
        if effort >= ONE {
            stride(homely);
        }
    }
    glide(pace, start);
    store_creature(id.x, me);
}
