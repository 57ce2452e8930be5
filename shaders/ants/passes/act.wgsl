// Carries out what each ant decided in ants/passes/think: leaves its marks, and lifts, drops or delivers a grain.
//
// Cells that are stored together are changed only by the one ant whose claim on them stands.
#import ants/passes/deferred
#import storage/ledger
#import lib/random
#import storage/write_ants
#import storage/write_cells
#import ants/nest/outline
#import ants/passes/lay_scent

@bound var<storage, read_write> claims: array<atomic<u32>>;

// How long an ant leaves food alone after giving up on a crumb.
const SULK_STRIDES = 2000u;

var<private> pantry_change: i32;

// The winner clears the claim for the next tick. A loser sees the winner's claim or none, and never its own.
fn wins() -> bool {
    let won = atomicLoad(&claims[claim_index(me)]) == claim_of(me);
    if won {
        atomicStore(&claims[claim_index(me)], 0u);
    }
    return won;
}

fn start_trail(scent: u32) {
    me.scent = scent;
    me.store = full_store() - ONE;
}

fn use_up_cargo() {
    note(TOTAL_REMOVED + 2u * kind_of(me.cargo));
    me.cargo = AIR;
}

fn note_delivery() {
    if me.is_delivered == 0u {
        note_for_colony(COLONY_DELIVERED);
    }
    me.is_delivered = 1u;
}

fn deliver() {
    note_delivery();
    if !is_life_on() || life.keeps_crumb == 0u {
        use_up_cargo();
        pantry_change = i32(is_life_on());
    }
}

fn note_meal() {
    me.has_eaten = 1u;
    note_for_colony(COLONY_EATEN);
}

fn put_down() {
    let is_crumb = is_food(kind_of(me.cargo));
    let is_stowed = is_life_on() && is_crumb && life.lead == LEAD_STOW;
    if is_stowed {
        note_delivery();
    }
    me.patience = select(0u, SULK_STRIDES, is_crumb && !is_stowed);
    me.cargo = AIR;
    if is_vacant(me) {
        atomicAdd(&totals[TOTAL_VACATED], 1u);
    }
}

fn pick_up(grain: u32, cell: vec2i) {
    if is_life_on() && life.wants_crumb != 0u && is_food(kind_of(grain)) {
        note(TOTAL_REMOVED + 2u * kind_of(grain));
        note_meal();
        return;
    }
    me.cargo = grain;
    if WORLD_VIEW == VIEW_SIDE && is_soil(kind_of(grain)) {
        note_for_colony(COLONY_DUG);
        outline(cell, me);
        if me.calls_diggers != 0u {
            start_trail(SCENT_DIG);
        }
        // Even the faintest mark says whose nest this is.
        lay_scent(SCENT_DIG, cell, max(full_store() * settings.scent_enabled * me.calls_diggers, u32(HAS_RIVALS)));
    } else {
        start_trail(SCENT_FOOD);
        me.patience = LOST_STRIDES;
    }
}

fn do_deed() -> bool {
    let cell = cell_of(me) + reach_of(me);
    if me.deed == DEED_DELIVER {
        deliver();
        return true;
    }
    if me.deed >= DEED_TAKE && !wins() {
        return false;
    }
    if HAS_LIFE && (me.deed == DEED_DINE || me.deed == DEED_EAT_CARGO) {
        pantry_change = -i32(me.deed == DEED_DINE);
        if me.deed == DEED_EAT_CARGO {
            use_up_cargo();
        }
        note_meal();
        return true;
    }
    let found = byte_in(cell);
    let makes_home = HAS_LIFE && me.deed == DEED_MAKE_HOME;
    var grain = select(select(found, me.cargo, me.deed == DEED_DROP), HOME_KIND + KIND_COUNT * colony, makes_home);
    if me.deed == DEED_DRAW {
        grain = yield_of(kind_of(found)) + KIND_COUNT * below(tick_hash(me.id, 0u), 4u);
    } else {
        toggle_cell(cell, grain);
    }
    if me.deed == DEED_DRAW || makes_home {
        note(TOTAL_MADE + 2u * kind_of(grain));
    }
    if me.deed == DEED_DROP {
        put_down();
    } else if !makes_home {
        me.patience *= u32(me.cargo != AIR);
        pick_up(grain | MOVES, cell);
    }
    return true;
}

// For a crowd, in which only those that ants/passes/think_fast has left can have a deed to do.
@compute @workgroup_size(ANT_GROUP)
fn traces(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < atomicLoad(&totals[TOTAL_SLOTS]) {
        take_up(slot);
        leave_traces();
    }
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = slot_to_visit(ant_slot(group, lane));
    let has_left_traces = has_glanced();
    if slot >= atomicLoad(&totals[TOTAL_SLOTS]) {
        return;
    }
    take_up(slot);
    if !has_left_traces {
        leave_traces();
    }
    if me.deed != DEED_NONE && do_deed() {
        me.stalls = 0u;
        me.roaming = 0u;
        me.strides = 0u;
        store_ant(slot, me);
        count_notes();
        if HAS_LIFE && pantry_change != 0 {
            atomicAdd(&totals[colony_total(COLONY_PANTRY)], u32(pantry_change));
        }
    }
}
