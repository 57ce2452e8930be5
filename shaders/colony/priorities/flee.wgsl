// Flee: get away from a foe or a flood, with any brood that is in danger.
#import colony/errand

// Brood and queens go up and out, and keep going for a while once the water is behind them.
fn evacuate(errand: ErrandPtr, ant: Situation) {
    errand.life.fright = select(saturating_sub(errand.life.fright, u32(ant.was_evacuating)), SLOW_TICKS_TO_EVACUATE, ant.is_flood_near);
    if ant.is_flooded && !ant.is_inside {
        aim(errand, LEAD_AWAY, ant.cell + first_of(ant.water) * ARMS_LENGTH);
    } else if ant.is_flood_near || (ant.was_evacuating && errand.life.fright > 0u && !is_in_cave(ant)) {
        go(errand, LEAD_OUT);
    }
}

fn run_from_foes(errand: ErrandPtr, ant: Situation) {
    let foe = ant.others.foe;
    errand.life.fright = saturating_sub(errand.life.fright, 1u);
    if foe.rank != 0u || (ant.alarm > ALARMING && errand.life.fright == 0u) {
        // With only the smell to go by, it runs for home, or else back the way that it came.
        let is_far_from_home = ant.origin != ORIGIN_NONE && !ant.is_inside && !ant.is_at_home;
        let source = select(ant.heading / 8, clamp(ant.travelled, vec2(-YARD), vec2(YARD)), is_far_from_home);
        aim(errand, LEAD_AWAY, ant.cell + select(source, foe.offset, foe.rank != 0u));
        errand.life.fright = SLOW_TICKS_OF_FRIGHT;
    } else if errand.life.fright > 0u {
        go(errand, LEAD_AWAY);
    }
}

fn flee(ant: Situation) -> Errand {
    var errand = no_errand(ant);
    if ant.life.critical == 0u {
        if should_rescue_brood(ant) {
            fetch_stray(&errand, ant);
        } else if is_brood(ant.burden) || ant.is_queen {
            evacuate(&errand, ant);
        }
        if !errand.applies && HAS_FOES && ant.caste != CASTE_SOLDIER {
            run_from_foes(&errand, ant);
        }
    }
    return errand;
}
