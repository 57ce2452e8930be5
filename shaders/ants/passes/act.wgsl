// Carries out what each ant decided in ants/passes/think: it lays its scent, and lifts, drops, delivers or eats a
// grain.
//
// Cells that are stored together are changed only by the one ant whose claim on them has won.
#import ants/memory
#import ants/nest/outline
#import ants/passes/deferred
#import ants/trail
#import storage/write_ants
#import storage/write_cells

@bound var<storage, read_write> claims: array<atomic<u32>>;

// The winner clears the claim for the next round. A loser sees the winner's claim or none, and never its own.
fn wins_claim(ant: Ant) -> bool {
    let won = atomicLoad(&claims[claim_index(ant)]) == claim_of(ant.id);
    if won {
        atomicStore(&claims[claim_index(ant)], 0u);
    }
    return won;
}

fn start_trail(ant: ptr<function, Ant>, scent: u32) {
    ant.memory.scent = scent;
    ant.memory.scent_left = full_scent() - ONE;
}

fn use_up_cargo(ant: ptr<function, Ant>, tally: ptr<function, Tally>) {
    add_to_tally(tally, TOTAL_REMOVED + 2u * kind_of(ant.cargo));
    ant.cargo = AIR;
}

fn count_delivery(ant: ptr<function, Ant>, tally: ptr<function, Tally>) {
    if !ant.memory.is_delivered {
        add_to_tally(tally, colony_total(COLONY_DELIVERED));
    }
    ant.memory.is_delivered = true;
}

fn count_meal(ant: ptr<function, Ant>, tally: ptr<function, Tally>) {
    ant.has_eaten = true;
    add_to_tally(tally, colony_total(COLONY_EATEN));
}

fn put_down(ant: ptr<function, Ant>, tally: ptr<function, Tally>, plan: Plan) {
    let is_crumb = is_food(kind_of(ant.cargo));
    let is_stowed = is_life_on() && is_crumb && plan.lead == LEAD_STOW;
    if is_stowed {
        count_delivery(ant, tally);
    }
    ant.memory.timer = select(0u, SULK_STRIDES, is_crumb && !is_stowed);
    ant.cargo = AIR;
    if is_vacant(*ant) {
        atomicAdd(&totals[TOTAL_VACATED], 1u);
    }
}

// A hungry ant eats a crumb on the spot. Any other takes the grain in its jaws, and starts a trail to where it lay.
fn pick_up(ant: ptr<function, Ant>, tally: ptr<function, Tally>, plan: Plan, grain: u32, cell: vec2i) {
    if is_life_on() && plan.wants_crumb && is_food(kind_of(grain)) {
        add_to_tally(tally, TOTAL_REMOVED + 2u * kind_of(grain));
        count_meal(ant, tally);
        return;
    }
    ant.cargo = grain;
    if IS_SIDE_VIEW && is_soil(kind_of(grain)) {
        add_to_tally(tally, colony_total(COLONY_DUG));
        mark_outline(cell, ant.outline);
        if ant.memory.calls_diggers {
            start_trail(ant, SCENT_DIG);
        }
        // Even the faintest mark says whose nest this is.
        lay_scent(SCENT_DIG, cell, max(full_scent() * settings.scent_enabled * u32(ant.memory.calls_diggers), u32(HAS_RIVALS)));
    } else {
        start_trail(ant, SCENT_FOOD);
        ant.memory.timer = LOST_STRIDES;
    }
}

// Takes from a cell, draws from a feeder, drops the cargo or makes a home.
fn act_on_cell(ant: ptr<function, Ant>, tally: ptr<function, Tally>, plan: Plan) {
    let cell = ant.cell + ant.memory.reach;
    let found = byte_in(cell);
    let makes_home = HAS_LIFE && ant.action == ACTION_MAKE_HOME;
    var grain = select(select(found, ant.cargo, ant.action == ACTION_DROP), HOME_KIND + KIND_COUNT * colony, makes_home);
    if ant.action == ACTION_DRAW {
        grain = yield_of(kind_of(found)) + KIND_COUNT * below(tick_hash(ant.id, 0u), 4u);
    } else {
        toggle_cell(cell, grain);
    }
    if ant.action == ACTION_DRAW || makes_home {
        add_to_tally(tally, TOTAL_MADE + 2u * kind_of(grain));
    }
    if ant.action == ACTION_DROP {
        put_down(ant, tally, plan);
    } else if !makes_home {
        ant.memory.timer *= u32(ant.cargo != AIR);
        pick_up(ant, tally, plan, grain | MOVES, cell);
    }
}

fn act(slot: u32, loaded: Ant, plan: Plan) {
    var ant = loaded;
    var tally = Tally();
    var pantry_change = 0;
    if ant.action == ACTION_DELIVER {
        count_delivery(&ant, &tally);
        if !is_life_on() || !plan.keeps_crumb {
            use_up_cargo(&ant, &tally);
            pantry_change = i32(is_life_on());
        }
    } else if HAS_LIFE && (ant.action == ACTION_DINE || ant.action == ACTION_EAT_CARGO) {
        pantry_change = -i32(ant.action == ACTION_DINE);
        if ant.action == ACTION_EAT_CARGO {
            use_up_cargo(&ant, &tally);
        }
        count_meal(&ant, &tally);
    } else {
        act_on_cell(&ant, &tally, plan);
    }
    ant.memory = forget_stalls(ant.memory);
    store_ant(slot, ant);
    commit_tally(tally);
    if HAS_LIFE && pantry_change != 0 {
        atomicAdd(&totals[colony_total(COLONY_PANTRY)], u32(pantry_change));
    }
}

// In a large population every ant lays its scent here, and `main` visits only those that were deferred.
@compute @workgroup_size(ANT_GROUP)
fn trails(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < atomicLoad(&totals[TOTAL_SLOTS]) {
        let ant = load_ant(slot);
        set_colony(ant.colony);
        leave_trail(ant, load_life(slot));
    }
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = slot_to_visit(ant_slot(group, lane));
    let has_left_trail = has_fast_path_run();
    if slot >= atomicLoad(&totals[TOTAL_SLOTS]) {
        return;
    }
    let ant = load_ant(slot);
    let life = load_life(slot);
    set_colony(ant.colony);
    if !has_left_trail {
        leave_trail(ant, life);
    }
    if ant.action != ACTION_NONE && (ant.action < ACTION_TAKE || wins_claim(ant)) {
        act(slot, ant, life.plan);
    }
}
