// At each slow tick, creatures choose what to do, plants grow, and both age, take harm, and fade in or out.
// The world and the board are only read. An invocation writes its own record, and lists its actions in `wild`.
#import colony/board
#import terrain/temperature
#import wildlife/conduct

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read> survey: array<u32>;

fn can_grow(me: Creature, species_row: Species) -> bool {
    return daylight() > i32(LEAST_DAYLIGHT) && temperature_at(me.cell) > 0 && !is_underground(me.cell - vec2(0, i32(species_row.size / (2u * ONE))));
}

fn grow(me: ptr<function, Creature>, species_row: Species, slot: u32) {
    me.pollen = select(me.pollen, POLLINATED_CRUMBS, atomicLoad(&wild[WILD_VISITS + slot]) != 0u);
    me.timer += select(0u, SLOW_TICK_PERIOD * select(1u, POLLINATED_HASTE, me.pollen > 0u), is_in_flower(*me, species_row) && can_grow(*me, species_row));
    if me.timer >= species_row.fruits {
        me.timer = 0u;
        me.pollen = saturating_sub(me.pollen, 1u);
        me.action = select(WILD_ACTION_NONE, WILD_ACTION_FRUIT, species_row.fruits > 0u);
    }
}

// A creature is out of its element if it is buried or under water, a plant if it has no soil, and a floater on dry
// land.
fn is_out_of_its_element(me: Creature, species_row: Species) -> bool {
    let at_head = kind_in(max((me.cell + flower_of(me, species_row)) / 2, vec2(0)));
    let underfoot = kind_in(me.cell + vec2(0, i32(IS_SIDE_VIEW)));
    switch species_row.gait {
        case GAIT_ROOTS: { return IS_SIDE_VIEW && (!is_open(at_head) || !is_soil(underfoot)); }
        case GAIT_FLOATS: { return !is_liquid(underfoot); }
        default: { return IS_SIDE_VIEW && !is_open(kind_in(me.cell)); }
    }
}

fn bites_taken(me: Creature, species_row: Species) -> u32 {
    if !is_life_on() || read_board(beast_entry(), me.cell) != message_at(me.cell, me.id, 0u, RANK_BEAST) {
        return 0u;
    }
    return min(read_board(beast_entry() + ANSWER, me.cell) / SOLDIERS_BITE, species_row.toughness);
}

fn take_harm(me: ptr<function, Creature>, species_row: Species) {
    let bites = bites_taken(*me, species_row);
    let mended = saturating_sub(me.wounds, per_slow_tick(TICKS_TO_MEND) * u32(bites == 0u));
    me.wounds = capped_sum(select(mended, capped_sum(me.wounds, per_slow_tick(TICKS_TO_PERISH)), is_out_of_its_element(*me, species_row)), bites * (UTMOST / species_row.toughness + 1u));
    // One that is bitten defends itself, sooner than it would hunt.
    me.recovery = saturating_sub(select(me.recovery, min(me.recovery, TICKS_TO_STRIKE_BACK), bites > 0u && species_row.ending == ENDING_POUNCE), SLOW_TICK_PERIOD);
    me.is_leaving |= me.wounds == UTMOST;
    if me.wounds == UTMOST && bites > 0u {
        me.presence = 0u;
        me.action = WILD_ACTION_DIE;
    }
}

fn pass_time(me: ptr<function, Creature>, species_row: Species) {
    let leeway = below(seed_hash(me.id, 0u), ONE);
    me.age = min(me.age + select(0u, SLOW_TICK_PERIOD, species_row.gait != GAIT_ROOTS || can_grow(*me, species_row)), OLDEST);
    me.is_young &= me.age < species_row.maturity;
    let is_spent = species_row.lifespan > 0u && me.age > species_row.lifespan * (3u * ONE / 4u + leeway / 2u) / ONE;
    me.is_leaving |= !me.is_kept && (is_spent || !is_hour_for(species_row.hours, leeway));
    let change = select(QUICK_FADE, SLOW_FADE, species_row.hours == HOURS_NIGHT || species_row.gait == GAIT_ROOTS);
    me.presence = select(min(me.presence + change, FULL_PRESENCE), saturating_sub(me.presence, change), me.is_leaving);
}

@compute @workgroup_size(CREATURE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var me = load_creature(id.x);
    let species_row = species[me.species];
    seed_for(me, 1u);
    if me.presence == 0u {
        return;
    }
    me.action = WILD_ACTION_NONE;
    if species_row.gait == GAIT_ROOTS {
        grow(&me, species_row, id.x);
    } else {
        let conduct = choose_conduct(&me, species_row);
        me.timer = select(0u, min(me.timer + SLOW_TICK_PERIOD, 0xffffu), conduct == me.conduct);
        me.conduct = conduct;
    }
    pass_time(&me, species_row);
    take_harm(&me, species_row);
    atomicOr(&wild[WILD_ACTIONS + (id.x + select(0u, MOST_CREATURES, me.action == WILD_ACTION_FRUIT)) / 32u], u32(me.action != WILD_ACTION_NONE) << (id.x % 32u));
    store_creature(id.x, me);
}
