// Removes whoever is under the brush. An invocation writes only its own ant.
#import shared/ledger
#import shared/stroke
#import shared/write_ants

// A shape's spans are rows that follow one another.
fn is_under_brush(cell: vec2i) -> bool {
    let row = u32(cell.y - stroke_span(0u).y);
    return row < stroke.span_count && cell.x >= stroke_span(row).first && cell.x <= stroke_span(row).last;
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= atomicLoad(&totals[TOTAL_SLOTS]) {
        return;
    }
    var ant = load_ant(slot);
    let is_spared = roll(ant.id, stroke.serial) % CERTAIN >= stroke.fill;
    if ant.phase == PHASE_GONE || is_spared || !is_under_brush(cell_of(ant)) {
        return;
    }
    join_colony(ant.colony);
    if is_adult(ant) {
        add_to_total(colony_total(COLONY_REMOVED), 1u);
    }
    enrol(ant, -1);
    if ant.burden != 0u {
        ant.phase = ant.burden;
        enrol(ant, -1);
        atomicSub(&totals[TOTAL_RIDING], 1u);
    }
    ant.phase = PHASE_GONE;
    ant.burden = 0u;
    atomicAdd(&totals[TOTAL_VACATED], u32(is_vacant(ant)));
    store_ant(slot, ant);
}
