// The ants that ants/passes/think_fast has left. Where that pass does not run, the list stays empty and all are visited.

@bound var<storage, read> deferred: array<u32>;

fn has_glanced() -> bool {
    return deferred[DEFERRED_COUNT] > 0u;
}

// Past the last, it is beyond any slot.
fn slot_to_visit(index: u32) -> u32 {
    let listed = select(~0u, deferred[DEFERRED_WORDS + min(index, deferred[DEFERRED_COUNT])], index < deferred[DEFERRED_COUNT]);
    return select(index, listed, has_glanced());
}
