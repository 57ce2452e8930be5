// Counts the matter and the ants that are really there, for the statistics and to check the ledger.
#import storage/read_ants
#import storage/read_cells

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read_write> census: array<atomic<u32>>;

// One invocation for each 32 rows of a strip.
@compute @workgroup_size(64)
fn count_cells(@builtin(global_invocation_id) id: vec3u) {
    let strip = id.x + 1u;
    if strip + 1u >= grid.strips {
        return;
    }
    // Neighbouring rows are mostly alike, so each run of them is counted once, and a count is held back until the kind
    // changes.
    var counting = EDGE;
    var count = 0u;
    let top = 32 * i32(id.y);
    for (var starts = changing_rows(strip, top); starts != 0u; starts &= starts - 1u) {
        let first = firstTrailingBit(starts);
        let rows = countTrailingZeros(starts & (starts - 1u)) - first;
        let row = strip_row(strip, top + i32(first));
        var left = ~air_cells(row) & WHOLE_STRIP;
        while left != 0u {
            let kind = kind_of(byte_at(row, firstTrailingBit(left)));
            if kind != counting {
                atomicAdd(&census[CENSUS_CELLS + counting], count);
                counting = kind;
                count = 0u;
            }
            count += rows * countOneBits(left & cells_of(row, kind));
            left &= ~cells_of(row, kind);
        }
    }
    atomicAdd(&census[CENSUS_CELLS + counting], count);
}

// Unless its priority has a task of its own, carrying a crumb is foraging and carrying soil is digging.
fn task_of(ant: Ant) -> u32 {
    let by_cargo = select(select(TASK_DIG, TASK_FORAGE, is_food(kind_of(ant.cargo))), TASK_IDLE, ant.cargo == AIR);
    return select(task_of_state(ant.state), by_cargo, task_of_state(ant.state) == TASK_IDLE);
}

@compute @workgroup_size(ANT_GROUP)
fn count_ants(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    if ant.cargo != AIR {
        atomicAdd(&census[CENSUS_CARRIED + kind_of(ant.cargo)], 1u);
    }
    let heads = CENSUS_COLONIES + ant.colony * HEADS_WORDS;
    atomicAdd(&census[heads + select(HEADS_PHASES + ant.phase, HEADS_TASKS + task_of(ant), is_adult(ant))], 1u);
    if is_adult(ant) && ant.caste != CASTE_WORKER {
        atomicAdd(&census[heads + HEADS_CASTES + ant.caste], 1u);
    }
    if ant.burden != 0u {
        atomicAdd(&census[heads + HEADS_PHASES + ant.burden], 1u);
    }
}
