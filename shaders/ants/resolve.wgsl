// Turns an intent into the ant's new record. This is the only place where an ant moves.
#import ants/steering
#import ants/steps

fn move_by(ant: ptr<function, Ant>, offset: vec2i) {
    ant.cell += offset;
    ant.memory.travelled += offset;
    ant.step = clamp(offset, vec2(-1), vec2(1));
}

// An ant that has just regained control shows as wandering until its next stride.
fn resolve_reflex(ant: ptr<function, Ant>, reflex: Intent) {
    let was_reacting = is_reflex(ant.state);
    ant.state = select(select(ant.state, STATE_WANDER, was_reacting), reflex.state, reflex.applies);
    ant.memory = reflex.memory;
    move_by(ant, reflex.displacement);
}

// Has the ant mark the cell that it leaves. The scent spreads along one open line, which is picked afresh each stride.
fn plan_trail(ant: ptr<function, Ant>, near: Surroundings) {
    let side = dithered(vec2(within(random(), UNIT), within(random(), UNIT)));
    var open_reach = 0u;
    if has(near.open & near.touchable, side) {
        let is_squeeze = !has(near.open, side + vec2(side.x, 0)) && !has(near.open, side + vec2(0, side.y));
        open_reach = 1u + u32(has(near.open, 2 * side) && !is_squeeze);
    }
    ant.spread = side;
    ant.spread_reach = min(open_reach, (settings.scent_spread + below(random(), ONE)) / ONE);
    ant.is_marking = true;
}

// The denser the crowd, the more strides are lost to it.
fn is_held_up(crowd: u32) -> bool {
    let most_excess = 2u * settings.dig_crowding;
    return below(random(), STRIDES_PER_HOLD_UP * most_excess) < min(saturating_sub(crowd, settings.dig_crowding), most_excess);
}

// Dropping is the only way off a lump that hangs in the air, and the only way on to one that is left in a chamber.
fn lets_go(ant: Ant, near: Surroundings) -> bool {
    return has(near.open & ~near.footing, vec2(0, 1)) && one_in(random(), STRIDES_TO_LET_GO)
        && (is_stuck(ant.memory) || (ant.cargo == AIR && is_chamber(ant.cell)));
}

fn take_step(ant: ptr<function, Ant>, near: Surroundings, pull: vec2i) {
    let walkable = select(near.walkable, only(vec2(0, 1)), lets_go(*ant, near));
    let heading = ant.memory.heading;
    let swerve = vec2(-heading.y, heading.x) * within(random(), restlessness(ant.id)) / i32(ONE);
    let course = heading + select(swerve + select(pull, vec2(0), ant.memory.roaming > 0u), vec2(0), ant.memory.shortcut > 0u);
    let straight_on = dithered(course);
    let is_free = !IS_SIDE_VIEW && has(walkable, straight_on);
    var step = straight_on;
    if IS_SIDE_VIEW || slow_path(!is_free) {
        step = best_step(walkable, direction_of(course));
    }
    ant.memory.shortcut = saturating_sub(ant.memory.shortcut, 1u);
    ant.memory.heading = turn_to(heading, select(heading + STEP_PULL * direction_of_step(step) / 2, course, is_free));
    ant.memory.last_stride = step;
    move_by(ant, step);
}

// Where there is some of the scent that the intent follows, the pull is up that scent instead.
fn climb_wanted_scent(intent: IntentPtr, ant: Senses) {
    let gradient = sniff(ant, intent.scent, scent_in(intent.scent, ant.cell));
    if leads_on(gradient) {
        climb(intent, ant, gradient);
        intent.memory.timer = select(intent.memory.timer, LOST_STRIDES, is_food(kind_of(ant.cargo)));
    }
}

fn resolve(ant: ptr<function, Ant>, senses: Senses, wanted: Intent) {
    var intent = wanted;
    if intent.follows_scent {
        climb_wanted_scent(&intent, senses);
    }
    plan_trail(ant, senses.near);
    // Whatever it does on the way, a hungry forager is looking for a meal.
    ant.state = select(intent.state, senses.plan.errand, senses.wants_meal);
    ant.way_out = senses.way_out;
    ant.action = intent.action;
    ant.outline = intent.outline;
    ant.memory = intent.memory;
    ant.memory.last_stride = vec2(0);
    if !intent.stays && !is_held_up(senses.crowd) {
        take_step(ant, senses.near, intent.pull);
    }
}
