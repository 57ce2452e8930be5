// Each creature's legs or wings take it toward its goal. Walkers grip, fall and struggle free as ants do.
// The world is only read, and an invocation writes its own record.
#import ants/steps
#import terrain/skyline
#import wildlife/creature

@bound var<storage, read> survey: array<u32>;

fn move_by(me: ptr<function, Creature>, step: vec2i) {
    me.cell += step;
    me.drawn -= step * i32(ONE);
}

// Those that are outside are too large for a nest, and stride over its entrance.
fn walkers_footing(me: Creature, near: Surroundings) -> u32 {
    var footing = near.footing;
    for (var dx = -1; dx <= 1 && IS_SIDE_VIEW && !is_underground(me.cell); dx++) {
        let rows_to_ground = skyline_at(me.cell.x + dx) - me.cell.y;
        let column = LEFT_COLUMN << u32(dx + 2);
        let is_wet = (liquid_around(near) & column) != 0u;
        footing |= select(0u, only(vec2(dx, rows_to_ground - 1)), abs(rows_to_ground - 1) <= 1 && !is_wet && is_bridged(me.cell.x + dx));
        footing &= ~(column & (~0u << (WINDOW * u32(clamp(rows_to_ground + 2 + SURFACE_ROUGHNESS, 0, 5)))));
    }
    return footing;
}

fn is_bridged(x: i32) -> bool {
    return is_open(kind_in(vec2(x, skyline_at(x))));
}

// The cells around it, and its own, where it is in its element.
fn habitable_cells(me: Creature, species_row: Species, near: Surroundings) -> u32 {
    let liquid = liquid_around(near);
    switch species_row.gait {
        case GAIT_FLIES: { return select(near.inside_world, near.open, IS_SIDE_VIEW); }
        case GAIT_FLOATS: { return select(liquid, near.open & (liquid >> WINDOW), IS_SIDE_VIEW); }
        case GAIT_ROOTS: { return select(~0u, near.solid | (near.solid >> WINDOW), IS_SIDE_VIEW); }
        default: { return near.open & walkers_footing(me, near); }
    }
}

// Out of its element, it goes up out of whatever it is in, down through the air, or along the water toward a shore.
fn flounder(me: ptr<function, Creature>, species_row: Species, near: Surroundings, habitable: u32) {
    let onward = vec2(select(-1, 1, me.heading.x >= 0), 0);
    let is_buried = (near.open & MY_CELL) == 0u && species_row.gait != GAIT_ROOTS;
    var step = select(onward, vec2(0, select(1, -1, is_buried)), IS_SIDE_VIEW && (is_buried || has(near.open, vec2(0, 1))));
    step.y -= i32(step.y == 0 && IS_SIDE_VIEW && !has(near.open, step));
    if species_row.gait == GAIT_ROOTS && has(~near.solid, vec2(0, 1)) {
        step = vec2(0, 1);
    } else if (habitable & NEIGHBOURS) != 0u && (is_buried || step.y <= 0) {
        step = best_step(habitable & NEIGHBOURS, me.heading);
    } else if !has(select(near.open, near.inside_world, is_buried), step) {
        me.heading = turn_to(me.heading, -me.heading);
        return;
    }
    move_by(me, step * i32(step.y > 0 || now.tick % 2u == 0u));
}

fn course_through_air(me: Creature) -> vec2i {
    let ahead = me.cell.x + sign(to_goal(me).x) * CLEARANCE;
    let is_low = IS_SIDE_VIEW && abs(to_goal(me).x) > LANDING_REACH && me.cell.y > skyline_at(ahead) - CLEARANCE && !is_underground(me.cell);
    let gust = vec2(now.wind * UNIT / i32(2u * ONE) + within(random(), UNIT), within(random(), UNIT));
    return direction_of(to_goal(me)) + gust / 2 - vec2(0, select(0, 2 * UNIT, is_low));
}

fn stride(me: ptr<function, Creature>, species_row: Species, near: Surroundings, habitable: u32) {
    let wanted = select(to_goal(*me), vec2(to_goal(*me).x, 0), is_earthbound(species_row));
    let choices = habitable & select(near.touchable, NEIGHBOURS, !IS_SIDE_VIEW && species_row.gait != GAIT_WALKS);
    if species_row.gait == GAIT_FLIES {
        me.heading = turn_to(me.heading, 3 * me.heading + course_through_air(*me));
        let straight_on = dithered(me.heading);
        move_by(me, select(best_step(choices, me.heading), straight_on, has(choices, straight_on)));
        return;
    }
    let step = best_step(choices, direction_of(2 * direction_of(wanted) + select(vec2(0), me.heading, IS_SIDE_VIEW)));
    if dot(step, wanted) < 0 || all(wanted == vec2(0)) {
        aim(me, vec2(0));
    } else {
        me.heading = turn_to(me.heading, direction_of(wanted) + direction_of_step(step));
        move_by(me, step);
    }
}

// What is drawn follows its cell smoothly, however slowly it steps.
fn glide(me: ptr<function, Creature>, species_row: Species, pace: u32, start: vec2i) {
    let drawn = clamp(me.drawn, vec2(-8 * i32(ONE)), vec2(8 * i32(ONE)));
    let eased = drawn - drawn * i32(clamp(pace / select(1u, 2u, species_row.gait == GAIT_FLIES), ONE / 16u, ONE * 3u / 4u)) / i32(ONE);
    let glided = me.cell * i32(ONE) + eased - start;
    me.drawn = eased;
    me.glided = glided;
    me.stride += u32(rough_length(glided)) / 3u;
}

@compute @workgroup_size(CREATURE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var me = load_creature(id.x);
    let species_row = species[me.species];
    seed_for(me, 0u);
    if me.presence == 0u {
        return;
    }
    let start = me.cell * i32(ONE) + me.drawn;
    let is_going = species_row.gait == GAIT_FLIES || any(to_goal(me) != vec2(0));
    var pace = select(select(species_row.speed, species_row.hurry, me.is_hurrying), POUNCE_PACE, me.is_pouncing);
    let effort = me.effort + select(0u, pace, is_going && species_row.gait != GAIT_ROOTS);
    me.effort = effort % ONE;
    for (var turn = 0u; turn < max(effort / ONE, 1u); turn++) {
        let near = look_around(me.cell, true);
        let habitable = habitable_cells(me, species_row, near);
        if (habitable & MY_CELL) == 0u {
            flounder(&me, species_row, near, habitable);
            pace = ONE;
            break;
        }
        if effort >= ONE {
            stride(&me, species_row, near, habitable);
        }
    }
    glide(&me, species_row, pace, start);
    store_creature(id.x, me);
}
