// All that a priority of colony life is told about an ant, and the questions that several of them ask.
#import ants/sense/colony
#import ants/sense/place
#import ants/sense/surroundings
#import colony/neighbours

struct Situation {
    id: u32,
    cell: vec2i,
    caste: u32,
    is_queen: bool,
    is_old: bool,
    cargo: u32,
    burden: u32,
    // The priority that acted last.
    state: u32,
    heading: vec2i,
    origin: u32,
    travelled: vec2i,
    is_gnawing: bool,
    is_delivered: bool,
    life: Life,
    was_asleep: bool,
    was_evacuating: bool,
    totals: ColonyTotals,
    has_settled_queen: bool,

    near: Surroundings,
    is_inside: bool,
    // These two are of its own colony's nest.
    is_in_nest: bool,
    is_in_chamber: bool,
    is_on_floor: bool,
    is_at_home: bool,
    // The cells of water around it; whether they make a flood; and whether it, or anyone in a nursery nearby, is in
    // one.
    water: u32,
    is_flooded: bool,
    is_flood_near: bool,
    // The adults in this block of cells.
    crowd: u32,
    // It runs from 3, in the block where its queen has settled, down to 0.
    queen_nearness: u32,
    // Steps of each scent underfoot.
    brood_scent: u32,
    store_scent: u32,
    alarm: u32,
    others: Neighbours,
}

fn steps_of_scent(scent: u32, cell: vec2i) -> u32 {
    return scent_in(scent, cell) / ONE * settings.scent_enabled;
}

fn sense_situation(body: Ant, life: Life, ours: ColonyTotals) -> Situation {
    let cell = body.cell;
    var ant = Situation();
    ant.id = body.id;
    ant.cell = cell;
    ant.caste = body.caste;
    ant.is_queen = body.caste == CASTE_QUEEN;
    ant.is_old = body.is_old;
    ant.cargo = body.cargo;
    ant.burden = body.burden;
    ant.state = body.state;
    ant.heading = body.memory.heading;
    ant.origin = body.memory.origin;
    ant.travelled = body.memory.travelled;
    ant.is_gnawing = body.memory.gnawing > 0u;
    ant.is_delivered = body.memory.is_delivered;
    ant.life = life;
    ant.was_asleep = life.plan.errand == STATE_REST && life.plan.lead == LEAD_STAY;
    ant.was_evacuating = life.plan.lead == LEAD_OUT;
    ant.totals = ours;
    ant.has_settled_queen = atomicLoad(&board[HEAD_QUEENS + colony]) != 0u;

    ant.near = look_around(cell, !is_inert(body));
    let news = read_board(BOARD_NEWS, cell);
    let marks = select(0u, dig_marks_in(cell), IS_SIDE_VIEW);
    ant.is_inside = is_underground(cell);
    ant.is_in_nest = ant.is_inside && (marks & TO_DIG) != 0u && owner_of(cell) == colony;
    ant.is_in_chamber = ant.is_in_nest && (marks & IN_CHAMBER) != 0u;
    ant.is_on_floor = !IS_SIDE_VIEW || has(ant.near.solid, vec2(0, 1));
    ant.is_at_home = ant.origin == ORIGIN_HOME && steps_apart(ant.travelled) <= YARD;
    ant.water = liquid_around(ant.near);
    ant.is_flooded = countOneBits(ant.water) >= FLOOD_CELLS;
    ant.is_flood_near = ant.is_flooded || (news & HAS_FLOOD) != 0u;
    ant.crowd = crowds[crowd_index(cell)];
    ant.queen_nearness = countOneBits(news & (nearness_bits(3u) << (3u * colony)));
    ant.brood_scent = steps_of_scent(SCENT_BROOD, cell);
    ant.store_scent = select(0u, steps_of_scent(SCENT_STORE, cell), IS_SIDE_VIEW);
    ant.alarm = select(0u, steps_of_scent(SCENT_ALARM, cell), HAS_FOES);
    ant.others = find_neighbours(body, ant.near.open, news);
    return ant;
}

// Until it has a chamber, a colony makes do with any cave, or with the ground round its home.
fn is_in_cave(ant: Situation) -> bool {
    const ROOM = ROWS_ABOVE | (TOP_ROW << (2u * WINDOW));
    return ant.totals.chambers == 0u && ant.is_inside && ant.is_on_floor && (ant.near.open & ROOM) == ROOM;
}

fn is_at_camp(ant: Situation) -> bool {
    return is_in_cave(ant) || (ant.totals.chambers == 0u && ant.is_at_home && ant.near.home == 0u);
}

fn is_safe_for_brood(ant: Situation) -> bool {
    return !ant.is_flood_near && ant.others.foe.rank == 0u && ant.alarm == 0u;
}

fn food_laid_by(ours: ColonyTotals) -> u32 {
    return ours.stored + ours.pantry;
}

fn food_wanted(ours: ColonyTotals) -> u32 {
    return min(SPARE_CRUMBS + ours.adults, select(~0u, CRUMBS_IN_A_CHAMBER * ours.chambers, ours.chambers > 0u));
}

fn home_cell(ours: ColonyTotals) -> vec2i {
    return cell_at(ours.home - 1u);
}

// The offset to the water that it remembers.
fn to_water(ant: Situation) -> vec2i {
    return cell_at(ant.life.water - 1u) - ant.cell;
}

// The water, or else the damp soil, that it can drink from.
fn drinks_at_hand(ant: Situation) -> u32 {
    return select(select(0u, ant.near.damp & ant.near.touchable, ant.is_inside), ant.water, ant.water != 0u);
}

fn slow_ticks_spent_on(life: Life, errand: u32) -> u32 {
    return select(0u, life.waited, life.plan.errand == errand);
}

// A nestmate gets only what can easily be spared, and a larva or a queen gets more.
fn can_feed_beggar(ant: Situation) -> bool {
    let most_hunger = select(FEEDS_NESTMATE_UNTIL, FEEDS_DEPENDANT_UNTIL, ant.others.beggar.rank == RANK_DEPENDANT);
    let is_own_provider = !ant.is_queen || ant.life.reserves > 0u || ant.totals.adults == ant.totals.queens;
    return ant.others.beggar.rank != 0u && ant.life.hunger < most_hunger && is_own_provider;
}

fn can_lift_stray(ant: Situation) -> bool {
    return ant.caste == CASTE_WORKER && ant.cargo == AIR && ant.burden == 0u;
}

fn should_rescue_brood(ant: Situation) -> bool {
    return ant.others.stray.rank == RANK_IN_DANGER && can_lift_stray(ant);
}
