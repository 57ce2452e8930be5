// The senses that an ant uses only on its stride. It works out where it is and whether it is getting anywhere, and
// updates its memory to match, before any priority is asked.
#import ants/sense/smell

// Takes its distance from outside from its best neighbour's. It later writes that down for the next ant. Wrong values
// correct themselves in the same way, so the field needs no pass of its own and costs nothing where no ant goes.
fn measure_way_out(ant: ptr<function, Senses>) {
    const OUTSIDE = 1u;
    ant.depth = ant.cell.y - skyline_at(ant.cell.x);
    ant.is_outside = ant.depth < SURFACE_ROUGHNESS;
    var shortest = select(~0u, OUTSIDE, ant.is_outside);
    for (var left = select(ant.near.walkable, 0u, ant.is_outside); left != 0u; left &= left - 1u) {
        let step = first_of(left);
        let known = dig_marks_in(ant.cell + step) & WAY_OUT_BITS;
        let distance = known + 1u + u32(abs(step.x) + abs(step.y));
        if known != 0u && distance < shortest {
            shortest = distance;
            ant.outward = step;
        }
    }
    ant.way_out = select(min(shortest, WAY_OUT_BITS), 0u, shortest == ~0u);
}

// An ant that is going nowhere ignores scent and memory for a while, and for longer each time.
fn check_progress(ant: ptr<function, Senses>) {
    ant.memory.roaming = saturating_sub(ant.memory.roaming, 1u);
    // The landmark holds only the low byte of each coordinate.
    let moved = ((ant.cell - ant.memory.landmark) << vec2(24u)) >> vec2(24u);
    if steps_apart(moved) >= LEAST_PROGRESS {
        let forgets = ant.cargo == AIR && ant.memory.roaming == 0u && one_in(random(), ADVANCES_TO_FORGET_A_STALL);
        ant.memory.stalls = saturating_sub(ant.memory.stalls, u32(forgets));
        ant.memory.strides = 0u;
    } else if slow_path(ant.memory.strides == STRIDES_TO_STALL) {
        ant.has_just_stalled = true;
        ant.memory.stalls = min(ant.memory.stalls + 1u, MOST_STALLS);
        ant.memory.roaming = ant.memory.stalls * (SHORTEST_ROAM + below(random(), LONGEST_ROAM - SHORTEST_ROAM));
        ant.memory.strides = 0u;
        if !IS_SIDE_VIEW {
            ant.memory.heading = turn_to(ant.memory.heading, vec2(within(random(), UNIT), within(random(), UNIT)));
        }
    }
    ant.memory.landmark = select(ant.memory.landmark, ant.cell, ant.memory.strides == 0u);
    ant.memory.strides++;
}

// Repellent that is stronger than any ant can lay was painted, and turns back all who come to its edge.
fn heed_repellent(ant: ptr<function, Senses>) {
    if slow_path(ant.repellent > full_scent()) && scent_in(SCENT_REPELLENT, ant.cell - ant.memory.last_stride) <= full_scent() {
        ant.memory.heading = turn_to(ant.memory.heading, -ant.memory.last_stride);
        ant.memory.roaming = max(ant.memory.roaming, SHORTEST_ROAM);
    }
}

// Sweeps a feeler out to `ants.sensing` cells, somewhere ahead. Walls stop it.
fn feel_ahead(cell: vec2i, heading: vec2i) -> Feeler {
    let direction = heading + vec2(-heading.y, heading.x) * within(random(), 2 * UNIT) / UNIT;
    let stride = direction * UNIT / max(steps_apart(direction), 1);
    var feeler = Feeler(vec2(0), AIR);
    for (var length = 1; length <= i32(settings.ants_sensing) && feeler.kind == AIR; length++) {
        let offset = (stride * length + sign(stride) * UNIT / 2) / UNIT;
        feeler.kind = kind_in(cell + offset);
        // A feeler does not pass between two solids that meet at a corner.
        let grazes = all(offset != feeler.offset) && !is_open(kind_in(cell + vec2(offset.x, feeler.offset.y)));
        if grazes && (IS_SIDE_VIEW || slow_path(true)) {
            feeler.kind = select(EDGE, feeler.kind, is_open(kind_in(cell + vec2(feeler.offset.x, offset.y))));
        }
        if is_open(feeler.kind) {
            feeler.offset = offset;
        }
    }
    return feeler;
}

// An ant that stalls right over home drops its own work to help dig, unless that gets nowhere either.
fn notice_if_shut_out(ant: ptr<function, Senses>) {
    ant.memory.is_shut_out &= can_dig();
    if ant.has_just_stalled && can_dig() {
        let is_over_home = ant.memory.origin == ORIGIN_HOME && abs(ant.memory.travelled.x) <= LEAST_PROGRESS && ant.memory.travelled.y < -1;
        if is_over_home && !ant.memory.is_shut_out && ant.memory.stalls < MOST_STALLS {
            ant.memory.is_shut_out = true;
            ant.memory.haul = haul_past_rim(ant.memory);
        }
        ant.memory.is_shut_out &= ant.memory.stalls < MOST_STALLS;
    }
}

// At home an ant starts counting its steps afresh, and takes on home scent. It forgets an origin that has gone.
fn notice_home(ant: ptr<function, Senses>) {
    if home_within_reach(ant.near) != 0u {
        let home = first_of(home_within_reach(ant.near));
        ant.memory.digs_elsewhere = countOneBits(ant.near.home) > 2u || (ant.memory.digs_elsewhere && ant.memory.origin == ORIGIN_ENTRANCE);
        // If the entrance is elsewhere, a digger has more use for the place of that.
        if ant.job != JOB_DIGGER || ant.memory.origin != ORIGIN_ENTRANCE || !ant.memory.digs_elsewhere {
            ant.memory = with_origin(ant.memory, ORIGIN_HOME, home);
        }
        ant.memory.is_shut_out = false;
        if ant.cargo == AIR {
            ant.memory.scent = SCENT_HOME;
            ant.memory.scent_left = full_scent() - u32(steps_apart(home)) * step_cost(home);
        }
    } else if ant.memory.origin == ORIGIN_HOME && steps_apart(ant.memory.travelled) <= 1 && ant.near.home == 0u {
        ant.memory.origin = ORIGIN_NONE;
    } else if ant.memory.origin == ORIGIN_ENTRANCE && ant.memory.stalls == MOST_STALLS {
        ant.memory.origin = ORIGIN_NONE;
    }
}

fn take_bearings(senses: Senses) -> Senses {
    var ant = senses;
    ant.is_outside = true;
    ant.repellent = scent_in(SCENT_REPELLENT, ant.cell) * settings.scent_enabled;
    ant.food_scent = scent_in(SCENT_FOOD, ant.cell);
    ant.crowd = crowds[crowd_index(ant.cell)];
    ant.scent_saving = min(saturating_sub(ant.crowd, 1u) * SAVING_PER_ANT, MOST_SAVING);
    if IS_SIDE_VIEW {
        measure_way_out(&ant);
    }
    check_progress(&ant);
    heed_repellent(&ant);
    if ant.is_feeling && ant.job != JOB_DIGGER {
        ant.feeler = feel_ahead(ant.cell, ant.memory.heading);
    }
    let scent_used = trail_cost(ant.scent_saving, ant.memory.scent, step_cost(ant.memory.last_stride));
    ant.memory.scent_left = saturating_sub(ant.memory.scent_left, scent_used);
    ant.memory.timer = saturating_sub(ant.memory.timer, 1u);
    ant.memory.is_shut_in &= !ant.is_outside;
    notice_if_shut_out(&ant);
    notice_home(&ant);
    return ant;
}
