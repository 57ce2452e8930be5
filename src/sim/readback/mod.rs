//! Reads a running world back from the GPU: its statistics, its map, its ants and whole snapshots.

mod decode_stats;
mod requests;
pub(super) mod stats;
