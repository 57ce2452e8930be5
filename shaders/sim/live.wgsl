// The last pass of a beat of life: what was agreed on the board is done, and everyone gets older.
//
// The board is only read. An ant writes its own records and those of a new slot, and adds to totals that nobody
// reads in this pass.
#import shared/write_ants
#import shared/write_lives
#import sim/life/board
#import sim/life/cycle
#import sim/life/repair

const EGG_COST = 10u * PERCENT;

fn was_answered(entry: u32) -> bool {
    return stands(entry, me) && read_board(entry + ANSWER, cell_of(me)) != 0u;
}

// It lies where this ant stands, and knows the same way home.
fn fill_new_slot(id: u32, phase: u32, caste: u32, its_life: Life) {
    var ant = Ant();
    ant.id = id;
    ant.x = me.x;
    ant.y = me.y;
    ant.heading_x = me.heading_x;
    ant.heading_y = me.heading_y;
    ant.origin = me.origin;
    ant.travelled_x = me.travelled_x;
    ant.travelled_y = me.travelled_y;
    ant.digs_elsewhere = me.digs_elsewhere;
    ant.state = STATE_WANDER;
    ant.colony = me.colony;
    ant.caste = caste;
    ant.phase = phase;
    let slot = atomicLoad(&totals[TOTAL_SLOTS]) + atomicAdd(&totals[TOTAL_ADDED], 1u);
    store_ant(slot, ant);
    store_life(slot, its_life);
}

// An egg is a rider that is set down as soon as it is made.
fn lay_egg() {
    life.rider_id = atomicAdd(&totals[TOTAL_NEXT_ID], 1u);
    life.rider = PHASE_EGG | (life.rider << 3u);
    life.hunger = more(life.hunger, EGG_COST * min(settings.colony_needs, ONE) / ONE);
    life.egg = 0u;
    atomicAdd(&totals[colony_total(COLONY_BROOD)], 1u);
    count_for_colony(COLONY_LAID);
}

fn set_down() {
    var its_life = Life();
    its_life.has_begun = 1u;
    its_life.hunger = life.rider & 0xff00u;
    its_life.age = life.rider >> 16u;
    its_life.is_settled = u32(me.burden == PHASE_DEAD && is_adult(me));
    fill_new_slot(life.rider_id, life.rider & 7u, (life.rider >> 3u) & 3u, its_life);
    atomicSub(&totals[TOTAL_RIDING], u32(me.burden != 0u));
    me.burden = 0u;
    life.waited = 0u;
}

fn keep_my_offer() {
    let other = cell_of(me) + vec2(life.offer_x, life.offer_y);
    let entry = select(BOARD_STRAY, BOARD_BEGGAR, life.offer == OFFER_FEED);
    if (life.offer != OFFER_FEED && life.offer != OFFER_LIFT) || read_board(entry + ANSWER, other) != claim_of(me) {
        return;
    }
    if life.offer == OFFER_FEED {
        life.hunger = more(life.hunger, MOUTHFUL);
    } else {
        life.rider_id = read_board(BOARD_RIDER, other);
        life.rider = read_board(BOARD_RIDER + 1u, other);
        life.waited = 0u;
        me.burden = life.rider & 7u;
        atomicAdd(&totals[TOTAL_RIDING], 1u);
    }
}

// Soldiers and queens are armoured.
fn bites_taken() -> u32 {
    if !HAS_RIVALS || !stands(fighter_entry(colony), me) {
        return 0u;
    }
    return min(read_board(fighter_entry(colony) + ANSWER, cell_of(me)), UTMOST) >> me.caste;
}

fn live() {
    if was_answered(BOARD_BEGGAR) {
        life.hunger = minus(life.hunger, MOUTHFUL);
        life.thirst = minus(life.thirst, MOUTHFUL);
    }
    keep_my_offer();
    let before = me;
    pass_time(bites_taken());
    // Off the roll as it was, and on again as it is.
    for (var change = select(2, -1, me.phase != before.phase || me.is_old != before.is_old); change <= 1; change += 2) {
        var entry = before;
        entry.phase = select(before.phase, me.phase, change > 0);
        entry.is_old = select(before.is_old, me.is_old, change > 0);
        enrol(entry, change);
    }
    let lays = life.offer == OFFER_LAY && atomicLoad(&board[EGG_BID]) == claim_of(me);
    if lays {
        lay_egg();
    }
    if lays || (me.burden != 0u && (life.offer == OFFER_SET_DOWN || !is_adult(me))) {
        set_down();
    }
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < COLONY_COUNT && WORLD_VIEW == VIEW_SIDE {
        colony = slot;
        watch_nest();
    }
    if slot >= atomicLoad(&totals[TOTAL_SLOTS]) {
        return;
    }
    me = load_ant(slot);
    life = load_life(slot);
    join_colony(me.colony);
    let before = me;
    if me.phase == PHASE_GONE {
        return;
    }
    if was_answered(BOARD_STRAY) {
        me.phase = PHASE_GONE;
    } else {
        live();
    }
    if is_vacant(me) {
        atomicAdd(&totals[TOTAL_VACATED], 1u);
    }
    me.has_eaten = 0u;
    if me.phase != before.phase || me.is_old != before.is_old || me.burden != before.burden || before.has_eaten != 0u {
        store_ant(slot, me);
    }
    store_life(slot, life);
}
