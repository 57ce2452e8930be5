// Integer arithmetic that WGSL lacks.

fn saturating_sub(value: u32, loss: u32) -> u32 {
    return max(value, loss) - loss;
}

// An approximate square root: one step of Newton's method from a power of two.
fn rough_root(value: u32) -> u32 {
    let guess = 1u << ((firstLeadingBit(value) + 1u) / 2u);
    return (guess + value / guess) / 2u;
}
