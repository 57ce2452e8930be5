// Takes an ant, and any brood that it carries, out of the world. It still puts its cargo down.
#import storage/ledger
#import storage/write_ants

fn remove_ant(slot: u32, victim: Ant) {
    var ant = victim;
    set_colony(ant.colony);
    if is_adult(ant) {
        add_to_total(colony_total(COLONY_REMOVED), 1u);
    }
    count_ant(ant, -1);
    if ant.burden != 0u {
        ant.phase = ant.burden;
        count_ant(ant, -1);
        atomicSub(&totals[TOTAL_RIDING], 1u);
    }
    ant.phase = PHASE_GONE;
    ant.burden = 0u;
    atomicAdd(&totals[TOTAL_VACATED], u32(is_vacant(ant)));
    store_ant(slot, ant);
}
