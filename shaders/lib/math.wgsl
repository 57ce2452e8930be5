// Subtraction that stops at zero.

fn saturating_sub(value: u32, loss: u32) -> u32 {
    return max(value, loss) - loss;
}
