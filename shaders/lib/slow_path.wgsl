// Marks what few ants come to in any one tick, so that ants/passes/think_fast can leave it out. It changes no result.

// It is set once, at the start, and so is a constant to the compiler.
var<private> is_glancing: bool;
var<private> is_deferred: bool;

fn slow_path(condition: bool) -> bool {
    is_deferred |= is_glancing && condition;
    return !is_glancing && condition;
}

// For a value that is nearly always zero.
fn seldom(value: u32) -> u32 {
    return select(0u, value, slow_path(value != 0u));
}
