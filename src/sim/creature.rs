//! Plants and creatures: what the GPU keeps of each and of each species, and what they are once read back.

use super::record::{Packed, Record, fields};
use crate::config::{Bestiary, Rgb, Sight, Species, fixed, named_enum};

/// The slots of the pool. A plant or a creature keeps its slot for life.
pub const MOST_CREATURES: u32 = 1024;

named_enum!(
    /// The one state machine that all creatures share. A plant is always idle.
    pub Conduct {
        Idle = "idle", Wander = "wander", Flee = "flee", Follow = "follow", Chase = "chase", Hover = "hover",
        Sit = "sit", Fuse = "fuse", Drift = "drift"
    }
);

#[rustfmt::skip]
pub(super) const CREATURE: Record = Record { name: "Creature", fields: fields! {
    x: i32 * 16,
    y: i32 * 16,
    id: u32 * 32,
    // Zero in a vacant slot. It rises as the creature fades in, and falls as it leaves.
    presence: u32 * 6,
    is_leaving: u32 * 1,
    species: u32 * 5,
    conduct: u32 * 4,
    // What it asks sim/wild/tend to do.
    deed: u32 * 2,
    is_young: u32 * 1,
    // One from the brush stays at any hour.
    is_kept: u32 * 1,
    is_hurrying: u32 * 1,
    is_pouncing: u32 * 1,
    // The crumbs that a flower will yield sooner, for having been visited.
    pollen: u32 * 3,
    heading_x: i32 * 8,
    heading_y: i32 * 8,
    // Out of ONE: how far it is toward its next step. Its legs' place in their cycle.
    effort: u32 * 8,
    stride: u32 * 8,
    goal_x: i32 * 16,
    goal_y: i32 * 16,
    // Out of ONE: where it is drawn, from its cell, and how far that moved in the last tick.
    drawn_x: i32 * 16,
    drawn_y: i32 * 16,
    glided_x: i32 * 16,
    glided_y: i32 * 16,
    // Ticks in this conduct, or since a flower's last crumb; and ticks until it will seek again.
    timer: u32 * 16,
    recovery: u32 * 16,
    age: u32 * 24,
    wounds: u32 * 16,
    // The slot, plus one, and the low bits of the id of its parent or its flower.
    friend_slot: u32 * 16,
    friend_id: u32 * 16,
} };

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

pub(super) const FULL_PRESENCE: u32 = 48;

impl Creature {
    /// Those that are there, in order of id.
    pub(super) fn unpack_all(records: &[Packed], bestiary: &'static Bestiary) -> Vec<Self> {
        let [id, species, x, y, conduct, age, wounds, presence] =
            ["id", "species", "x", "y", "conduct", "age", "wounds", "presence"].map(|name| CREATURE.reader(name));
        let flags = ["is_young", "is_hurrying", "is_pouncing", "pollen", "recovery"].map(|name| CREATURE.reader(name));
        let unpack = |record: &Packed| {
            let [is_young, is_hurrying, is_pouncing, is_pollinated, is_recovering] =
                flags.each_ref().map(|flag| flag(record) != 0);
            Some(Self {
                id: id(record),
                species: bestiary.iter().nth(species(record) as usize)?,
                cell: [x(record), y(record)],
                conduct: Conduct::ALL[conduct(record) as usize],
                age: age(record),
                health: 1.0 - wounds(record) as f32 / super::ant::UTMOST as f32,
                presence: presence(record) as f32 / FULL_PRESENCE as f32,
                is_young,
                is_hurrying,
                is_pouncing,
                is_pollinated,
                is_recovering,
            })
        };
        let mut creatures: Vec<_> = records.iter().filter(|record| presence(record) > 0).filter_map(unpack).collect();
        creatures.sort_by_key(|creature| creature.id);
        creatures
    }
}

fn set_of(sights: &[Sight]) -> u32 {
    sights.iter().fold(0, |set, &sight| set | 1 << sight as u32)
}

fn bytes_of(Rgb([red, green, blue]): Rgb) -> u32 {
    u32::from_le_bytes([red, green, blue, u8::MAX])
}

type Column = (&'static str, fn(&Species) -> u32);

/// The words of the shaders' `Species`. Fractions are out of ONE.
const COLUMNS: &[Column] = &[
    ("gait", |species| species.moves as u32),
    ("habitat", |species| species.habitat as u32),
    ("hours", |species| species.hours as u32),
    ("abundance", |species| species.abundance),
    ("returns", |species| species.returns),
    ("litter", |species| species.litter),
    ("maturity", |species| species.maturity),
    ("lifespan", |species| species.lifespan),
    ("speed", |species| fixed(species.speed)),
    ("hurry", |species| fixed(species.hurry)),
    ("roams", |species| species.roams),
    ("rests", |species| species.rests),
    ("fears", |species| set_of(&species.fears)),
    ("fear_starts", |species| species.fear[0]),
    ("fear_stops", |species| species.fear[1]),
    ("seeks", |species| set_of(&species.seeks)),
    ("notice_starts", |species| species.notice[0]),
    ("notice_stops", |species| species.notice[1]),
    ("ending", |species| species.then as u32),
    ("close_starts", |species| species.close[0]),
    ("close_stops", |species| species.close[1]),
    ("patience", |species| species.patience),
    ("reach", |species| species.reach),
    ("recovers", |species| species.recovers),
    ("leads", |species| species.leads.into()),
    ("is_hostile", |species| species.hostile.into()),
    ("toughness", |species| species.toughness),
    ("crumbs", |species| species.crumbs),
    ("fruits", |species| species.fruits),
    ("size", |species| fixed(species.size)),
    ("girth", |species| fixed(species.girth)),
    ("head", |species| fixed(species.head)),
    ("colour", |species| bytes_of(species.colour)),
    ("marking", |species| bytes_of(species.marking)),
    ("pattern", |species| species.pattern as u32),
    ("legs", |species| species.legs),
    ("leg_length", |species| fixed(species.leg_length)),
    ("glow", |species| species.glow),
];

pub(super) const SPECIES_WORDS: u32 = COLUMNS.len() as u32;

pub(super) fn species_struct() -> String {
    format!("struct Species {{ {} }}\n", COLUMNS.iter().map(|(name, _)| format!("{name}: u32, ")).collect::<String>())
}

pub(super) fn species_words(bestiary: &Bestiary) -> Vec<u32> {
    bestiary.iter().flat_map(|species| COLUMNS.iter().map(|(_, word)| word(species))).collect()
}
