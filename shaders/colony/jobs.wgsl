// Which job a worker takes: its leaning picks among three weights, set by the sliders, its age and the colony's wants.
#import colony/priorities/breed

const BEATS_BETWEEN_RETHINKS = 32u;

fn weight_of_foraging() -> u32 {
    let food = food_laid_by();
    let urgency = select(select(1u, 4u, food < food_wanted()), 12u, 4u * food < food_wanted());
    return settings.colony_foraging * select(2u, 10u, me.is_old != 0u) * select(urgency, 1u, settings.colony_needs == 0u);
}

// A sudden loss of nest calls on ants of every age.
fn weight_of_digging() -> u32 {
    let urgency = select(select(1u, 3u, 8u * ours.nest_area < 7u * ours.wanted_area), 8u, 4u * ours.nest_area < ours.wanted_area);
    let weight = select(select(8u, 2u, me.is_old != 0u) * urgency, 160u, life.is_repairing != 0u);
    return settings.colony_digging * weight * u32(can_dig());
}

// It falls off once there are more than a few adults for each dependant.
fn weight_of_nursing() -> u32 {
    let dependants = ours.brood + 2u * ours.queens;
    let urgency = min(min(dependants, 1u << 20u) * 3u * ONE / max(ours.adults, 1u), ONE);
    return settings.colony_nursing * select(12u, 1u, me.is_old != 0u) * urgency / ONE;
}

fn job_by_weight() -> u32 {
    let foraging = weight_of_foraging();
    let all = foraging + weight_of_digging() + weight_of_nursing();
    let foragers = foraging * ONE / max(all, 1u);
    let nurses = weight_of_nursing() * ONE / max(all, 1u);
    let mine = leaning();
    if !happens(mine, ONE - nurses) {
        return JOB_NURSE;
    }
    // Recruits wait for a trail, which a small or hungry colony cannot afford.
    let must_search = ours.adults < FOUNDERS || food_laid_by() == 0u;
    let job = job_for(mine, foragers);
    return select(job, JOB_SCOUT, must_search && job != JOB_DIGGER);
}

fn take_a_job() {
    if life.has_begun == 0u || (now.tick / SLOW_TICK_PERIOD + me.id) % BEATS_BETWEEN_RETHINKS == 0u {
        life.job = select(job_by_weight(), JOB_RECRUIT, me.caste == CASTE_SOLDIER);
    }
    if is_queen() {
        life.job = select(JOB_RECRUIT, JOB_DIGGER, life.is_founding != 0u && me.origin != ORIGIN_NONE);
    }
    // Foragers stop one by one as the store fills, so that the trail thins rather than comes and goes.
    let has_room = food_laid_by() < food_wanted() / 2u + food_wanted() / 4u * zeal(me.id) / (ONE / 3u);
    life.may_gather = u32(has_room && !is_queen() && settings.colony_foraging > 0u);
}
