//! Where the arguments of each indirect dispatch and draw lie in the `launches` buffer.

/// Word offsets in `launches`, which holds indirect arguments: three dimensions, then the number of jobs.
pub struct Launch;

impl Launch {
    pub const WORDS: u32 = 4;
    pub const COUNT: u32 = 3;
    /// Each of these four is a pair of dispatches that take turns, so that one can be zeroed while the other is counted.
    pub const SAND: u32 = 0;
    pub const SETTLE: u32 = 2 * Self::WORDS;
    pub const SOAK: u32 = 4 * Self::WORDS;
    pub const LEVEL: u32 = 6 * Self::WORDS;
    pub const ANTS: u32 = 8 * Self::WORDS;
    /// It covers the same slots as `ANTS` if any is vacant, and otherwise none.
    pub const COMPACT: u32 = 9 * Self::WORDS;
    /// The arguments of a draw: the number of corners, and then of ants.
    pub const DRAW_ANTS: u32 = 10 * Self::WORDS;
    pub const CREATURES: u32 = 11 * Self::WORDS;
    pub const DRAW_CREATURES: u32 = 12 * Self::WORDS;
}
