// Which job a worker takes. Its leaning picks among three weights, set by the sliders, its age and what the colony
// lacks.
#import colony/situation

fn by_age(weights: vec2u, is_old: bool) -> u32 {
    return select(weights.x, weights.y, is_old);
}

fn weight_of_foraging(ours: ColonyTotals, is_old: bool) -> u32 {
    let food = food_laid_by(ours);
    let urgency = select(select(1u, FORAGING_URGENCY.x, food < food_wanted(ours)), FORAGING_URGENCY.y, 4u * food < food_wanted(ours));
    return settings.colony_foraging * by_age(FORAGING_BY_AGE, is_old) * select(urgency, 1u, settings.colony_needs == 0u);
}

fn weight_of_digging(ours: ColonyTotals, is_old: bool) -> u32 {
    let urgency = select(select(1u, DIGGING_URGENCY.x, 8u * ours.nest_area < 7u * ours.wanted_area), DIGGING_URGENCY.y, 4u * ours.nest_area < ours.wanted_area);
    return settings.colony_digging * select(by_age(DIGGING_BY_AGE, is_old) * urgency, REPAIRING_WEIGHT, ours.is_repairing) * u32(can_dig());
}

// A queen counts as two dependants.
fn weight_of_nursing(ours: ColonyTotals, is_old: bool) -> u32 {
    let dependants = ours.brood + 2u * ours.queens;
    let urgency = min(min(dependants, 1u << 20u) * ADULTS_PER_DEPENDANT * ONE / max(ours.adults, 1u), ONE);
    return settings.colony_nursing * by_age(NURSING_BY_AGE, is_old) * urgency / ONE;
}

fn job_by_weight(ours: ColonyTotals, id: u32, is_old: bool) -> u32 {
    let foraging = weight_of_foraging(ours, is_old);
    let nursing = weight_of_nursing(ours, is_old);
    let total = max(foraging + weight_of_digging(ours, is_old) + nursing, 1u);
    let leaning = job_leaning(id);
    if !happens(leaning, ONE - nursing * ONE / total) {
        return JOB_NURSE;
    }
    // Recruits wait for a trail, which a small or hungry colony cannot afford.
    let must_search = ours.adults < FOUNDERS || food_laid_by(ours) == 0u;
    let job = job_for(leaning, foraging * ONE / total);
    return select(job, JOB_SCOUT, must_search && job != JOB_DIGGER);
}

// Gives the ant's plan with its job, and with what it needs to know of the colony's work.
fn take_a_job(ant: Situation) -> Plan {
    let ours = ant.totals;
    var plan = ant.life.plan;
    let is_first_chamber_unfinished = ours.chambers == 0u || (ant.is_queen && ours.dug < FOUNDING_GRAINS);
    plan.is_founding = can_dig() && ours.queens > 0u && ours.adults < FOUNDERS && is_first_chamber_unfinished;
    plan.is_repairing = ours.is_repairing;
    if !ant.life.has_begun || (now.tick / SLOW_TICK_PERIOD + ant.id) % SLOW_TICKS_BETWEEN_JOBS == 0u {
        plan.job = select(job_by_weight(ours, ant.id, ant.is_old), JOB_RECRUIT, ant.caste == CASTE_SOLDIER);
    }
    if ant.is_queen {
        plan.job = select(JOB_RECRUIT, JOB_DIGGER, plan.is_founding && ant.origin != ORIGIN_NONE);
    }
    // Foragers stop one by one as the store fills, so that the trail thins rather than comes and goes.
    let has_room = food_laid_by(ours) < food_wanted(ours) / 2u + food_wanted(ours) / 4u * zeal(ant.id) / (ONE / 3u);
    plan.may_gather = has_room && !ant.is_queen && settings.colony_foraging > 0u;
    return plan;
}
