// Sizing the dispatches and the draw that go over the pool. Only one invocation may do it.
#import shared/ledger

@bound var<storage, read_write> launches: array<u32>;

fn groups_for(slots: u32) -> u32 {
    let per_column = ANT_GROUP * grid.ant_group_rows;
    return (slots + per_column - 1u) / per_column;
}

fn use_slots(slots: u32) {
    atomicStore(&totals[TOTAL_SLOTS], slots);
    launches[LAUNCH_ANTS] = groups_for(slots);
    launches[LAUNCH_DRAW_ANTS + 1u] = slots;
}
