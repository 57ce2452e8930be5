// Dig: go to a face that is worth digging, and work a grain loose. The files of ants/nest say which grains those are,
// and what to mark for digging next.
#import ants/nest/buds
#import ants/nest/faces
#import ants/steering

// All ants are keen until the nest is three quarters dug. Then they lose interest one by one.
fn is_keen_to_dig(ant: Senses) -> bool {
    let last_quarter = ant.totals.wanted_area / 4u;
    let lacking = saturating_sub(ant.totals.wanted_area, ant.totals.nest_area);
    return ant.plan.is_founding || ant.plan.is_repairing || lacking > (ONE - 1u - zeal(ant.id)) * (last_quarter / 4u) / (ONE / 4u);
}

// Counts the time for which a keen ant has smelt no digging.
fn count_fruitless_time(senses: Senses, is_keen: bool, dig_scent: u32) -> Senses {
    let is_counted = one_in(random(), FRUITLESS_STRIDES / MOST_FRUITLESS);
    let is_fruitless = is_keen && may_extend_nest(senses) && dig_scent == 0u && !is_nest_nearly_done(senses.totals);
    var ant = senses;
    ant.memory.fruitless = select(0u, min(ant.memory.fruitless + u32(is_counted), MOST_FRUITLESS), is_fruitless);
    ant.memory.digs_elsewhere |= is_giving_up_digging(ant.memory);
    return ant;
}

// Lifts a grain, and picks how far to carry it: the median of three throws, so that most spoil goes midway.
fn lift(intent: IntentPtr, ant: Senses, offset: vec2i) {
    act_on(intent, ACTION_TAKE, offset);
    let reach = mound_reach(ant.totals);
    let throws = vec3(below(random(), reach), below(random(), reach), below(random(), reach));
    let haul = (CLEAR_OF_THE_DOOR + clamp(throws.z, min(throws.x, throws.y), max(throws.x, throws.y))) >> u32(ant.plan.is_founding);
    intent.memory.haul = select(haul, haul_past_rim(ant.memory) + haul / 4u, ant.memory.is_shut_out);
    intent.memory.hauls_right = (random() & 1u) != 0u;
    intent.memory.explores = one_in(random(), TRIPS_PER_EXPLORATION);
    intent.memory.nearest_exit = NO_EXIT;
    intent.memory.is_shut_in = false;
    intent.memory.gnawing = 0u;
    intent.memory.fruitless = 0u;
}

// Works at a grain for one more stride, and lifts it if it has come free. A founding queen is four times as quick.
fn gnaw(intent: IntentPtr, ant: Senses, offset: vec2i) {
    act_on(intent, ACTION_NONE, offset);
    intent.memory.strides = 0u;
    intent.memory.gnawing++;
    let toughness = hardness(kind_in(ant.cell + offset));
    if intent.memory.gnawing >= min(GNAW_STRIDES * toughness * toughness, MOST_GNAW_STRIDES) >> (2u * u32(ant.plan.is_founding)) {
        // This is checked last, since others dig meanwhile. A pillar has to be cut some time.
        let is_pillar = is_chamber(ant.cell + offset) && !leaves_soil_joined(ant.near, offset);
        if is_pillar && !one_in(random(), TRIES_TO_CUT_A_PILLAR) {
            intent.applies = false;
            intent.stays = false;
            intent.memory.gnawing = 0u;
        } else {
            lift(intent, ant, offset);
        }
    }
}

// Gnaws the grain at `offset` if it is a face. Otherwise a keen ant may start something new there.
fn work_at(intent: IntentPtr, ant: Senses, offset: vec2i, is_face: bool, is_keen: bool, dig_scent: u32) {
    let cell = ant.cell + offset;
    var growth = Growth();
    if is_face {
        gnaw(intent, ant, offset);
        if slow_path(intent.action == ACTION_TAKE) {
            growth = growth_on_lifting(ant, offset, dig_scent);
        }
    } else if is_keen && may_extend_nest(ant) {
        growth = new_growth(ant, offset, dig_scent);
    }
    let outline = fit_growth(ant, cell, growth);
    if !is_face && (outline.chamber != 0 || (outline.next_tip | outline.side_tip) != 0u) {
        lift(intent, ant, offset);
    }
    intent.outline = outline;
}

// The intent applies afterwards if the ant is busy with a grain beside it.
fn work_the_face(intent: IntentPtr, ant: Senses, is_keen: bool, is_after_food: bool, dig_scent: u32) {
    let faces = find_faces(ant, is_keen, is_after_food);
    let walls = ant.near.liftable & ant.near.touchable;
    let is_resuming = ant.memory.gnawing > 0u && has(faces, ant.memory.reach);
    intent.memory.gnawing *= u32(is_resuming);
    if walls != 0u {
        let offset = select(any_of(select(faces, walls, faces == 0u)), ant.memory.reach, is_resuming);
        let is_loose = has(ant.near.loose, offset);
        if faces != 0u && !ant.is_outside && !is_loose && would_undermine(ant.cell + offset) {
            intent.memory.gnawing = 0u;
        } else {
            // A stray grain that has rolled in is not worth calling others to.
            intent.memory.calls_diggers = !is_after_food && (!is_loose || ant.memory.is_shut_in || ant.memory.is_shut_out || ant.plan.is_repairing);
            work_at(intent, ant, offset, faces != 0u, is_keen, dig_scent);
        }
    }
}

// A digger follows dig scent, or looks along the tunnels, or goes back to the entrance.
fn look_for_a_face(intent: IntentPtr, ant: Senses, is_keen: bool, gradient: Gradient) {
    let memory = ant.memory;
    intent.applies = true;
    if is_giving_up_digging(memory) {
        head_out(intent, ant);
        intent.applies = !ant.is_outside;
    } else if memory.roaming == 0u && is_keen && (!memory.explores || ant.is_outside) && leads_on(gradient) {
        climb(intent, ant, gradient);
    } else if !ant.is_outside && !memory.is_shut_out {
        if is_keen && memory.stalls >= STALLS_WHEN_STUCK {
            stroll(intent, ant);
        }
        intent.applies = is_keen;
    } else if is_homeless_digger(ant) {
        // With no home, it keeps near where it was dropped.
        head_for(intent, -memory.travelled);
        follow_scent(intent, SCENT_HOME);
        intent.applies = abs(memory.travelled.x) > LEASH;
    } else if is_home_the_door(memory) || memory.origin == ORIGIN_ENTRANCE || ant.near.home == 0u {
        // At a wide home it does not steer, but looks about for the entrance.
        head_for(intent, FIRST_TIP - memory.travelled);
    }
}

fn dig(senses: Senses) -> Intent {
    var intent = skip();
    // Foragers dig only to reach food, or when they are shut in or out.
    let is_on_duty = is_on_digging_duty(senses);
    let is_after_food = can_dig() && !is_on_duty && is_over_buried_food(senses);
    if can_dig() && (is_on_duty || is_after_food || senses.memory.stalls > 0u) {
        let is_keen = senses.job == JOB_DIGGER && is_keen_to_dig(senses);
        let gradient = sniff(senses, SCENT_DIG, scent_in(SCENT_DIG, senses.cell));
        let ant = count_fruitless_time(senses, is_keen, gradient.strength);
        intent.memory = ant.memory;
        work_the_face(&intent, ant, is_keen, is_after_food, gradient.strength);
        if !intent.applies && is_on_duty {
            look_for_a_face(&intent, ant, is_keen, gradient);
        } else if !intent.applies && is_after_food {
            head_for(&intent, ant.memory.food - ant.cell);
        }
    }
    return intent;
}
