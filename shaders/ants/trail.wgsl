// What an ant leaves in the cell that it has stepped from: its scent, and its distance from the way out. It also counts
// itself into the crowd.
//
// A cell keeps its strongest scent, whatever the order. Ants that share a cell measure the same way out.
#import ants/nest/marks
#import storage/read_ants
#import storage/write_scent

@bound var<storage, read_write> crowds: array<atomic<u32>>;

fn lay_trail(ant: Ant, life: Life) {
    let cell = ant.cell - ant.step;
    if IS_SIDE_VIEW && ant.way_out != 0u {
        set_way_out(cell, ant.way_out);
    }
    if settings.scent_enabled == 0u {
        return;
    }
    for (var apart = 0u; apart <= ant.spread_reach && ant.memory.scent_left > 0u; apart++) {
        let strength = saturating_sub(ant.memory.scent_left, apart * SPREAD_COST * step_cost(ant.spread));
        lay_scent(ant.memory.scent, cell + ant.spread * i32(apart), strength);
    }
    if is_life_on() {
        let spent = ((now.tick - 1u) % SLOW_TICK_PERIOD) * CUE_LOSS + now.round * ONE / 4u;
        lay_scent(SCENT_BROOD, cell, saturating_sub(life.brood_cue * ONE, spent));
        lay_scent(SCENT_STORE, cell, saturating_sub(life.store_cue * ONE, spent) * u32(IS_SIDE_VIEW));
    }
}

fn leave_trail(ant: Ant, life: Life) {
    if now.is_counting_crowds != 0u && is_adult(ant) {
        atomicAdd(&crowds[crowd_index(ant.cell)], 1u);
    }
    if ant.is_marking {
        lay_trail(ant, life);
    }
}
