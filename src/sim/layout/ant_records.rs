//! What the GPU keeps for each ant: one record for every tick, and another with colony life.

use super::record::{Field, Packed, Record, cell_byte, choice, flag, number, pair, signed, wgsl_constant};
use super::uniforms::SLOW_TICK_PERIOD;
use crate::config::{Colony, FIXED_ONE, Kind, Materials, Scent, Settings, Size, named_enum};
use crate::sim::model::ant::{Ant, Caste, Job, Lead, Life, Need, Phase, UTMOST};
use crate::sim::model::priorities::State;

// Saves hold these three by number, so new names go at the end.
named_enum!(
    /// What an ant asks the act pass to do. To draw is to take from a feeder, and to dine is to eat from the pantry.
    /// Those from `Take` on need a claim.
    pub(crate) Action {
        None = "none", Draw = "draw", Deliver = "deliver", EatCargo = "eat_cargo", Take = "take", Drop = "drop",
        MakeHome = "make_home", Dine = "dine"
    }
);
named_enum!(
    /// The place from which an ant counts its steps.
    pub(crate) Origin { None = "none", Entrance = "entrance", Home = "home" }
);
named_enum!(
    /// What an ant offers to do as a slow tick ends.
    pub(crate) Offer { None = "none", Feed = "feed", Lift = "lift", Lay = "lay", SetDown = "set_down" }
);

/// The most ants that can eat from one colony's pantry in a tick.
pub(crate) const PANTRY_PLACES: u32 = 64;
/// The age, in ticks, at which a queen stops counting.
pub(crate) const OLDEST: u32 = (1 << 24) - 1;
/// The length of a heading.
pub(crate) const UNIT: u32 = 64;
/// A goal, or a count of steps, may lie this far from the world's corner.
pub(crate) const FAR: u32 = i16::MAX as u32;

const fn tuned(name: &str) -> u32 {
    wgsl_constant(include_str!("../../../shaders/ants/tuning.wgsl"), name)
}

const fn tuned_for_life(name: &str) -> u32 {
    wgsl_constant(include_str!("../../../shaders/colony/tuning.wgsl"), name)
}

const fn larger(first: u32, second: u32) -> u32 {
    if first > second { first } else { second }
}

/// What a priority may change.
const fn memory(field: Field) -> Field {
    field.within("memory")
}

const MOST_ROAMING: u32 = larger(tuned("MOST_STALLS") * tuned("LONGEST_ROAM"), tuned("STRIDES_TO_STOW"));
const LONGEST_TIMER: u32 = larger(
    larger(tuned("LOST_STRIDES"), tuned("SULK_STRIDES")),
    larger(tuned("STRIDES_TO_GET_NEARER"), tuned("STRIDES_TO_STOW")),
);
const LONGEST_HAUL: u32 =
    larger(HAUL_TO_MOUND, tuned("DEEPEST_CRATER") + tuned("CLEAR_OF_THE_RIM") + HAUL_TO_MOUND / 4);
const HAUL_TO_MOUND: u32 =
    tuned("CLEAR_OF_THE_DOOR") + (tuned("MOUND_SPREAD") * tuned("LARGEST_MOUND") + tuned("SMALLEST_MOUND")).isqrt();
const LONGEST_WAY_OUT: u32 = u16::MAX as u32;

