// Bury: carry the dead out to the midden.
#import colony/errand

// It is to one side of home, the same for the whole colony, unless the world ends there.
fn midden(ours: ColonyTotals) -> vec2i {
    let home = home_cell(ours);
    let reach = i32((mound_reach(ours) * 3u / 4u / MIDDEN_STEP + 1u) * MIDDEN_STEP) * random_sign(seed_hash(colony, TRAIT_MIDDEN));
    let x = home.x + select(-reach, reach, in_world(home + vec2(reach + sign(reach) * YARD, 0)));
    let column = clamp(x, 0, i32(grid.width) - 1);
    return vec2(column, select(home.y, skyline_at(column) - 1, IS_SIDE_VIEW));
}

fn bury(ant: Situation) -> Errand {
    var errand = no_errand(ant);
    if ant.burden == PHASE_DEAD {
        let offset = midden(ant.totals) - ant.cell;
        let is_there = !ant.is_inside && steps_apart(offset) <= ARMS_LENGTH + i32(ant.id % 4u);
        aim(&errand, LEAD_GOAL, ant.cell + offset);
        if is_there || ant.totals.home == 0u || slow_ticks_spent_on(ant.life, STATE_BURY) > SLOW_TICKS_TO_CARRY {
            errand.life.offer = OFFER_SET_DOWN;
        }
    } else if ant.others.stray.rank == RANK_CORPSE && can_lift_stray(ant) {
        fetch_stray(&errand, ant);
    }
    return errand;
}
