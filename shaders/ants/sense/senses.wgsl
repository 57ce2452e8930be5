// All that a priority is told about an ant. Senses that cost more are functions in this folder, which only read.
#import ants/ant
#import ants/memory
#import ants/sense/colony
#import ants/sense/surroundings
#import lib/slow_path

// Where a feeler has come to rest: the last open cell along it, and the kind that stopped it, or air.
struct Feeler {
    offset: vec2i,
    kind: u32,
}

struct Senses {
    id: u32,
    cell: vec2i,
    // A cell's byte, or AIR.
    cargo: u32,
    // The priority that acted last.
    state: u32,
    job: u32,
    is_adult: bool,
    is_old: bool,
    has_eaten: bool,
    wants_meal: bool,
    memory: Memory,
    // What colony life has told it to do. It is all zeros while that is off.
    plan: Plan,
    totals: ColonyTotals,
    near: Surroundings,
    // Whether this is one of the rounds in which ants use their feelers. All do at once, so that a pass for the other
    // rounds can be compiled without them.
    is_feeling: bool,

    // ants/sense/bearings fills in the rest, on the ant's stride. A reflex does not have them.
    is_outside: bool,
    // Rows below the skyline.
    depth: i32,
    // Half steps from outside, and the step that leads there. Each is zero if no way is known.
    way_out: u32,
    outward: vec2i,
    // The adults in this block of cells, and the share of a step's scent that they save.
    crowd: u32,
    scent_saving: u32,
    // These are underfoot. They are read together, so that the waits for memory overlap.
    repellent: u32,
    food_scent: u32,
    has_just_stalled: bool,
    // Only foragers have this, and only while `is_feeling`.
    feeler: Feeler,
}

fn sense(ant: Ant, plan: Plan, ours: ColonyTotals, may_feel: bool) -> Senses {
    var senses = Senses();
    senses.id = ant.id;
    senses.cell = ant.cell;
    senses.cargo = ant.cargo;
    senses.state = ant.state;
    senses.is_adult = is_adult(ant);
    senses.is_old = ant.is_old;
    senses.has_eaten = ant.has_eaten;
    senses.wants_meal = plan.wants_crumb && is_adult(ant);
    senses.memory = ant.memory;
    senses.plan = plan;
    senses.totals = ours;
    senses.way_out = ant.way_out;
    senses.is_feeling = may_feel && now.senses >= SENSE_RANGE_FEELERS;
    if is_life_on() {
        senses.job = select(plan.job, JOB_SCOUT, senses.wants_meal);
    } else {
        senses.job = job_for(job_leaning(ant.id), ONE - settings.ants_digger_share);
    }
    senses.near = look_around(ant.cell, !is_inert(ant));
    senses.near.food = select(0u, senses.near.food, slow_path(senses.near.food != 0u));
    return senses;
}

fn home_within_reach(near: Surroundings) -> u32 {
    return near.home & (near.touchable | MY_CELL);
}

// Whether the cargo is to be dumped outside: soil, or anything at all when home is shut.
fn is_hauling(ant: Senses) -> bool {
    return is_soil(kind_of(ant.cargo)) || ant.memory.is_shut_out;
}

// Diggers dig, and so does any ant that has found home covered over.
fn is_on_digging_duty(ant: Senses) -> bool {
    return ant.job == JOB_DIGGER || ant.memory.is_shut_out;
}

// Whether it is looking for somewhere to dig from outside the nest, with no home or entrance to go by.
fn is_homeless_digger(ant: Senses) -> bool {
    return can_dig() && is_on_digging_duty(ant) && ant.memory.origin == ORIGIN_NONE && !is_giving_up_digging(ant.memory)
        && (ant.is_outside || ant.memory.is_shut_out);
}