/// The three paragraphs are a `vec4u` each: what changes at every step, what often does, and what seldom does.
pub(crate) const ANT: Record = Record::new(
    "Ant",
    &[
        pair("cell", Size::MOST).saved_as(""),
        // The running sum of its steps since it was at its origin.
        memory(pair("travelled", FAR)),
        memory(pair("heading", UNIT)),
        // Its move in this round.
        pair("step", 1),
        // The step of its last stride, or zero if it has stood still or fallen since.
        memory(pair("last_stride", 1).saved_as("trod")),
        // Whether it marks the cell that it leaves, and which way and how far the scent spreads from there.
        pair("spread", 1).saved_as("bleed"),
        number("spread_reach", 2).saved_as("bleed_reach"),
        flag("is_marking"),
        // Whether it is already working its way up through something.
        memory(flag("is_burrowing")),
        memory(number("scent_left", larger(Settings::MOST_SCENT, tuned("FULL_ALARM")) * FIXED_ONE).saved_as("store")),
        // Strides since it was at its landmark.
        memory(number("strides", tuned("STRIDES_TO_STALL"))),
        // Strides left of a straight dash across a bend in a trail.
        memory(number("shortcut", Settings::LONGEST_FEELER)),
        //
        number("way_out", LONGEST_WAY_OUT),
        // The low byte of where it was when it last made progress.
        memory(pair("landmark", i8::MAX as u32)),
        choice("state", State::NAMES),
        // Strides for which it ignores scent and memory, to get unstuck.
        memory(number("roaming", MOST_ROAMING)),
        // Strides until a carrier gives up looking for home or the way out, or until an ant will take food again.
        memory(number("timer", LONGEST_TIMER).saved_as("patience")),
        memory(number("stalls", tuned("MOST_STALLS"))),
        // The scent that it lays.
        memory(choice("scent", Scent::NAMES)),
        number("colony", Colony::ALL.len() as u32 - 1),
        // Steps still to carry soil over open ground.
        memory(number("haul", LONGEST_HAUL)),
        // An eighth of the shortest way out on this trip.
        memory(number("nearest_exit", LONGEST_WAY_OUT / 8)),
        // How long it has wanted to dig with no sign of any digging.
        memory(number("fruitless", tuned("MOST_FRUITLESS"))),
        choice("phase", Phase::NAMES),
        cell_byte("cargo"),
        // Strides spent on the grain that it is loosening.
        memory(number("gnawing", tuned("MOST_GNAW_STRIDES"))),
        memory(number("origin", Origin::ALL.len() as u32 - 1)),
        choice("caste", Caste::NAMES),
        // The phase of the brood or the corpse that it carries, or zero.
        choice("burden", Phase::NAMES),
        number("action", Action::ALL.len() as u32 - 1).saved_as("deed"),
        // The neighbour that it works on.
        memory(pair("reach", 1)),
        memory(flag("knows_food")),
        flag("is_old"),
        //
        number("id", u32::MAX),
        // Where it last found food.
        memory(pair("food", Size::MOST)),
        // Whether its crumb has already been counted as delivered.
        memory(flag("is_delivered")),
        // Whether it has eaten a crumb since the last slow tick.
        flag("has_eaten"),
        memory(flag("hauls_right")),
        // What to mark on lifting a grain: two packed tips, and a chamber's half width, which is negative for leftward.
        number("next_tip", u16::MAX as u32).within("outline"),
        number("side_tip", u16::MAX as u32).within("outline"),
        signed("chamber", tuned("MOST_CHAMBER_HALF_WIDTH")).within("outline"),
        // Whether to call other diggers to the grain that it lifts.
        memory(flag("calls_diggers")),
        // Whether it will look for its next grain along the walls, ignoring scent.
        memory(flag("explores")),
        // Whether it has found that the way out leads nowhere.
        memory(flag("is_shut_in")),
        // Whether its entrance is not right under home, because home is wide or digging there came to nothing.
        memory(flag("digs_elsewhere")),
        // Whether it has found home covered over.
        memory(flag("is_shut_out")),
        memory(number("pantry_place", PANTRY_PLACES - 1)),
    ],
);

/// What the ant's brain is told between slow ticks.
const fn plan(field: Field) -> Field {
    field.within("plan")
}

const MOST_FRIGHT: u32 = larger(tuned_for_life("SLOW_TICKS_OF_FRIGHT"), tuned_for_life("SLOW_TICKS_TO_EVACUATE"));

// These are packed by hand, in shaders/colony/passenger.wgsl.
const _: () = assert!(
    larger(Settings::LONGEST_BROOD_TIME / 2, tuned_for_life("TICKS_TO_DECAY")) / SLOW_TICK_PERIOD < 1 << 12
        && Caste::ALL.len() <= 1 << 2
        && Phase::ALL.len() <= 1 << 3,
    "the age, the caste or the phase of a passenger does not fit its bits"
);

