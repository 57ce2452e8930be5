// What a slow tick does to an adult's needs, and which of them press. This comes before any priority is asked.
#import colony/ageing
#import colony/situation

// Ants that were painted, or that lived before colony life was switched on, start out of step with one another.
fn begin_life(ant: Situation) -> Life {
    var life = ant.life;
    let start = seed_hash(ant.id, TRAIT_START);
    let any_age = below(start, ONE) * (settings.colony_lifespan * STARTING_AGE_EIGHTHS / 8u) / ONE;
    life.age = select(saturating_sub(life.age, 1u), any_age, life.age == 0u && !ant.is_queen);
    let levels = ((vec3(start) >> vec3(0u, 4u, 8u)) & vec3(15u)) * STARTING_NEED * u32(!ant.is_queen);
    life.hunger = levels.x;
    life.thirst = levels.y;
    life.fatigue = levels.z;
    life.reserves = select(0u, QUEENS_RESERVES, ant.is_queen);
    return life;
}

// In halves of the usual: sleep is one, and hard work four. A queen is always at two.
fn exertion(ant: Situation) -> u32 {
    let is_working_hard = ant.cargo != AIR || ant.burden != 0u || ant.is_gnawing || ant.life.plan.errand == STATE_FIGHT;
    return select(select(select(2u, 4u, is_working_hard), 1u, ant.was_asleep), 2u, ant.is_queen);
}

fn digest_crumb(life: ptr<function, Life>) {
    life.hunger = saturating_sub(life.hunger, CRUMB);
    life.thirst = saturating_sub(life.thirst, CRUMB_JUICE);
}

fn update_needs(ant: Situation, has_eaten: bool) -> Life {
    var life = ant.life;
    // A thirsty ant laps whatever it passes, even on another errand.
    if drinks_at_hand(ant) != 0u && includes(life.pressing, NEED_THIRST) {
        life.thirst = saturating_sub(life.thirst, select(hastened(TICKS_TO_DRINK_FROM_SOIL), hastened(TICKS_TO_DRINK_WATER), ant.water != 0u));
    }
    life.age = min(life.age + SLOW_TICK_PERIOD, OLDEST);
    life.wounds = mended_or_starved(life);
    let usual = vec4(UTMOST * SLOW_TICK_PERIOD) / TICKS_TO_UTMOST;
    let rises = usual * vec4(vec3(exertion(ant)), 2u) * settings.colony_needs / (2u * ONE);
    life.hunger = capped_sum(life.hunger, rises.x);
    life.thirst = capped_sum(life.thirst, rises.y);
    life.fatigue = capped_sum(life.fatigue, rises.z);
    // Others in passing undo about as much as time alone does.
    let has_company = ant.crowd > 1u || ant.is_queen;
    life.loneliness = select(capped_sum(life.loneliness, rises.w), saturating_sub(life.loneliness, usual.w), has_company);

    if has_eaten {
        digest_crumb(&life);
    }
    life.reserves = min(life.reserves, saturating_sub(QUEENS_RESERVES, life.age / TICKS_TO_WASTE_A_CRUMB));
    if life.hunger >= CRUMB && life.reserves > 0u {
        life.reserves--;
        digest_crumb(&life);
    }

    let needs = needs_of(life);
    let starts = vec4(select(NEED_STARTS.x, NURSE_GETS_HUNGRY, life.plan.job == JOB_NURSE), NEED_STARTS.yzw);
    life.pressing = set_of_needs(needs >= starts) | (life.pressing & set_of_needs(needs > NEED_STOPS));
    let still_critical = life.critical & set_of_needs(needs > vec4(CRITICAL_STOPS));
    // Nobody dies of loneliness.
    life.critical = (still_critical | set_of_needs(needs >= vec4(CRITICAL_STARTS))) & ~(1u << NEED_COMPANY);
    return life;
}
