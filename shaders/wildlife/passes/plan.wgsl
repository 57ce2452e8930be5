// At each beat, creatures choose what to do, plants grow, and both age, take harm, and fade in or out.
// The world and the board are only read. An invocation writes its own record, and lists its deeds in `wild`.
#import terrain/temperature
#import colony/board
#import wildlife/conduct

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read> survey: array<u32>;

const TICKS_TO_PERISH = 900u;
const TICKS_TO_MEND = 6000u;
const POLLINATED_CRUMBS = 4u;
const POLLINATED_HASTE = 3u;

fn can_grow() -> bool {
    return daylight() > i32(ONE / 4u) && temperature_at(my_place()) > 0 && !is_underground(my_place() - vec2(0, i32(breed.size / (2u * ONE))));
}

fn grow(slot: u32) {
    me.pollen = select(me.pollen, POLLINATED_CRUMBS, atomicLoad(&wild[WILD_VISITS + slot]) != 0u);
    me.timer += select(0u, SLOW_TICK_PERIOD * select(1u, POLLINATED_HASTE, me.pollen > 0u), is_in_flower(me, breed) && can_grow());
    if me.timer >= breed.fruits {
        me.timer = 0u;
        me.pollen = saturating_sub(me.pollen, 1u);
        me.deed = select(WILD_DEED_NONE, WILD_DEED_FRUIT, breed.fruits > 0u);
    }
}

// Buried or under water; a plant with no soil; or what floats, on dry land.
fn is_out_of_its_element() -> bool {
    let at_head = kind_in(max((my_place() + flower_of(me, breed)) / 2, vec2(0)));
    let underfoot = kind_in(my_place() + vec2(0, i32(is_side_view())));
    switch breed.gait {
        case GAIT_ROOTS: { return is_side_view() && (!is_open(at_head) || !is_soil(underfoot)); }
        case GAIT_FLOATS: { return !is_liquid(underfoot); }
        default: { return is_side_view() && !is_open(kind_in(my_place())); }
    }
}

fn bites_taken() -> u32 {
    if !is_life_on() || read_board(beast_entry(), my_place()) != notice_at(my_place(), me.id, 0u, RANK_BEAST) {
        return 0u;
    }
    return min(read_board(beast_entry() + ANSWER, my_place()) / SOLDIERS_BITE, breed.toughness);
}

fn take_harm() {
    let bites = bites_taken();
    let mended = saturating_sub(me.wounds, each_beat(TICKS_TO_MEND) * u32(bites == 0u));
    me.wounds = more(select(mended, more(me.wounds, each_beat(TICKS_TO_PERISH)), is_out_of_its_element()), bites * (UTMOST / breed.toughness + 1u));
    // One that is bitten defends itself, sooner than it would hunt.
    me.recovery = saturating_sub(select(me.recovery, min(me.recovery, 6u * SLOW_TICK_PERIOD), bites > 0u && breed.ending == ENDING_POUNCE), SLOW_TICK_PERIOD);
    me.is_leaving |= u32(me.wounds == UTMOST);
    if me.wounds == UTMOST && bites > 0u {
        me.presence = 0u;
        me.deed = WILD_DEED_DIE;
    }
}

fn pass_time() {
    let leeway = below(seed_hash(me.id, 0u), ONE);
    me.age = min(me.age + select(0u, SLOW_TICK_PERIOD, breed.gait != GAIT_ROOTS || can_grow()), 0xffffffu);
    me.is_young &= u32(me.age < breed.maturity);
    let is_spent = breed.lifespan > 0u && me.age > breed.lifespan * (3u * ONE / 4u + leeway / 2u) / ONE;
    me.is_leaving |= u32(me.is_kept == 0u && (is_spent || !is_hour_for(breed.hours, leeway)));
    let change = select(4u, 1u, breed.hours == HOURS_NIGHT || breed.gait == GAIT_ROOTS);
    me.presence = select(min(me.presence + change, FULL_PRESENCE), saturating_sub(me.presence, change), me.is_leaving != 0u);
}

@compute @workgroup_size(CREATURE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    become_creature(id.x, 1u);
    if me.presence == 0u {
        return;
    }
    me.deed = WILD_DEED_NONE;
    if breed.gait == GAIT_ROOTS {
        grow(id.x);
    } else {
        let conduct = choose_conduct();
        me.timer = select(0u, min(me.timer + SLOW_TICK_PERIOD, 0xffffu), conduct == me.conduct);
        me.conduct = conduct;
    }
    pass_time();
    take_harm();
    atomicOr(&wild[WILD_DEEDS + (id.x + select(0u, MOST_CREATURES, me.deed == WILD_DEED_FRUIT)) / 32u], u32(me.deed != WILD_DEED_NONE) << (id.x % 32u));
    store_creature(id.x, me);
}
