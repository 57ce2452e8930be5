//! The list of an ant's priorities. The stacks in the shaders, and the names in the inspector, the CSV and saves, all
//! come from it. docs/architecture.md says how to add one.

use crate::config::{Provision, Rgb, named_enum};

named_enum!(
    /// States, grouped by what they are for. Carrying a crumb is foraging, and carrying soil is digging.
    pub Task { Forage = "forage", Dig = "dig", Nurse = "nurse", Defend = "defend", Needs = "needs", Idle = "idle" }
);

/// When a priority is asked, which also says where its shader is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asked {
    /// In every round, before the ant has taken its bearings. It is in shaders/ants/priorities.
    Reflex,
    /// Whenever the ant is due to take a step. It is in the same folder.
    Stride,
    /// At each slow tick of colony life, to set an errand. It is in shaders/colony/priorities.
    Errand,
}

pub(crate) struct Priority {
    pub asked: &'static [Asked],
    /// What the statistics count it as. With `Idle`, that goes by the ant's cargo.
    pub task: Task,
    /// Of an ant that is coloured by its state.
    pub colour: Rgb,
    /// What the inspector says that the ant is doing, unless it knows more.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the inspector reads it"))]
    pub activity: &'static str,
}

macro_rules! priorities {
    ($($state:ident = $name:literal, $($asked:ident)&+, $task:ident, $colour:expr, $activity:literal;)+) => {
        named_enum!(
            /// The priority that acted, in the order of the stack.
            pub State { $($state = $name),+ }
        );

        const PRIORITIES: &[Priority] = &[$(
            Priority { asked: &[$(Asked::$asked),+], task: Task::$task, colour: Rgb($colour), activity: $activity }
        ),+];
    };
}

// The first that applies acts. Reflexes come first, and those that are only errands stand together.
priorities! {
    Fall = "fall", Reflex, Idle, [255, 255, 255], "Falling, or struggling free";
    Fight = "fight", Errand, Defend, [255, 0, 110], "Charging";
    Flee = "flee", Errand, Defend, [255, 170, 200], "Running from danger";
    Eat = "eat", Errand, Needs, [120, 200, 40], "Going to the store to eat";
    Drink = "drink", Errand, Needs, [130, 210, 255], "Looking for a drink";
    Rest = "rest", Errand, Needs, [90, 70, 160], "Looking for a place to sleep";
    Mingle = "mingle", Errand, Needs, [200, 150, 255], "Looking for company";
    Breed = "breed", Errand, Nurse, [150, 20, 130], "Looking for a nursery";
    Nurse = "nurse", Errand, Nurse, [255, 225, 170], "Going to the nursery";
    Bury = "bury", Errand, Nurse, [125, 125, 125], "Picking up a dead nestmate";
    Deposit = "deposit", Stride, Idle, [250, 230, 60], "Putting her load down";
    Navigate = "navigate", Stride & Errand, Idle, [20, 110, 230], "Taking a crumb to the store";
    Shelter = "shelter", Stride, Needs, [20, 60, 90], "Sheltering";
    Forage = "forage", Stride, Forage, [0, 200, 170], "On her way to food";
    Dig = "dig", Stride, Dig, [225, 60, 20], "Digging, or going to dig";
    Wander = "wander", Stride, Idle, [24, 20, 20], "Exploring";
}

impl State {
    pub(crate) fn priority(self) -> &'static Priority {
        &PRIORITIES[self as usize]
    }

    /// Whether it can act only with colony life.
    pub fn needs_life(self) -> bool {
        self.priority().asked == [Asked::Errand]
    }

    /// Those that can act in a world.
    pub fn possible(provision: Provision) -> impl Iterator<Item = Self> {
        let is_possible = move |state: &Self| {
            (provision.has_life || !state.needs_life()) && (provision.has_sky || *state != Self::Shelter)
        };
        Self::ALL.iter().copied().filter(is_possible)
    }
}

// The inspector shows the list as the order in which priorities are asked, so the shaders must be able to keep to it.
const _: () = {
    let (mut index, mut errands_began, mut errands_ended, mut reflexes_ended) = (0, false, false, false);
    while index < PRIORITIES.len() {
        let (is_reflex, is_errand) =
            (matches!(PRIORITIES[index].asked, [Asked::Reflex]), matches!(PRIORITIES[index].asked, [Asked::Errand]));
        assert!(!(is_reflex && reflexes_ended), "reflexes must come first in the list of priorities");
        assert!(!(is_errand && errands_ended), "errands must stand together in the list of priorities");
        reflexes_ended |= !is_reflex;
        errands_ended |= errands_began && !is_errand;
        errands_began |= is_errand;
        index += 1;
    }
    assert!(State::Wander as usize + 1 == PRIORITIES.len(), "`Wander` always applies, so it must be the last priority");
};
