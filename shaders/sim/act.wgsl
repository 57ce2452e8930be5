// Carries out what each ant decided in sim/think: leaves its marks, and lifts, drops or delivers a grain.
//
// Marks are order-free maxima. A texel of cells is changed only by the one ant whose claim on it stands.
// Ants that share a cell measure the same way out, so they all leave the same value.
#import shared/ledger
#import shared/random
#import shared/write_ants
#import shared/write_cells
#import sim/outline

@bound var<storage, read_write> claims: array<atomic<u32>>;
@bound var<storage, read_write> crowds: array<atomic<u32>>;

// Each cell that a mark bleeds across costs as much as this many steps, so a trail is strongest along its middle.
const BLEED_COST = 3u;

// How long an ant leaves food alone after giving up on a crumb.
const SULK_STRIDES = 2000u;

var<private> me: Ant;

fn leave_marks() {
    let cell = cell_of(me) - last_step_of(me);
    if me.way_out != 0u {
        atomicAnd(&nest[marks_index(cell)], ~WAY_OUT_BITS);
        atomicOr(&nest[marks_index(cell)], me.way_out);
    }
    if settings.scent_enabled == 0u {
        return;
    }
    let bleed = vec2(me.bleed_x, me.bleed_y);
    for (var apart = 0u; apart <= me.bleed_reach; apart++) {
        lay_scent(me.scent, cell + bleed * i32(apart), minus(me.store, apart * BLEED_COST * step_cost(bleed)));
    }
}

// Air is zero, so the same flip lifts a grain out of its cell and puts one into air.
fn flip(cell: vec2i, byte: u32) {
    let strip = strip_of(cell.x);
    store_strip(strip, cell.y, load_strip(strip, cell.y) ^ strip_filled(byte, 1u << column_in_strip(cell.x)));
    stir(strip, cell.y, cell.y);
}

// The winner clears the claim for the next tick. A loser sees the winner's claim or none, and never its own.
fn wins(cell: vec2i) -> bool {
    let won = atomicLoad(&claims[claim_index(cell)]) == claim_of(me);
    if won {
        atomicStore(&claims[claim_index(cell)], 0u);
    }
    return won;
}

fn start_trail(scent: u32) {
    me.scent = scent;
    me.store = full_store() - ONE;
}

fn do_deed() -> bool {
    let cell = cell_of(me) + reach_of(me);
    if me.deed == DEED_DELIVER {
        count_removed(kind_of(me.cargo), 1u);
        add_to_total(TOTAL_DELIVERED, 1u);
        me.cargo = AIR;
        return true;
    }
    let found = byte_in(cell);
    if me.deed == DEED_DRAW {
        me.cargo = yield_of(kind_of(found)) + KIND_COUNT * below(roll(me.id, 0u), 4u);
        count_made(kind_of(me.cargo), 1u);
    } else {
        if !wins(cell) {
            return false;
        }
        me.patience = select(0u, SULK_STRIDES, me.deed == DEED_DROP && is_food(kind_of(me.cargo)));
        flip(cell, select(found, me.cargo, me.deed == DEED_DROP));
        me.cargo = select(found | MOVES, AIR, me.deed == DEED_DROP);
    }
    if WORLD_VIEW == VIEW_SIDE && is_soil(kind_of(me.cargo)) {
        add_to_total(TOTAL_DUG, 1u);
        outline(cell, me);
        if me.calls_diggers != 0u {
            start_trail(SCENT_DIG);
            lay_scent(SCENT_DIG, cell, full_store() * settings.scent_enabled);
        }
    } else if me.cargo != AIR {
        start_trail(SCENT_FOOD);
        me.patience = LOST_STRIDES;
    }
    return true;
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= atomicLoad(&totals[TOTAL_ANTS]) {
        return;
    }
    me = load_ant(slot);
    if now.is_counting_crowds != 0u {
        atomicAdd(&crowds[crowd_index(cell_of(me))], 1u);
    }
    if me.is_marking != 0u {
        leave_marks();
    }
    if me.deed != DEED_NONE && do_deed() {
        me.stalls = 0u;
        me.roaming = 0u;
        me.strides = 0u;
        store_ant(slot, me);
    }
}
