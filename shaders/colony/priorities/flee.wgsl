// Flee: get away from a foe or a flood, with any brood that is in danger.
#import colony/errand

// Brood and queens go up and out, and keep going for a while once the water is behind them.
fn evacuate(situation: Situation) -> Errand {
    var ant = situation;
    ant.life.fright = select(saturating_sub(ant.life.fright, u32(ant.was_evacuating)), SLOW_TICKS_TO_EVACUATE, ant.is_flood_near);
    var errand = no_errand(ant);
    if ant.is_flooded && !ant.is_inside {
        errand = aim(ant, LEAD_AWAY, first_of(ant.water) * ARMS_LENGTH);
    } else if ant.is_flood_near || (ant.was_evacuating && ant.life.fright > 0u && !is_in_cave(ant)) {
        errand = go(ant, LEAD_OUT);
    }
    return errand;
}

fn run_from_foes(situation: Situation) -> Errand {
    var ant = situation;
    let foe = ant.others.foe;
    ant.life.fright = saturating_sub(ant.life.fright, 1u);
    var errand = no_errand(ant);
    if foe.rank != 0u || (ant.alarm > ALARMING && ant.life.fright == 0u) {
        // With only the smell to go by, it runs for home, or else back the way that it came.
        let is_far_from_home = ant.origin != ORIGIN_NONE && !ant.is_inside && !ant.is_at_home;
        let source = select(ant.heading / 8, clamp(ant.travelled, vec2(-YARD), vec2(YARD)), is_far_from_home);
        errand = aim(ant, LEAD_AWAY, select(source, foe.offset, foe.rank != 0u));
        errand.life.fright = SLOW_TICKS_OF_FRIGHT;
    } else if ant.life.fright > 0u {
        errand = go(ant, LEAD_AWAY);
    }
    return errand;
}

fn flee(situation: Situation) -> Errand {
    var ant = situation;
    var errand = no_errand(ant);
    if ant.life.critical == 0u {
        if should_rescue_brood(ant) {
            errand = fetch_stray(ant);
        } else if is_brood(ant.burden) || ant.is_queen {
            errand = evacuate(ant);
        }
        if !errand.applies && HAS_FOES && ant.caste != CASTE_SOLDIER {
            ant.life = errand.life;
            errand = run_from_foes(ant);
        }
    }
    return errand;
}
