// What a beat does to an adult's needs, and which of them press.
#import colony/ageing
#import colony/situation

// In crumbs. They waste away even if she does not draw on them.
const QUEENS_RESERVES = 22u;
const TICKS_TO_WASTE_A_CRUMB = 2048u;

// Ants that were painted, or that lived before life was switched on, start out of step with one another.
fn begin_life() {
    let start = seed_hash(me.id, TRAIT_START);
    let is_of_any_age = life.age == 0u && !is_queen();
    life.age = select(saturating_sub(life.age, 1u), below(start, ONE) * (settings.colony_lifespan * 5u / 8u) / ONE, is_of_any_age);
    let levels = ((vec4(start) >> vec4(0u, 4u, 8u, 12u)) & vec4(15u)) * (3u * PERCENT) * u32(!is_queen());
    life.hunger = levels.x;
    life.thirst = levels.y;
    life.fatigue = levels.z;
    life.reserves = select(0u, QUEENS_RESERVES, is_queen());
}

var<private> was_asleep: bool;

fn is_asleep() -> bool {
    return life.errand == STATE_REST && life.lead == LEAD_STAY;
}

// In halves: sleep is one, and hard work four. A queen is always at two.
fn exertion() -> u32 {
    let is_working_hard = me.cargo != AIR || me.burden != 0u || me.gnawing > 0u || life.errand == STATE_FIGHT;
    return select(select(select(2u, 4u, is_working_hard), 1u, is_asleep()), 2u, is_queen());
}

fn digest_crumb() {
    life.hunger = saturating_sub(life.hunger, CRUMB);
    life.thirst = saturating_sub(life.thirst, CRUMB_JUICE);
}

fn feel_needs() {
    life.age = min(life.age + SLOW_TICK_PERIOD, OLDEST);
    life.wounds = mended_or_starved(life);
    let usual = vec4(UTMOST * SLOW_TICK_PERIOD) / TICKS_TO_UTMOST;
    let rises = usual * vec4(vec3(exertion()), 2u) * settings.colony_needs / (2u * ONE);
    life.hunger = more(life.hunger, rises.x);
    life.thirst = more(life.thirst, rises.y);
    life.fatigue = more(life.fatigue, rises.z);
    // Others in passing undo about as much as time alone does.
    let has_company = here.crowd > 1u || is_queen();
    life.loneliness = select(more(life.loneliness, rises.w), saturating_sub(life.loneliness, usual.w), has_company);

    if me.has_eaten != 0u {
        digest_crumb();
    }
    life.reserves = min(life.reserves, saturating_sub(QUEENS_RESERVES, life.age / TICKS_TO_WASTE_A_CRUMB));
    if life.hunger >= CRUMB && life.reserves > 0u {
        life.reserves--;
        digest_crumb();
    }
    let starts = vec4(select(STARTS.x, NURSE_GETS_HUNGRY, life.job == JOB_NURSE), STARTS.yzw);
    life.pressing = as_bits(needs_of(life) >= starts) | (life.pressing & as_bits(needs_of(life) > STOPS));
}

// Nobody dies of loneliness.
fn critical_needs() -> u32 {
    let ongoing = life.critical & as_bits(needs_of(life) > vec4(STOPS_CRITICAL));
    return (ongoing | as_bits(needs_of(life) >= vec4(STARTS_CRITICAL))) & ~(1u << NEED_COMPANY);
}
