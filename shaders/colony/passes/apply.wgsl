// The last pass of a beat of life: for those that colony/passes/plan listed, what was agreed on the board is done, and
// lives move on to their next phase.
//
// The board is only read. An ant writes its own records and those of a new slot, and adds to totals that nobody
// reads in this pass.
#import storage/write_ants
#import colony/board
#import colony/cycle
#import colony/rider

@bound var<storage, read> events: array<u32>;
@bound var<storage, read> survey: array<u32>;

const EGG_COST = 10u * PERCENT;

fn was_answered(entry: u32) -> bool {
    return stands(entry, me) && read_board(entry + ANSWER, cell_of(me)) != 0u;
}

// Eggs take ids and free slots in the order of their bids. An egg is a rider that is set down at once.
fn lay_egg() {
    var earlier = 0u;
    for (var bid = HEAD_BIDS; bid < bid_index(me, life); bid++) {
        earlier += u32(atomicLoad(&board[bid]) != 0u);
    }
    if earlier >= atomicLoad(&board[HEAD_ROOM]) {
        life.offer = OFFER_NONE;
        return;
    }
    life.rider_id = atomicLoad(&totals[TOTAL_NEXT_ID]) + earlier;
    life.hunger = more(life.hunger, EGG_COST * min(settings.colony_needs, ONE) / ONE);
    life.egg = 0u;
    atomicAdd(&totals[TOTAL_LAID], 1u);
    atomicAdd(&totals[colony_total(COLONY_BROOD)], 1u);
    note_for_colony(COLONY_LAID);
}

fn keep_my_offer() {
    if life.offer == OFFER_FEED {
        life.hunger = more(life.hunger, MOUTHFUL);
    } else if life.offer == OFFER_LAY {
        lay_egg();
    } else {
        life.rider_id = read_board(BOARD_RIDER, offered_cell(me, life));
        life.rider = read_board(BOARD_RIDER + 1u, offered_cell(me, life));
        life.waited = 0u;
        me.burden = phase_of_rider(life.rider);
    }
}

// Soldiers and queens are armoured.
fn bites_taken() -> u32 {
    if !HAS_RIVALS || !stands(fighter_entry(colony), me) {
        return 0u;
    }
    return min(read_board(fighter_entry(colony) + ANSWER, cell_of(me)), UTMOST) >> me.caste;
}

// Returns whether it sets a rider down.
fn live() -> bool {
    if was_answered(BOARD_BEGGAR) {
        life.hunger = saturating_sub(life.hunger, MOUTHFUL);
        life.thirst = saturating_sub(life.thirst, MOUTHFUL);
    }
    let has_won = is_bidding(life) && atomicLoad(&board[bid_index(me, life)]) == claim_of(me);
    if has_won {
        keep_my_offer();
    }
    let before = me;
    pass_time(bites_taken());
    if me.phase != before.phase || me.is_old != before.is_old {
        count_ant(before, -1);
        count_ant(me, 1);
    }
    let lays = has_won && life.offer == OFFER_LAY;
    let sets_down = lays || (me.burden != 0u && (life.offer == OFFER_SET_DOWN || !is_adult(me)));
    me.burden *= u32(!sets_down);
    life.waited *= u32(lays || !sets_down);
    return sets_down;
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    if ant_slot(group, lane) >= events[LAUNCH_COUNT] {
        return;
    }
    let slot = events[LAUNCH_WORDS + ant_slot(group, lane)];
    me = load_ant(slot);
    life = load_life(slot);
    join_colony(me.colony);
    let before = me;
    if me.phase == PHASE_GONE {
        return;
    }
    var sets_down = false;
    if is_limp(me) && was_answered(BOARD_STRAY) && read_board(BOARD_RIDER, cell_of(me)) == me.id {
        me.phase = PHASE_GONE;
    } else {
        sets_down = live();
    }
    me.has_eaten = 0u;
    count_notes();
    if is_vacant(me) {
        atomicAdd(&totals[TOTAL_VACATED], 1u);
    }
    if me.burden != before.burden {
        atomicAdd(&totals[TOTAL_RIDING], select(~0u, 1u, me.burden != 0u));
    }
    // Its own slot, and then the rider's.
    var place = slot;
    loop {
        store_ant(place, me);
        store_life(place, life);
        if !sets_down {
            break;
        }
        let is_laid_to_rest = is_adult(me) && life.errand == STATE_BURY;
        me = rider_as_ant(me, life);
        life = rider_as_life(life.rider);
        life.is_laid_to_rest = u32(is_laid_to_rest);
        place = atomicLoad(&totals[TOTAL_SLOTS]) + atomicAdd(&totals[TOTAL_ADDED], 1u);
        sets_down = false;
    }
}
