// Reads the list of ants that ants/passes/think_fast has deferred. Where that pass does not run, the list stays empty
// and every ant is visited.

@bound var<storage, read> deferred: array<u32>;

fn has_fast_path_run() -> bool {
    return deferred[DEFERRED_COUNT] > 0u;
}

// Past the end of the list, it gives a number beyond any slot.
fn slot_to_visit(index: u32) -> u32 {
    let listed = select(~0u, deferred[DEFERRED_WORDS + min(index, deferred[DEFERRED_COUNT])], index < deferred[DEFERRED_COUNT]);
    return select(index, listed, has_fast_path_run());
}
