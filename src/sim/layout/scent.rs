//! A mark of scent as it is stored; shaders/storage/scent.wgsl describes the format.

/// The colony that laid a mark is in the bits below this.
pub const MARK_COLONY_SHIFT: u32 = 2;

/// Gives a mark's strength, in fixed point, when its scent's clock reads `clock`; and the index of its colony.
pub fn decode_mark(mark: u32, clock: u32) -> (u32, u32) {
    ((mark >> MARK_COLONY_SHIFT).saturating_sub(clock), mark % (1 << MARK_COLONY_SHIFT))
}
