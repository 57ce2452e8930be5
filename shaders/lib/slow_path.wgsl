// Marks the branches that few ants take in any one tick, so that ants/passes/think_fast can be compiled without them.
// An ant that reaches one there is done again in the full pass. Marking a branch therefore changes speed, and never a result.

// An entry point sets this once, at its start, so the compiler sees a constant.
var<private> is_fast_path: bool;
var<private> needs_slow_path: bool;

// Wrap the condition of a rare branch in this.
fn slow_path(condition: bool) -> bool {
    needs_slow_path |= is_fast_path && condition;
    return !is_fast_path && condition;
}
