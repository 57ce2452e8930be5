// The state machine that every creature shares. A species only sets its distances and its times.
#import wildlife/senses

// The young set out after their parent at the first distance, stop at the second, and hurry beyond the third.
const YOUNG_LAG = vec3(7u, 4u, 13u);
// A flyer with nothing to do keeps between these heights.
const DRIFTING_HEIGHTS = vec2(5, 42);
// In cells, how far a pounce can carry it.
const LONGEST_POUNCE = 2 * i32(SLOW_TICK_PERIOD);

fn has_arrived() -> bool {
    return me.conduct == CONDUCT_HOVER || me.conduct == CONDUCT_SIT || me.conduct == CONDUCT_FUSE;
}

fn is_engaged() -> bool {
    return has_arrived() || me.conduct == CONDUCT_FOLLOW || me.conduct == CONDUCT_CHASE;
}

// Any blow is enough to send wildlife/passes/harm over the ants.
fn strike(offset: vec2i, reach_or_victim: u32) {
    let blow = WILD_BLOWS + 2u * atomicAdd(&wild[LAUNCH_COUNT], 1u);
    atomicStore(&wild[blow], place_id(my_place() + offset));
    atomicStore(&wild[blow + 1u], reach_or_victim);
    atomicStore(&wild[0], groups_for(totals[TOTAL_SLOTS]));
    atomicStore(&wild[1], grid.ant_group_rows);
    atomicStore(&wild[2], 1u);
    me.recovery = breed.recovers;
}

// A pounce takes one beat. After a miss it needs a moment to gather itself.
fn land_on(ant: Seen) -> u32 {
    aim(vec2(0));
    me.is_pouncing = 0u;
    me.recovery = 3u * SLOW_TICK_PERIOD;
    if ant.is_there && steps_apart(ant.offset) <= i32(breed.reach) {
        strike(ant.offset, ant.sighting);
        return CONDUCT_IDLE;
    }
    return CONDUCT_CHASE;
}

fn pounce_on(prey: Seen) -> u32 {
    let walk = i32(SLOW_TICK_PERIOD * settings.ants_speed * vigour_at(my_place()) / ONE);
    let lead = sighted_velocity(prey.sighting) * walk / i32(4u * ONE) * i32(breed.leads != 0u && prey.sighting != 0u);
    aim(clamp(prey.offset + lead, vec2(-LONGEST_POUNCE), vec2(LONGEST_POUNCE)));
    me.is_pouncing = 1u;
    return CONDUCT_CHASE;
}

fn close_with(quarry: Seen) -> u32 {
    aim(select(vec2(0), quarry.offset - vec2(0, 2), breed.gait == GAIT_FLIES));
    me.heading_x = select(sign(quarry.offset.x) * UNIT, me.heading_x, quarry.offset.x == 0 || breed.gait == GAIT_FLIES);
    switch breed.ending {
        case ENDING_POUNCE: { return pounce_on(quarry); }
        case ENDING_HOVER: {
            me.friend_slot *= u32(me.conduct != CONDUCT_HOVER || me.timer < breed.patience);
            return CONDUCT_HOVER;
        }
        case ENDING_BLAST: {
            if me.conduct == CONDUCT_FUSE && me.timer >= breed.patience {
                strike(vec2(0), breed.reach);
                me.deed = WILD_DEED_BLAST;
                return CONDUCT_IDLE;
            }
            return CONDUCT_FUSE;
        }
        default: { return CONDUCT_SIT; }
    }
}

fn pursue(quarry: Seen) -> u32 {
    let gap = select(distance_to(quarry), u32(abs(quarry.offset.x)), is_earthbound() && quarry.sighting == 0u);
    if gap <= select(breed.close_starts, breed.close_stops, has_arrived()) {
        return close_with(quarry);
    }
    aim(quarry.offset);
    me.is_hurrying = 1u;
    return select(CONDUCT_FOLLOW, CONDUCT_CHASE, breed.is_hostile != 0u);
}

// Each keeps its own distance, so that they go in a line.
fn trail_after(parent: Seen) -> u32 {
    let lag = saturating_sub(distance_to(parent), 4u * (me.id % 3u));
    if lag <= select(YOUNG_LAG.x, YOUNG_LAG.y, me.conduct == CONDUCT_FOLLOW) {
        aim(vec2(0));
        return CONDUCT_IDLE;
    }
    aim(parent.offset);
    me.is_hurrying = u32(lag > YOUNG_LAG.z);
    return CONDUCT_FOLLOW;
}

fn set_out() {
    var goal = my_place() + vec2(within(random(), i32(breed.roams)), within(random(), i32(breed.roams)));
    if is_side_view() && breed.gait == GAIT_FLIES {
        goal.y = skyline_at(goal.x) - DRIFTING_HEIGHTS.x - i32(below(random(), u32(DRIFTING_HEIGHTS.y - DRIFTING_HEIGHTS.x)));
    }
    aim(clamp(goal, vec2(0), vec2i(vec2(grid.width, grid.height)) - 1) - my_place());
}

fn potter() -> u32 {
    let is_there = steps_apart(to_goal()) <= select(0, 3, breed.gait == GAIT_FLIES);
    let is_done = is_there || one_in(random(), 2u * breed.roams * ONE / (breed.speed * SLOW_TICK_PERIOD + 1u) + 1u);
    if breed.gait == GAIT_FLIES {
        if me.conduct != CONDUCT_DRIFT || is_done {
            set_out();
        }
        return CONDUCT_DRIFT;
    }
    if me.conduct == CONDUCT_IDLE && one_in(random(), breed.rests / SLOW_TICK_PERIOD + 1u) {
        set_out();
        return CONDUCT_WANDER;
    }
    if me.conduct == CONDUCT_WANDER && !is_done {
        return CONDUCT_WANDER;
    }
    aim(vec2(0));
    return CONDUCT_IDLE;
}

// The first that applies acts.
fn choose_conduct() -> u32 {
    let fear = select(breed.fear_starts, breed.fear_stops, me.conduct == CONDUCT_FLEE);
    let notice = select(breed.notice_starts, breed.notice_stops, is_engaged());
    let is_seeking = me.recovery == 0u && me.is_young == 0u;
    let ant = nearest_ant(max(fear * u32(includes_sight(breed.fears, SIGHT_ANTS)), notice * u32(is_seeking && includes_sight(breed.seeks, SIGHT_ANTS))));
    me.is_hurrying = 0u;
    if me.is_pouncing != 0u {
        return land_on(ant);
    }
    let threat = nearest_of(breed.fears, fear, ant);
    if threat.is_there {
        aim(-direction_of(select(threat.offset, -vec2(me.heading_x, me.heading_y), threat.offset.x == 0)));
        me.is_hurrying = 1u;
        return CONDUCT_FLEE;
    }
    if me.is_young != 0u && companion().is_there {
        return trail_after(companion());
    }
    if is_seeking && includes_sight(breed.seeks, SIGHT_FLOWERS) && !if_within(companion(), breed.notice_stops).is_there {
        choose_flower();
    }
    let quarry = nearest_of(breed.seeks, notice, ant);
    if is_seeking && quarry.is_there {
        return pursue(quarry);
    }
    return potter();
}
