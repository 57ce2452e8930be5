//! What the GPU keeps for each plant or creature, and for each species.

use super::record::{Packed, Record, fields};
use crate::config::{Bestiary, Rgb, Sight, Species, fixed};
use crate::sim::model::ant::UTMOST;
use crate::sim::model::creature::{Conduct, Creature};

/// The slots of the pool. A plant or a creature keeps its slot for life.
pub const MOST_CREATURES: u32 = 1024;

#[rustfmt::skip]
pub(crate) const CREATURE: Record = Record { name: "Creature", fields: fields! {
    x: i32 * 16,
    y: i32 * 16,
    id: u32 * 32,
    // Zero in a vacant slot. It rises as the creature fades in, and falls as it leaves.
    presence: u32 * 6,
    is_leaving: u32 * 1,
    species: u32 * 5,
    conduct: u32 * 4,
    // What it asks wildlife/passes/apply to do.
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

pub(crate) const FULL_PRESENCE: u32 = 48;

impl Creature {
    /// Those that are there, in order of id.
    pub(crate) fn unpack_all(records: &[Packed], bestiary: &'static Bestiary) -> Vec<Self> {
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
                health: 1.0 - wounds(record) as f32 / UTMOST as f32,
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

pub(crate) const SPECIES_WORDS: u32 = COLUMNS.len() as u32;

pub(crate) fn species_struct() -> String {
    format!("struct Species {{ {} }}\n", COLUMNS.iter().map(|(name, _)| format!("{name}: u32, ")).collect::<String>())
}

pub(crate) fn species_words(bestiary: &Bestiary) -> Vec<u32> {
    bestiary.iter().flat_map(|species| COLUMNS.iter().map(|(_, word)| word(species))).collect()
}
