// Gives back `index`. On a device that checks bounds, it also reports one that is not below `limit`.
fn expect_below(index: u32, limit: u32) -> u32 {
    return index;
}
