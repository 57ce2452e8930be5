//! The pieces of a world's state that the GPU holds.

use crate::config::{Colony, Provision, Scent, named_enum};

named_enum!(
    /// Each has the name that it has in a save. The last are the planes of `scents`, in order.
    pub(crate) Part {
        Cells = "cells", Ants = "ants", Lives = "lives", Totals = "totals", Survey = "survey", Crowds = "crowds",
        AwakeFlags = "stirred", Horizon = "horizon", Creatures = "creatures",
        Marks = "marks", Home = "home", Food = "food", Dig = "dig", Repellent = "repellent", Alarm = "alarm",
        Brood = "brood", Store = "store",
        Home2 = "home2", Food2 = "food2", Home3 = "home3", Food3 = "food3", Home4 = "home4", Food4 = "food4"
    }
);

impl Part {
    /// The buffer that holds it, if it is one whole buffer.
    pub fn buffer(self) -> &'static str {
        if self == Self::AwakeFlags { "awake_flags" } else { self.name() }
    }

    /// Its place among the planes, if it is one.
    pub const fn plane(self) -> Option<u32> {
        (self as u32).checked_sub(Self::Marks as u32)
    }

    /// The scent that it holds, if it is a plane of scent.
    pub fn scent(self) -> Option<Scent> {
        Scent::ALL
            .iter()
            .copied()
            .find(|&scent| Colony::ALL.iter().any(|&colony| Self::of_scent(scent, colony) == self))
    }

    /// Each colony has its own trails, and all share the rest.
    pub fn of_scent(scent: Scent, colony: Colony) -> Self {
        let first = match (scent, colony.index()) {
            (Scent::Home | Scent::Food, rival @ 1..) => Self::Home2 as usize + 2 * (rival - 1),
            _ => Self::Home as usize,
        };
        Self::ALL[first + scent as usize]
    }
}

pub(crate) fn planes_for(provision: Provision) -> u32 {
    let last_shared = if provision.has_life { Part::Store } else { Part::Repellent };
    (Part::of_scent(Scent::Food, provision.last_colony) as u32).max(last_shared as u32) + 1 - Part::Marks as u32
}
