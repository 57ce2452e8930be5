//! What the GPU keeps for each slot of the pool.

use super::record::{Packed, Record, fields};
use crate::config::{Colony, Kind, Materials};
use crate::sim::model::ant::{Ant, Caste, Job, Lead, Life, Phase, State, UTMOST};

/// What every tick needs. Each group is a `vec4u`: what changes at every step, what often does, and what seldom does.
#[rustfmt::skip]
pub(crate) const ANT: Record = Record { name: "Ant", fields: fields! {
    x: i32 * 16,
    y: i32 * 16,
    // The running sum of its steps since it was at its origin.
    travelled_x: i32 * 16,
    travelled_y: i32 * 16,
    heading_x: i32 * 8,
    heading_y: i32 * 8,
    // Its move in this round, and in its last stride.
    step_x: i32 * 2,
    step_y: i32 * 2,
    trod_x: i32 * 2,
    trod_y: i32 * 2,
    bleed_x: i32 * 2,
    bleed_y: i32 * 2,
    bleed_reach: u32 * 2,
    is_marking: u32 * 1,
    // Whether it is already working its way up through something.
    is_burrowing: u32 * 1,
    // How much scent it has left to lay.
    store: u32 * 21,
    strides: u32 * 6,
    // Strides left of a straight dash across a bend in a trail.
    shortcut: u32 * 5,

    way_out: u32 * 16,
    // Where it was when it last made progress.
    landmark_x: i32 * 8,
    landmark_y: i32 * 8,
    state: u32 * 4,
    roaming: u32 * 8,
    // Strides until a carrier gives up looking for home or the way out; with empty jaws, until it will take food again.
    patience: u32 * 12,
    stalls: u32 * 3,
    // The scent that it lays.
    scent: u32 * 3,
    colony: u32 * 2,
    // Steps still to carry soil over open ground.
    haul: u32 * 10,
    // The shortest way out on this trip, in eighths.
    nearest_exit: u32 * 13,
    // How long it has wanted to dig with no sign of any digging.
    fruitless: u32 * 6,
    phase: u32 * 3,
    // A cell's byte, shade included.
    cargo: u32 * 8,
    gnawing: u32 * 8,
    origin: u32 * 2,
    caste: u32 * 2,
    // The phase of the brood or the corpse that it carries, or zero.
    burden: u32 * 3,
    deed: u32 * 3,
    // The neighbour that it works on.
    reach_x: i32 * 2,
    reach_y: i32 * 2,
    // Whether it still remembers that food.
    knows_food: u32 * 1,
    is_old: u32 * 1,

    id: u32 * 32,
    // Where it last found food.
    food_x: i32 * 16,
    food_y: i32 * 16,
    // Whether its crumb has already been counted as delivered.
    is_delivered: u32 * 1,
    // Whether it has eaten a crumb since the last beat of life.
    has_eaten: u32 * 1,
    hauls_right: u32 * 1,
    // What to mark on lifting a grain: two packed tips, and a chamber's half width, negative for leftward.
    next_tip: u32 * 16,
    side_tip: u32 * 16,
    chamber: i32 * 6,
    // Whether to call other diggers to it.
    calls_diggers: u32 * 1,
    // Whether it will look for its next grain along the walls, ignoring scent.
    explores: u32 * 1,
    // Whether it has found that the way out leads nowhere.
    is_shut_in: u32 * 1,
    // Whether its entrance is not right under home: home is wide, or digging there came to nothing.
    digs_elsewhere: u32 * 1,
    // Whether it has found home covered over.
    is_shut_out: u32 * 1,
    pantry_place: u32 * 6,
} };

/// What colony life adds. All zeros is an ant that life has not yet looked at.
/// The fields that every tick reads come first, so that they share a `vec4u`.
#[rustfmt::skip]
pub(crate) const LIFE: Record = Record { name: "Life", fields: fields! {
    // The priority that won the last beat, how the legs are to serve it, and where.
    errand: u32 * 4,
    lead: u32 * 4,
    goal_x: i32 * 16,
    goal_y: i32 * 16,
    job: u32 * 3,
    wants_crumb: u32 * 1,
    // Whether the colony has room for more food, and whether that is in a chamber rather than in home itself.
    may_gather: u32 * 1,
    keeps_crumb: u32 * 1,
    is_founding: u32 * 1,
    is_repairing: u32 * 1,
    sees_foe: u32 * 1,
    // The steps of scent that it has left from the nursery and from the store.
    brood_cue: u32 * 12,
    store_cue: u32 * 12,

    has_begun: u32 * 1,
    // Ticks in this phase of life.
    age: u32 * 24,
    // Each is zero when it is met. A set bit of `pressing` is a need that wants seeing to.
    hunger: u32 * 16,
    thirst: u32 * 16,
    fatigue: u32 * 16,
    loneliness: u32 * 16,
    pressing: u32 * 4,
    critical: u32 * 3,
    wounds: u32 * 16,
    // Beats spent on this errand, and beats until it is calm.
    waited: u32 * 12,
    fright: u32 * 4,
    // What it means to do as this beat ends, and to which neighbour.
    offer: u32 * 3,
    offer_x: i32 * 3,
    offer_y: i32 * 3,
    // How urgently it asks to be carried, or zero.
    stray_rank: u32 * 2,
    // Where it last saw water, or zero.
    water: u32 * 32,
    // What it carries, which has no slot meanwhile.
    rider_id: u32 * 32,
    rider: u32 * 32,
    // A queen's fat, in crumbs; her next egg's growth; and the place where she lays.
    reserves: u32 * 6,
    egg: u32 * 20,
    // Beats since she settled, or since she last had a place.
    tenure: u32 * 12,
    seat: u32 * 32,
    is_settled: u32 * 1,
    // Whether a corpse has been carried out.
    is_laid_to_rest: u32 * 1,
    is_submerged: u32 * 1,
    warns_of_flood: u32 * 1,
} };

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
