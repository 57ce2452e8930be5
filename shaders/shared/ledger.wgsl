// Counts the matter that is made and removed.

@bound var<storage, read_write> totals: array<atomic<u32>>;

// Adds to a 64-bit counter. Exactly one thread sees the low word wrap, whatever their order.
fn add_to_total(counter: u32, amount: u32) {
    if atomicAdd(&totals[counter], amount) > ~amount {
        atomicAdd(&totals[counter + 1u], 1u);
    }
}

fn count_made(kind: u32, amount: u32) {
    add_to_total(TOTAL_MADE + 2u * kind, amount);
}

fn count_removed(kind: u32, amount: u32) {
    add_to_total(TOTAL_REMOVED + 2u * kind, amount);
}
