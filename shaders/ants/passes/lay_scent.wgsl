// What any ant leaves behind: its marks, and its place in the count of the crowd.
//
// Marks are order-free maxima. Ants that share a cell measure the same way out, so they all leave the same value.
#import storage/read_ants
#import ants/nest/marks
#import storage/write_scent

@bound var<storage, read_write> crowds: array<atomic<u32>>;

// Each cell that a mark bleeds across costs as much as this many steps, so a trail is strongest along its middle.
const BLEED_COST = 3u;

var<private> me: Ant;
var<private> life: Life;

fn take_up(slot: u32) {
    me = load_ant(slot);
    life = load_life(slot);
    join_colony(me.colony);
}

fn leave_marks() {
    let cell = cell_of(me) - last_step_of(me);
    if WORLD_VIEW == VIEW_SIDE && me.way_out != 0u {
        set_way_out(cell, me.way_out);
    }
    if settings.scent_enabled == 0u {
        return;
    }
    let bleed = vec2(me.bleed_x, me.bleed_y);
    for (var apart = 0u; apart <= me.bleed_reach && me.store > 0u; apart++) {
        lay_scent(me.scent, cell + bleed * i32(apart), saturating_sub(me.store, apart * BLEED_COST * step_cost(bleed)));
    }
    if is_life_on() {
        let spent = ((now.tick - 1u) % SLOW_TICK_PERIOD) * CUE_LOSS + now.round * ONE / 4u;
        lay_scent(SCENT_BROOD, cell, saturating_sub(life.brood_cue * ONE, spent));
        lay_scent(SCENT_STORE, cell, saturating_sub(life.store_cue * ONE, spent) * u32(WORLD_VIEW == VIEW_SIDE));
    }
}

fn leave_traces() {
    if now.is_counting_crowds != 0u && is_adult(me) {
        atomicAdd(&crowds[crowd_index(cell_of(me))], 1u);
    }
    if me.is_marking != 0u {
        leave_marks();
    }
}
