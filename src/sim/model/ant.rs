//! An ant as the library shows it, and the names of its castes, phases, jobs and needs.

use super::priorities::State;
use crate::config::{Colony, Material, named_enum};

named_enum!(
    pub Caste { Worker = "worker", Soldier = "soldier", Queen = "queen" }
);
named_enum!(
    /// What a slot of the pool holds. One that is gone keeps its slot only until it has put its cargo down.
    pub Phase { Adult = "adult", Egg = "egg", Larva = "larva", Pupa = "pupa", Dead = "dead", Gone = "gone" }
);

impl Phase {
    /// An egg, a larva or a pupa.
    pub fn is_brood(self) -> bool {
        matches!(self, Self::Egg | Self::Larva | Self::Pupa)
    }
}

named_enum!(
    /// The work that an ant turns to when nothing else presses.
    pub Job { Scout = "scout", Recruit = "recruit", Digger = "digger", Rover = "rover", Nurse = "nurse" }
);
named_enum!(
    /// In the order in which they are seen to.
    pub Need { Hunger = "hunger", Thirst = "thirst", Energy = "energy", Company = "company" }
);

impl Need {
    /// What meets it.
    pub fn want(self) -> &'static str {
        ["food", "water", "energy", "company"][self as usize]
    }
}

named_enum!(
    /// How an ant steers on its errand. With `Work` it gets on with its job instead.
    pub Lead {
        Work = "work", Stay = "stay", Goal = "goal", Away = "away", Out = "out", Home = "home", Inward = "inward",
        Nursery = "nursery", Store = "store", Alarm = "alarm", Stow = "stow", Settle = "settle"
    }
);

/// The most that a need or a wound can be.
pub(crate) const UTMOST: u32 = u16::MAX as u32;

/// An adult, brood or a corpse, as read back.
#[derive(Debug, Clone, Copy)]
pub struct Ant {
    /// Never reused, and the same from the egg on.
    pub id: u32,
    /// Where it is: x, then y.
    pub cell: [u32; 2],
    /// The priority that acted last.
    pub state: State,
    /// The grain in its jaws.
    pub cargo: Option<&'static Material>,
    /// Whose it is.
    pub colony: Colony,
    /// What it is, or will be.
    pub caste: Caste,
    /// How far through life it is.
    pub phase: Phase,
    /// The brood or the corpse in its jaws.
    pub burden: Option<Phase>,
    /// `None` until colony life has looked at it.
    pub life: Option<Life>,
}

/// What colony life adds to an ant.
#[derive(Debug, Clone, Copy)]
pub struct Life {
    /// Ticks in its present phase.
    pub age: u32,
    /// In the second half of its life.
    pub is_old: bool,
    /// The work that it has taken up.
    pub job: Job,
    /// How it is steering toward its errand.
    pub lead: Lead,
    /// From 1 down to 0, at which it dies.
    pub health: f32,
    /// Whether it acts on a need that will not wait, even for danger.
    pub is_critical: bool,
    /// Whether a queen has a place to lay.
    pub is_settled: bool,
    /// Whether a corpse has been carried out.
    pub is_laid_to_rest: bool,
    pub(crate) lacks: [f32; 4],
    pub(crate) pressing: u32,
}

impl Life {
    /// From 0 when the need is met to 1 at its worst.
    pub fn lack(&self, need: Need) -> f32 {
        self.lacks[need as usize]
    }

    /// Whether it wants that seen to.
    pub fn is_pressing(&self, need: Need) -> bool {
        self.pressing >> need as u32 & 1 != 0
    }
}
