// The state machine that every creature shares. A species only sets its distances and its times.
#import wildlife/senses

fn has_arrived(me: Creature) -> bool {
    return me.conduct == CONDUCT_HOVER || me.conduct == CONDUCT_SIT || me.conduct == CONDUCT_FUSE;
}

fn is_engaged(me: Creature) -> bool {
    return has_arrived(me) || me.conduct == CONDUCT_FOLLOW || me.conduct == CONDUCT_CHASE;
}

// Lists a bite or a blast. The first one has wildlife/passes/harm dispatched over all the ants.
fn strike(me: ptr<function, Creature>, species_row: Species, offset: vec2i, reach_or_victim: u32) {
    let blow = WILD_BLOWS + 2u * atomicAdd(&wild[LAUNCH_COUNT], 1u);
    atomicStore(&wild[blow], place_id(me.cell + offset));
    atomicStore(&wild[blow + 1u], reach_or_victim);
    atomicStore(&wild[0], groups_for(totals[TOTAL_SLOTS]));
    atomicStore(&wild[1], grid.ant_group_rows);
    atomicStore(&wild[2], 1u);
    me.recovery = species_row.recovers;
}

// A pounce takes one slow tick. After a miss it needs a moment to gather itself.
fn land_on(me: ptr<function, Creature>, species_row: Species, ant: Seen) -> u32 {
    aim(me, vec2(0));
    me.is_pouncing = false;
    me.recovery = TICKS_AFTER_A_MISS;
    if ant.is_there && steps_apart(ant.offset) <= i32(species_row.reach) {
        strike(me, species_row, ant.offset, ant.sighting);
        return CONDUCT_IDLE;
    }
    return CONDUCT_CHASE;
}

fn pounce_on(me: ptr<function, Creature>, species_row: Species, prey: Seen) -> u32 {
    let walk = i32(SLOW_TICK_PERIOD * settings.ants_speed * vigour_at(me.cell) / ONE);
    let lead = sighted_velocity(prey.sighting) * walk / i32(4u * ONE) * i32(species_row.leads != 0u && prey.sighting != 0u);
    aim(me, clamp(prey.offset + lead, vec2(-LONGEST_POUNCE), vec2(LONGEST_POUNCE)));
    me.is_pouncing = true;
    return CONDUCT_CHASE;
}

fn close_with(me: ptr<function, Creature>, species_row: Species, quarry: Seen) -> u32 {
    aim(me, select(vec2(0), quarry.offset - vec2(0, 2), species_row.gait == GAIT_FLIES));
    me.heading.x = select(sign(quarry.offset.x) * UNIT, me.heading.x, quarry.offset.x == 0 || species_row.gait == GAIT_FLIES);
    switch species_row.ending {
        case ENDING_POUNCE: { return pounce_on(me, species_row, quarry); }
        case ENDING_HOVER: {
            me.friend_slot *= u32(me.conduct != CONDUCT_HOVER || me.timer < species_row.patience);
            return CONDUCT_HOVER;
        }
        case ENDING_BLAST: {
            if me.conduct == CONDUCT_FUSE && me.timer >= species_row.patience {
                strike(me, species_row, vec2(0), species_row.reach);
                me.action = WILD_ACTION_BLAST;
                return CONDUCT_IDLE;
            }
            return CONDUCT_FUSE;
        }
        default: { return CONDUCT_SIT; }
    }
}

fn pursue(me: ptr<function, Creature>, species_row: Species, quarry: Seen) -> u32 {
    let gap = select(distance_to(quarry), u32(abs(quarry.offset.x)), is_earthbound(species_row) && quarry.sighting == 0u);
    if gap <= select(species_row.close_starts, species_row.close_stops, has_arrived(*me)) {
        return close_with(me, species_row, quarry);
    }
    aim(me, quarry.offset);
    me.is_hurrying = true;
    return select(CONDUCT_FOLLOW, CONDUCT_CHASE, species_row.is_hostile != 0u);
}

// Each keeps its own distance, so that they go in a line.
fn trail_after(me: ptr<function, Creature>, parent: Seen) -> u32 {
    let lag = saturating_sub(distance_to(parent), YOUNG_SPACING * (me.id % 3u));
    if lag <= select(YOUNG_LAG.x, YOUNG_LAG.y, me.conduct == CONDUCT_FOLLOW) {
        aim(me, vec2(0));
        return CONDUCT_IDLE;
    }
    aim(me, parent.offset);
    me.is_hurrying = lag > YOUNG_LAG.z;
    return CONDUCT_FOLLOW;
}

fn set_out(me: ptr<function, Creature>, species_row: Species) {
    var goal = me.cell + vec2(within(random(), i32(species_row.roams)), within(random(), i32(species_row.roams)));
    if IS_SIDE_VIEW && species_row.gait == GAIT_FLIES {
        goal.y = skyline_at(goal.x) - DRIFTING_HEIGHTS.x - i32(below(random(), u32(DRIFTING_HEIGHTS.y - DRIFTING_HEIGHTS.x)));
    }
    aim(me, clamp(goal, vec2(0), vec2i(vec2(grid.width, grid.height)) - 1) - me.cell);
}

fn potter(me: ptr<function, Creature>, species_row: Species) -> u32 {
    let is_there = steps_apart(to_goal(*me)) <= select(0, 3, species_row.gait == GAIT_FLIES);
    let is_done = is_there || one_in(random(), 2u * species_row.roams * ONE / (species_row.speed * SLOW_TICK_PERIOD + 1u) + 1u);
    if species_row.gait == GAIT_FLIES {
        if me.conduct != CONDUCT_DRIFT || is_done {
            set_out(me, species_row);
        }
        return CONDUCT_DRIFT;
    }
    if me.conduct == CONDUCT_IDLE && one_in(random(), species_row.rests / SLOW_TICK_PERIOD + 1u) {
        set_out(me, species_row);
        return CONDUCT_WANDER;
    }
    if me.conduct == CONDUCT_WANDER && !is_done {
        return CONDUCT_WANDER;
    }
    aim(me, vec2(0));
    return CONDUCT_IDLE;
}

// The first that applies acts.
fn choose_conduct(me: ptr<function, Creature>, species_row: Species) -> u32 {
    let fear = select(species_row.fear_starts, species_row.fear_stops, me.conduct == CONDUCT_FLEE);
    let notice = select(species_row.notice_starts, species_row.notice_stops, is_engaged(*me));
    let is_seeking = me.recovery == 0u && !me.is_young;
    let ant = nearest_ant(*me, max(fear * u32(includes_sight(species_row.fears, SIGHT_ANTS)), notice * u32(is_seeking && includes_sight(species_row.seeks, SIGHT_ANTS))));
    me.is_hurrying = false;
    if me.is_pouncing {
        return land_on(me, species_row, ant);
    }
    let threat = nearest_of(*me, species_row.fears, fear, ant);
    if threat.is_there {
        aim(me, -direction_of(select(threat.offset, -me.heading, threat.offset.x == 0)));
        me.is_hurrying = true;
        return CONDUCT_FLEE;
    }
    if me.is_young && companion(*me).is_there {
        return trail_after(me, companion(*me));
    }
    if is_seeking && includes_sight(species_row.seeks, SIGHT_FLOWERS) && !if_within(companion(*me), species_row.notice_stops).is_there {
        choose_flower(me, species_row);
    }
    let quarry = nearest_of(*me, species_row.seeks, notice, ant);
    if is_seeking && quarry.is_there {
        return pursue(me, species_row, quarry);
    }
    return potter(me, species_row);
}
