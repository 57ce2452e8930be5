//! Shared by the tests and the acceptance checks.
#![allow(dead_code, reason = "each test program uses its own part")]

pub mod archive;
pub mod dice;
pub mod farm;
pub mod kills;
pub mod life;
pub mod trials;
pub mod wild;
