//! A plant or a creature, as the library shows it.

use crate::config::{Species, named_enum};

named_enum!(
    /// The one state machine that all creatures share. A plant is always idle.
    pub Conduct {
        Idle = "idle", Wander = "wander", Flee = "flee", Follow = "follow", Chase = "chase", Hover = "hover",
        Sit = "sit", Fuse = "fuse", Drift = "drift"
    }
);

/// A plant or a creature, as read back.
#[derive(Debug, Clone, Copy)]
pub struct Creature {
    /// Never reused.
    pub id: u32,
    /// What it is.
    pub species: &'static Species,
    /// Where it is: x, then y.
    pub cell: [u32; 2],
    /// What it is doing.
    pub conduct: Conduct,
    /// In ticks.
    pub age: u32,
    /// From 1 down to 0, at which it dies.
    pub health: f32,
    /// From 0 to 1, as it fades in and out.
    pub presence: f32,
    /// Not yet grown.
    pub is_young: bool,
    /// Going at its faster speed.
    pub is_hurrying: bool,
    /// In mid-leap.
    pub is_pouncing: bool,
    /// Of a flower: lately visited.
    pub is_pollinated: bool,
    /// Whether it is resting after a bite or a blast.
    pub is_recovering: bool,
}