/// All zeros is an ant that colony life has not yet looked at. The fields that every tick reads come first, so that they
/// share a `vec4u`.
pub(crate) const LIFE: Record = Record::new(
    "Life",
    &[
        // The priority that won the last slow tick, how the ant is to steer for it, and where.
        plan(choice("errand", State::NAMES)),
        plan(choice("lead", Lead::NAMES)),
        plan(pair("goal", FAR)),
        plan(choice("job", Job::NAMES)),
        plan(flag("wants_crumb")),
        // Whether the colony has room for more food, and whether that is in a chamber rather than in home itself.
        plan(flag("may_gather")),
        plan(flag("keeps_crumb")),
        plan(flag("is_founding")),
        plan(flag("is_repairing")),
        plan(flag("sees_foe")),
        // The steps of scent that it has left from the nursery and from the store.
        number("brood_cue", tuned("FULL_CUE")),
        number("store_cue", tuned("FULL_CUE")),
        flag("has_begun"),
        // Ticks in this phase of life.
        number("age", OLDEST),
        // Each is zero when it is met.
        number("hunger", UTMOST),
        number("thirst", UTMOST),
        number("fatigue", UTMOST),
        number("loneliness", UTMOST),
        // Sets of needs: those that want seeing to, and those that come before danger, which company never does.
        number("pressing", (1 << Need::ALL.len()) - 1),
        number("critical", (1 << Need::Company as u32) - 1),
        number("wounds", UTMOST),
        // Slow ticks spent on this errand, and until it is calm.
        number("waited", tuned_for_life("LONGEST_WAIT")),
        number("fright", MOST_FRIGHT),
        // What it means to do as this slow tick ends, and the offset of the ant that it does it to.
        number("offer", Offer::ALL.len() as u32 - 1),
        pair("offered_to", tuned_for_life("ARMS_LENGTH")).saved_as("offer"),
        // How urgently it asks to be carried, or zero.
        number("stray_rank", 3),
        // The `place_id` of where it last saw water, plus one; or zero.
        number("water", u32::MAX),
        // What it carries; shaders/colony/passenger.wgsl describes the two words.
        number("passenger_id", u32::MAX).saved_as("rider_id"),
        number("passenger", u32::MAX).saved_as("rider"),
        // A queen's fat, in crumbs, and the growth of her next egg.
        number("reserves", tuned_for_life("QUEENS_RESERVES")),
        number("egg", Settings::LONGEST_EGG_TIME * FIXED_ONE),
        // Slow ticks since she settled or last had a place; and the `place_id` of where she lays.
        number("tenure", tuned_for_life("LONGEST_TENURE")),
        number("seat", u32::MAX),
        flag("is_settled"),
        // Whether a corpse has been carried out.
        flag("is_laid_to_rest"),
        flag("is_submerged"),
        flag("warns_of_flood"),
    ],
);

impl Ant {
    /// `lives` is empty in a world that has never had colony life.
    pub(crate) fn unpack_all(ants: &[Packed], lives: &[Packed], materials: &'static Materials) -> Vec<Self> {
        let [id, x, y, state, cargo, colony, caste, phase, burden, is_old] =
            ["id", "x", "y", "state", "cargo", "colony", "caste", "phase", "burden", "is_old"]
                .map(|name| ANT.reader(name));
        let [has_begun, age, job, lead, wounds, critical, is_settled, is_laid_to_rest, pressing] =
            ["has_begun", "age", "job", "lead", "wounds", "critical", "is_settled", "is_laid_to_rest", "pressing"]
                .map(|name| LIFE.reader(name));
        let lacks = ["hunger", "thirst", "fatigue", "loneliness"].map(|name| LIFE.reader(name));
        let share = |value: u32| value as f32 / UTMOST as f32;

        let unpack = |(slot, ant): (usize, &Packed)| {
            let kind = Kind((cargo(ant) as usize % Kind::COUNT) as u8);
            let cargo = materials.of_kind(kind).filter(|_| kind != Kind::AIR).map(|(material, _)| material);
            let life = lives.get(slot).filter(|life| has_begun(life) != 0).map(|life| Life {
                age: age(life),
                is_old: is_old(ant) != 0,
                job: Job::ALL[job(life) as usize],
                lead: Lead::ALL[lead(life) as usize],
                health: 1.0 - share(wounds(life)),
                is_critical: critical(life) != 0,
                is_laid_to_rest: is_laid_to_rest(life) != 0,
                is_settled: is_settled(life) != 0,
                lacks: lacks.each_ref().map(|lack| share(lack(life))),
                pressing: pressing(life),
            });
            Self {
                id: id(ant),
                cell: [x(ant), y(ant)],
                state: State::ALL[state(ant) as usize],
                cargo,
                colony: Colony::ALL[colony(ant) as usize],
                caste: Caste::ALL[caste(ant) as usize],
                phase: Phase::ALL[phase(ant) as usize],
                burden: Some(Phase::ALL[burden(ant) as usize]).filter(|&phase| phase != Phase::Adult),
                life,
            }
        };
        ants.iter().enumerate().map(unpack).collect()
    }
}
