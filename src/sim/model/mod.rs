//! Ants and creatures as the library shows them, and the names of their states. Nothing here knows of the GPU.

pub(super) mod ant;
pub(super) mod creature;
pub(super) mod priorities;
