//! The word offset of each counter in the small buffers. Saves hold the names of those in `totals`.
//! The shaders get the same names, with a prefix.

use super::creature_records::MOST_CREATURES;
use super::launches::Launch;
use crate::config::{Bestiary, Colony, Kind, Region};
use crate::sim::model::ant::{Caste, Phase};
use crate::sim::model::priorities::Task;

/// The most eggs that one colony can lay in a slow tick.
pub const EGG_BIDS: u32 = 16;
const KINDS: u32 = Kind::COUNT as u32;
pub const COLONIES: u32 = Colony::ALL.len() as u32;

/// Lays words out one after another, and names their offsets.
macro_rules! layout {
    ($(#[$doc:meta])* $type:ident $prefix:literal { $($(#[$field_doc:meta])* $name:ident * $words:expr,)+ }) => {
        $(#[$doc])*
        pub struct $type;

        impl $type {
            layout!(@place 0; $($(#[$field_doc])* $name * $words,)+);

            /// Each count's name and words.
            #[allow(dead_code, reason = "only the layouts that are saved need it")]
            pub const PLACES: &[(&str, std::ops::Range<u32>)] = &[$((stringify!($name), Self::$name..Self::$name + $words)),+];

            pub fn constants() -> impl Iterator<Item = (&'static str, u32)> {
                [$((concat!($prefix, "_", stringify!($name)), Self::$name),)+ (concat!($prefix, "_WORDS"), Self::WORDS)]
                    .into_iter()
            }
        }
    };
    (@place $at:expr;) => { pub const WORDS: u32 = $at; };
    (@place $at:expr; $(#[$doc:meta])* $name:ident * $words:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: u32 = $at;
        layout!(@place Self::$name + $words; $($rest)*);
    };
}

layout!(
    /// The `totals` buffer. Counters of two words are 64 bits.
    Total "TOTAL" {
        /// Slots in use, and those among them that have fallen vacant.
        SLOTS * 1,
        VACATED * 1,
        /// Slots taken in this slow tick, which follow those in use.
        ADDED * 1,
        /// The eggs among them, whose ids follow those in use.
        LAID * 1,
        /// Passengers, which are the brood and corpses being carried. Each has a slot held in reserve.
        RIDING * 1,
        NEXT_ID * 1,
        /// Cells of water or snow that the sky has given, and taken.
        RAINED * 2,
        EVAPORATED * 2,
        /// Slots of the creatures' pool that have ever been used.
        CREATURE_SLOTS * 1,
        NEXT_CREATURE * 1,
        /// Crumbs that flowers have dropped, and ants that creatures have hit.
        GROWN * 2,
        CAUGHT * 2,
        /// Moves that grains have made by themselves.
        MOVED * 2,
        /// A counter for each region.
        TRAFFIC * 2 * Region::MOST as u32,
        /// A counter for each kind.
        MADE * 2 * KINDS,
        REMOVED * 2 * KINDS,
        COLONIES * COLONIES * ColonyTotal::WORDS,
    }
);

layout!(
    /// One colony's part of `totals`.
    ColonyTotal "COLONY" {
        /// Queens and the old are among the adults.
        ADULTS * 1,
        QUEENS * 1,
        OLD * 1,
        BROOD * 1,
        /// Chambers ever begun.
        CHAMBERS * 1,
        /// Crumbs kept inside home, for want of a chamber.
        PANTRY * 1,
        /// The nest's area before any sudden loss, and how many more times it will be looked at before the colony gives up.
        USUAL_AREA * 1,
        REPAIR_LOOKS * 1,
        /// The largest that the nest has been since that loss.
        REGAINED_AREA * 1,
        DUG * 2,
        DELIVERED * 2,
        EATEN * 2,
        PLACED * 2,
        REMOVED * 2,
        LAID * 2,
        BIRTHS * 2,
        /// The starved, the killed and the drowned are among the deaths.
        DEATHS * 2,
        STARVED * 2,
        KILLED * 2,
        DROWNED * 2,
    }
);

layout!(
    /// The head of a survey. The skyline and three rows of scratch space follow it.
    SurveyHead "SURVEY" {
        NEST_AREA * 1,
        GROUND_AREA * 1,
        /// For each colony: the air that it dug, the crumbs in its chambers, and the place of a home plus one.
        AREAS * COLONIES,
        STORES * COLONIES,
        HOMES * COLONIES,
    }
);

layout!(
    /// The `census` buffer.
    Count "CENSUS" {
        /// For each kind.
        CELLS * KINDS,
        CARRIED * KINDS,
        COLONIES * COLONIES * ColonyCount::WORDS,
    }
);

layout!(
    /// One colony's part of `census`.
    ColonyCount "HEADS" {
        /// Adults at each task, adults of each caste but workers, and the rest in each phase.
        TASKS * Task::ALL.len() as u32,
        CASTES * Caste::ALL.len() as u32,
        PHASES * Phase::ALL.len() as u32,
    }
);

layout!(
    /// What `board` holds for each block of cells; shaders/colony/board.wgsl explains it.
    Board "BOARD" {
        BEGGAR * 2,
        STRAY * 2,
        PASSENGER * 2,
        NEWS * 1,
    }
);

layout!(
    /// What `board` holds before its blocks.
    BoardHead "HEAD" {
        /// For each colony, whether a queen is settled.
        QUEENS * COLONIES,
        /// Free slots, and the bids to lay an egg in one.
        ROOM * 1,
        BIDS * COLONIES * EGG_BIDS,
    }
);

layout!(
    /// What `wild` holds before its sightings; shaders/wildlife/board.wgsl explains it.
    Wild "WILD" {
        /// The dispatch of wildlife/passes/harm. Its count is the number of blows.
        LAUNCH * Launch::WORDS,
        BLOWS * 2 * MOST_CREATURES,
        COUNTS * Bestiary::MOST_SPECIES as u32,
        SHOWN * 2 * MOST_CREATURES,
        VISITS * MOST_CREATURES,
        /// A bit for each slot that blasts or dies, and then for each that fruits.
        ACTIONS * 2 * MOST_CREATURES / 32,
    }
);

layout!(
    /// What `deferred` holds before its slots; shaders/ants/passes/think_fast.wgsl explains it.
    Deferred "DEFERRED" {
        COUNT * 1,
        LAUNCH * 3,
    }
);
