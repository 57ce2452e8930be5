//! How a world's state is laid out in GPU memory. The shaders get the same layout through `codegen`.

pub(super) mod ant_records;
pub(super) mod buffers;
pub(super) mod capacity;
pub(super) mod counters;
pub(super) mod creature_records;
pub(super) mod grid;
pub(super) mod launches;
pub(super) mod part;
pub(super) mod record;
pub(super) mod scent;
pub(super) mod uniforms;
