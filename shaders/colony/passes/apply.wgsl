// The last pass of a slow tick. For the ants that colony/passes/plan has listed, it carries out what was agreed on the
// board, and moves lives on to their next phase.
//
// The board is only read. An ant writes its own records and those of a new slot, and adds to totals that nobody
// reads in this pass.
#import colony/board
#import colony/life_cycle
#import colony/passenger
#import storage/write_ants

@bound var<storage, read> events: array<u32>;
@bound var<storage, read> survey: array<u32>;

fn was_answered(entry: u32, ant: Ant) -> bool {
    return has_won_entry(entry, ant) && read_board(entry + ANSWER, ant.cell) != 0u;
}

// Eggs take ids and free slots in the order of their bids. An egg is a passenger that is set down at once.
fn lay_egg(queen: Ant, life: ptr<function, Life>, tally: ptr<function, Tally>) {
    var earlier = 0u;
    for (var bid = HEAD_BIDS; bid < bid_index(queen, *life); bid++) {
        earlier += u32(atomicLoad(&board[bid]) != 0u);
    }
    if earlier >= atomicLoad(&board[HEAD_ROOM]) {
        life.offer = OFFER_NONE;
        return;
    }
    life.passenger_id = atomicLoad(&totals[TOTAL_NEXT_ID]) + earlier;
    life.hunger = capped_sum(life.hunger, EGG_COST * min(settings.colony_needs, ONE) / ONE);
    life.egg = 0u;
    atomicAdd(&totals[TOTAL_LAID], 1u);
    atomicAdd(&totals[colony_total(COLONY_BROOD)], 1u);
    add_to_tally(tally, colony_total(COLONY_LAID));
}

fn keep_offer(ant: ptr<function, Ant>, life: ptr<function, Life>, tally: ptr<function, Tally>) {
    if life.offer == OFFER_FEED {
        life.hunger = capped_sum(life.hunger, MOUTHFUL);
    } else if life.offer == OFFER_LAY {
        lay_egg(*ant, life, tally);
    } else {
        life.passenger_id = read_board(BOARD_PASSENGER, ant.cell + life.offered_to);
        life.passenger = read_board(BOARD_PASSENGER + 1u, ant.cell + life.offered_to);
        life.waited = 0u;
        ant.burden = phase_of_passenger(life.passenger);
    }
}

fn bites_taken(ant: Ant) -> u32 {
    if !HAS_RIVALS || !has_won_entry(fighter_entry(colony), ant) {
        return 0u;
    }
    return through_armour(min(read_board(fighter_entry(colony) + ANSWER, ant.cell), UTMOST), ARMOUR_AGAINST_ANTS, ant.caste);
}

// Returns whether the ant sets a passenger down.
fn live(ant: ptr<function, Ant>, life: ptr<function, Life>, tally: ptr<function, Tally>) -> bool {
    if was_answered(BOARD_BEGGAR, *ant) {
        life.hunger = saturating_sub(life.hunger, MOUTHFUL);
        life.thirst = saturating_sub(life.thirst, MOUTHFUL);
    }
    let has_won = is_bidding(*life) && atomicLoad(&board[bid_index(*ant, *life)]) == claim_of(ant.id);
    if has_won {
        keep_offer(ant, life, tally);
    }
    let before = *ant;
    pass_time(ant, life, tally, bites_taken(before));
    if ant.phase != before.phase || ant.is_old != before.is_old {
        count_ant(before, -1);
        count_ant(*ant, 1);
    }
    let lays = has_won && life.offer == OFFER_LAY;
    let sets_down = lays || (ant.burden != 0u && (life.offer == OFFER_SET_DOWN || !is_adult(*ant)));
    ant.burden *= u32(!sets_down);
    life.waited *= u32(lays || !sets_down);
    return sets_down;
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    if ant_slot(group, lane) >= events[LAUNCH_COUNT] {
        return;
    }
    var slot = events[LAUNCH_WORDS + ant_slot(group, lane)];
    var ant = load_ant(slot);
    var life = load_life(slot);
    set_colony(ant.colony);
    let old_burden = ant.burden;
    if ant.phase == PHASE_GONE {
        return;
    }
    var tally = Tally();
    var sets_down = false;
    // A stray that has been lifted gives up its slot.
    if is_inert(ant) && was_answered(BOARD_STRAY, ant) && read_board(BOARD_PASSENGER, ant.cell) == ant.id {
        ant.phase = PHASE_GONE;
    } else {
        sets_down = live(&ant, &life, &tally);
    }
    ant.has_eaten = false;
    commit_tally(tally);
    if is_vacant(ant) {
        atomicAdd(&totals[TOTAL_VACATED], 1u);
    }
    if ant.burden != old_burden {
        atomicAdd(&totals[TOTAL_RIDING], select(~0u, 1u, ant.burden != 0u));
    }
    // It stores its own slot, and then its passenger's. The loop has the stores compiled once.
    loop {
        store_ant(slot, ant);
        store_life(slot, life);
        if !sets_down {
            break;
        }
        let is_laid_to_rest = is_adult(ant) && life.plan.errand == STATE_BURY;
        ant = passenger_as_ant(ant, life);
        life = passenger_as_life(life.passenger);
        life.is_laid_to_rest = is_laid_to_rest;
        slot = atomicLoad(&totals[TOTAL_SLOTS]) + atomicAdd(&totals[TOTAL_ADDED], 1u);
        sets_down = false;
    }
}
