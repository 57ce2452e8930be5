// Priorities: fight a foe, or flee from danger, with any brood that is in it.
#import colony/priorities/nurse

// The steps of alarm that scatter workers. Soldiers heed any.
const ALARMING = FULL_ALARM - 50u;
const BEATS_OF_FRIGHT = 5u;
const BEATS_TO_EVACUATE = 15u;

var<private> was_evacuating: bool;

// The boldest fight to the death.
fn has_had_enough() -> bool {
    return life.wounds > (ONE / 4u + temperament(me.id, TRAIT_COURAGE)) * (UTMOST / ONE);
}

// A notice says only where a foe is, so the bite goes to each that is at that cell.
fn bite_foe() {
    let cell = my_cell() + here.foe.offset;
    let place = vec2u(cell) % CROWD_BLOCK;
    for (var other = 1u; other < COLONY_COUNT + u32(HAS_WILDLIFE); other++) {
        let entry = select(fighter_entry((colony + other) % COLONY_COUNT), beast_entry(), other == COLONY_COUNT);
        if read_board(entry, cell) % (CROWD_BLOCK * CROWD_BLOCK) == place.y * CROWD_BLOCK + place.x {
            atomicAdd(&board[board_index(entry + ANSWER, cell)], select(SOLDIERS_BITE, BITE, me.caste == CASTE_WORKER));
        }
    }
}

// Workers fight any ant that they meet. Soldiers take on creatures too, and go looking.
fn fight() -> bool {
    let is_soldier = me.caste == CASTE_SOLDIER;
    if !HAS_FOES || me.burden != 0u || (!is_soldier && (here.foe.rank == RANK_BEAST || has_had_enough() || should_rescue_brood())) {
        return false;
    }
    if is_in_reach(here.foe) {
        bite_foe();
        aim(LEAD_STAY, here.foe.offset);
    } else if here.foe.rank != 0u && (is_soldier || (life.fright == 0u && !is_queen())) {
        aim(LEAD_GOAL, here.foe.offset);
    } else if is_soldier && here.alarm > 0u {
        go(LEAD_ALARM);
    } else {
        return false;
    }
    return true;
}

// Brood and queens go up and out, and keep going for a while once the water is behind them.
fn evacuate() -> bool {
    if !is_brood(me.burden) && !is_queen() {
        return false;
    }
    life.fright = select(saturating_sub(life.fright, u32(was_evacuating)), BEATS_TO_EVACUATE, here.is_flood_near);
    if here.is_flooded && !here.is_inside {
        aim(LEAD_AWAY, first_of(here.water) * ARMS_LENGTH);
    } else if here.is_flood_near || (was_evacuating && life.fright > 0u && !is_in_cave()) {
        go(LEAD_OUT);
    }
    return life.lead != LEAD_WORK;
}

fn flee() -> bool {
    if should_rescue_brood() {
        fetch_stray();
        return true;
    }
    if evacuate() {
        return true;
    }
    if !HAS_FOES || me.caste == CASTE_SOLDIER {
        return false;
    }
    life.fright = saturating_sub(life.fright, 1u);
    if here.foe.rank != 0u || (here.alarm > ALARMING && life.fright == 0u) {
        // With only the smell to go by, it runs for home, or else back the way that it came.
        let is_far_from_home = me.origin != ORIGIN_NONE && !here.is_inside && !here.is_at_home;
        let source = select(heading_of(me) / 8, clamp(travelled(), vec2(-YARD), vec2(YARD)), is_far_from_home);
        aim(LEAD_AWAY, select(source, here.foe.offset, here.foe.rank != 0u));
        life.fright = BEATS_OF_FRIGHT;
    }
    life.lead = select(life.lead, LEAD_AWAY, life.fright > 0u);
    return life.fright > 0u;
}
