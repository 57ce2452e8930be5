// The second pass of a beat of life: each adult feels its needs and picks an errand, which ants/passes/think then serves.
//
// The world and the totals are only read. An ant writes its own life, and answers on the board, which nobody reads
// before colony/passes/apply. It lists itself for that pass if anything may come of the beat; the list's order does not matter.
#import storage/write_ants
#import colony/priorities/fight
#import colony/jobs
#import colony/priorities/navigate
#import colony/stray

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read> survey: array<u32>;
@bound var<storage, read_write> events: array<atomic<u32>>;

// The part of the priority stack that colony life adds, between falling and work.
fn choose_errand() -> u32 {
    life.critical = critical_needs();
    if life.critical == 0u {
        if fight() { return STATE_FIGHT; }
        if flee() { return STATE_FLEE; }
    }
    let needs = select(life.critical, life.pressing, life.critical == 0u);
    if includes(needs, NEED_HUNGER) { eat(); return STATE_EAT; }
    if includes(needs, NEED_THIRST) { drink(); return STATE_DRINK; }
    if includes(needs, NEED_ENERGY) { rest(); return STATE_REST; }
    if includes(needs, NEED_COMPANY) { mingle(); return STATE_MINGLE; }
    if breed() { return STATE_BREED; }
    if nurse() { return STATE_NURSE; }
    if bury() { return STATE_BURY; }
    if stow() { return STATE_NAVIGATE; }
    return STATE_WANDER;
}

// An ant carries on whichever is stronger: the scent that it has left, or that underfoot.
fn pick_up_cues() {
    const BEAT_LOSS = SLOW_TICK_PERIOD * CUE_LOSS / ONE;
    let is_by_queen = life.is_settled != 0u || (here.court == 3u && (here.is_in_chamber || !has_chambers()));
    let is_by_orphan = !here.has_settled_queen && here.beggar.rank == RANK_DEPENDANT;
    let is_by_store = near.food != 0u && here.is_in_chamber;
    life.brood_cue = select(saturating_sub(max(saturating_sub(life.brood_cue, BEAT_LOSS - 1u), here.brood_scent), 1u), FULL_CUE, is_by_queen || is_by_orphan);
    life.store_cue = select(saturating_sub(max(saturating_sub(life.store_cue, BEAT_LOSS - 1u), here.store_scent), 1u), FULL_CUE, is_by_store);
}

fn take_an_errand() {
    if life.has_begun == 0u {
        begin_life();
    }
    lap();
    feel_needs();
    remember_water();
    life.is_founding = u32(is_founding());
    life.is_repairing = u32(ours.is_repairing);
    life.sees_foe = u32(here.foe.rank != 0u);
    take_a_job();

    was_asleep = is_asleep();
    was_evacuating = life.lead == LEAD_OUT;
    life.wants_crumb = 0u;
    go(LEAD_WORK);
    let errand = choose_errand();
    life.waited = beats_spent_on(errand) + 1u;
    life.errand = errand;
    let is_travelling = life.lead != LEAD_STAY && life.lead != LEAD_STOW && errand != STATE_BREED && errand != STATE_NAVIGATE;
    if is_travelling && (life.waited / BEATS_OF_PATIENCE) % 2u == 1u {
        go(LEAD_WORK);
    }
    set_settled(life.is_settled != 0u && (errand == STATE_BREED || life.lead == LEAD_STAY));
    share_food();
    if is_bidding(life) {
        atomicMax(&board[bid_index(me, life)], claim_of(me));
    }
    pick_up_cues();
}

// Water is a matter for the whole nursery when it reaches anyone there, or any brood.
fn face_the_water() {
    life.warns_of_flood = u32(here.is_flooded && me.phase < PHASE_DEAD && (here.court > 0u || is_brood(me.phase)));
    life.is_submerged = u32((here.water & MY_CELL) != 0u);
    life.wounds = more(life.wounds, life.is_submerged * each_beat(TICKS_TO_DROWN));
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    become_ant(slot);
    consult_colony();
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    luck = ~luck;
    size_up();
    let has_posted = beggar_rank(me, life) != 0u || here.is_foe_about;
    life.offer = OFFER_NONE;
    if is_adult(me) {
        take_an_errand();
    } else {
        lie_still();
    }
    face_the_water();
    life.has_begun = 1u;
    store_life(slot, life);
    let is_changing = !is_adult(me) || me.has_eaten != 0u || is_dying(me, life) || has_grown_old(me, life) != (me.is_old != 0u);
    if has_posted || life.offer != OFFER_NONE || is_changing {
        let index = atomicAdd(&events[LAUNCH_COUNT], 1u);
        atomicStore(&events[LAUNCH_WORDS + index], slot);
        atomicMax(&events[0], groups_for(index + 1u));
    }
}
