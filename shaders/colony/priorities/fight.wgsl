// Fight: workers fight any rival ant that they meet. Soldiers take on creatures too, and answer the alarm.
#import colony/errand

// The boldest fight to the death.
fn has_had_enough(ant: Situation) -> bool {
    return ant.life.wounds > (ONE / 4u + temperament(ant.id, TRAIT_COURAGE)) * (UTMOST / ONE);
}

fn fight(ant: Situation) -> Errand {
    let foe = ant.others.foe;
    let is_soldier = ant.caste == CASTE_SOLDIER;
    let is_willing = is_soldier || (foe.rank != RANK_BEAST && !has_had_enough(ant) && !should_rescue_brood(ant));
    var errand = no_errand(ant);
    if HAS_FOES && ant.life.critical == 0u && ant.burden == 0u && is_willing {
        if is_in_reach(foe) {
            aim(&errand, LEAD_STAY, ant.cell + foe.offset);
            errand.bites = true;
        } else if foe.rank != 0u && (is_soldier || (ant.life.fright == 0u && !ant.is_queen)) {
            aim(&errand, LEAD_GOAL, ant.cell + foe.offset);
        } else if is_soldier && ant.alarm > 0u {
            go(&errand, LEAD_ALARM);
        }
    }
    return errand;
}
