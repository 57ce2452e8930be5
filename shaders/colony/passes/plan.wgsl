// The second pass of a slow tick: each adult feels its needs and picks an errand, which ants/errand then serves.
//
// `choose_errand` is generated from the list in src/sim/model/priorities.rs. It asks the files of colony/priorities in
// turn until one applies. The world and the totals are only read. An ant writes its own life, and answers on the board,
// which nobody reads before colony/passes/apply. It lists itself for that pass if anything may come of this slow tick,
// and the order of the list does not matter.
#import colony/homing
#import colony/jobs
#import colony/metabolism
#import colony/passenger
#import generated/colony_priorities
#import storage/write_ants

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read> survey: array<u32>;
@bound var<storage, read_write> events: array<atomic<u32>>;

// Brings an adult's life up to date before it decides.
fn prepare(situation: Situation, has_eaten: bool) -> Situation {
    var ant = situation;
    if !ant.life.has_begun {
        ant.life = begin_life(ant);
    }
    ant.life = update_needs(ant, has_eaten);
    if ant.water != 0u {
        ant.life.water = place_id(ant.cell + first_of(ant.water)) + 1u;
    } else if steps_apart(to_water(ant)) <= AT_PLACE {
        ant.life.water = 0u;
    }
    ant.life.plan = take_a_job(ant);
    ant.life.plan.sees_foe = ant.others.foe.rank != 0u;
    ant.life.plan.wants_crumb = false;
    ant.life.plan.lead = LEAD_WORK;
    return ant;
}

// A message says only where a foe is, so the bite goes to each that is at that cell.
fn bite(cell: vec2i, caste: u32) {
    let place = vec2u(cell) % CROWD_BLOCK;
    for (var other = 1u; other < COLONY_COUNT + u32(HAS_WILDLIFE); other++) {
        let entry = select(fighter_entry((colony + other) % COLONY_COUNT), beast_entry(), other == COLONY_COUNT);
        if read_board(entry, cell) % (CROWD_BLOCK * CROWD_BLOCK) == place.y * CROWD_BLOCK + place.x {
            atomicAdd(&board[board_index(entry + ANSWER, cell)], select(SOLDIERS_BITE, BITE, caste == CASTE_WORKER));
        }
    }
}

// An ant carries on the scents of the nursery and the store: what it has left, or what is underfoot if that is
// stronger.
fn pick_up_cues(ant: Situation) -> Life {
    const LOSS = SLOW_TICK_PERIOD * CUE_LOSS / ONE;
    var life = ant.life;
    let is_by_queen = life.is_settled || (ant.queen_nearness == 3u && (ant.is_in_chamber || ant.totals.chambers == 0u));
    let is_by_orphan = !ant.has_settled_queen && ant.others.beggar.rank == RANK_DEPENDANT;
    let is_by_store = ant.near.food != 0u && ant.is_in_chamber;
    life.brood_cue = select(saturating_sub(max(saturating_sub(life.brood_cue, LOSS - 1u), ant.brood_scent), 1u), FULL_CUE, is_by_queen || is_by_orphan);
    life.store_cue = select(saturating_sub(max(saturating_sub(life.store_cue, LOSS - 1u), ant.store_scent), 1u), FULL_CUE, is_by_store);
    return life;
}

// Makes the errand the ant's plan, and answers on the board.
fn resolve_errand(body: Ant, situation: Situation, errand: Errand) -> Life {
    var ant = situation;
    ant.life = errand.life;
    ant.life.waited = slow_ticks_spent_on(ant.life, errand.state) + 1u;
    ant.life.plan.errand = errand.state;
    let lead = ant.life.plan.lead;
    let is_travelling = lead != LEAD_STAY && lead != LEAD_STOW && errand.state != STATE_BREED && errand.state != STATE_NAVIGATE;
    if is_travelling && (ant.life.waited / SLOW_TICKS_OF_PATIENCE) % 2u == 1u {
        ant.life.plan.lead = LEAD_WORK;
    }
    ant.life = with_settled(ant.life, ant.life.is_settled && (errand.state == STATE_BREED || lead == LEAD_STAY));
    // Whatever its errand, it passes food from mouth to mouth to a beggar beside it.
    if ant.life.offer == OFFER_NONE && can_feed_beggar(ant) && is_in_reach(ant.others.beggar) {
        ant.life.offer = OFFER_FEED;
        ant.life.offered_to = ant.others.beggar.offset;
    }
    if errand.bites {
        bite(ant.cell + ant.others.foe.offset, ant.caste);
    }
    if ant.life.offer == OFFER_LAY {
        atomicMax(&board[HEAD_ROOM], ant.totals.free_slots);
    }
    if is_bidding(ant.life) {
        atomicMax(&board[bid_index(body, ant.life)], claim_of(ant.id));
    }
    return pick_up_cues(ant);
}

// Brood and corpses only ask to be carried, or not.
fn lie_still(body: Ant, ant: Situation) -> Life {
    var life = ant.life;
    if body.phase == PHASE_DEAD {
        let is_in_the_way = ant.is_inside || steps_apart(home_cell(ant.totals) - ant.cell) < i32(MIDDEN_STEP) - YARD;
        life.stray_rank = select(0u, RANK_CORPSE, is_in_the_way && ant.totals.home != 0u && !life.is_laid_to_rest);
    } else {
        let is_mislaid = ant.queen_nearness == 0u && ant.has_settled_queen;
        life.stray_rank = select(RANK_IN_DANGER, select(0u, RANK_MISLAID, is_mislaid), is_safe_for_brood(ant));
    }
    if has_won_entry(BOARD_STRAY, body) {
        post(BOARD_PASSENGER, ant.cell, ant.id);
        post(BOARD_PASSENGER + 1u, ant.cell, pack_passenger(body, life));
    }
    return life;
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    // The last workgroup may reach past the pool.
    let body = load_ant(min(slot, grid.slots - 1u));
    var life = load_life(min(slot, grid.slots - 1u));
    set_colony(body.colony);
    let ours = colony_totals();
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    rng_state = ~tick_hash(body.id, now.round);
    life.offer = OFFER_NONE;
    let ant = sense_situation(body, life, ours);
    let has_posted = beggar_rank(body, life) != 0u || ant.others.is_foe_about;
    if is_adult(body) {
        let prepared = prepare(ant, body.has_eaten);
        life = resolve_errand(body, prepared, choose_errand(prepared));
    } else {
        life = lie_still(body, ant);
    }
    // Water is a matter for the whole nursery when it reaches anyone there, or any brood.
    life.warns_of_flood = ant.is_flooded && body.phase < PHASE_DEAD && (ant.queen_nearness > 0u || is_brood(body.phase));
    life.is_submerged = (ant.water & MY_CELL) != 0u;
    life.wounds = capped_sum(life.wounds, u32(life.is_submerged) * per_slow_tick(TICKS_TO_DROWN));
    life.has_begun = true;
    store_life(slot, life);
    let is_changing = !is_adult(body) || body.has_eaten || is_dying(body, life) || has_grown_old(body, life) != body.is_old;
    if has_posted || life.offer != OFFER_NONE || is_changing {
        let index = atomicAdd(&events[LAUNCH_COUNT], 1u);
        atomicStore(&events[LAUNCH_WORDS + index], slot);
        atomicMax(&events[0], groups_for(index + 1u));
    }
}
