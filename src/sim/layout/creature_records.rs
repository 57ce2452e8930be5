//! What the GPU keeps for each plant or creature, and for each species.

use super::ant_records::{FAR, OLDEST, UNIT};
use super::record::{Packed, Record, choice, flag, number, pair, species, wgsl_constant};
use crate::config::{Bestiary, FIXED_ONE, Rgb, Sight, Size, Species, fixed, named_enum};
use crate::sim::model::ant::UTMOST;
use crate::sim::model::creature::{Conduct, Creature};

/// The slots of the pool. A plant or a creature keeps its slot for life.
pub const MOST_CREATURES: u32 = 1024;

named_enum!(
    /// What a creature asks the apply pass to do. Saves hold it by number, so new names go at the end.
    pub(crate) WildAction { None = "none", Fruit = "fruit", Blast = "blast", Die = "die" }
);

const POLLINATED_CRUMBS: u32 =
    wgsl_constant(include_str!("../../../shaders/wildlife/tuning.wgsl"), "POLLINATED_CRUMBS");
const HALF_WORD: u32 = u16::MAX as u32;

pub(crate) const CREATURE: Record = Record::new(
    "Creature",
    &[
        pair("cell", Size::MOST).saved_as(""),
        number("id", u32::MAX),
        // It is zero in a vacant slot. It rises as the creature fades in, and falls as it leaves.
        number("presence", FULL_PRESENCE),
        flag("is_leaving"),
        species("species", Bestiary::MOST_SPECIES),
        choice("conduct", Conduct::NAMES),
        number("action", WildAction::ALL.len() as u32 - 1).saved_as("deed"),
        flag("is_young"),
        // One from the brush stays at any hour.
        flag("is_kept"),
        flag("is_hurrying"),
        flag("is_pouncing"),
        // The crumbs that a flower will yield sooner, for having been visited.
        number("pollen", POLLINATED_CRUMBS),
        pair("heading", UNIT),
        // How far it is toward its next step, and its legs' place in their cycle, which wraps.
        number("effort", FIXED_ONE - 1),
        number("stride", FIXED_ONE - 1),
        pair("goal", FAR),
        // In fixed point: where it is drawn, from its cell, and how far that moved in the last tick.
        pair("drawn", FAR),
        pair("glided", FAR),
        // Ticks in this conduct, or since a flower's last crumb; and ticks until it will seek again.
        number("timer", HALF_WORD),
        number("recovery", HALF_WORD),
        number("age", OLDEST),
        number("wounds", UTMOST),
        // The slot, plus one, and the low bits of the id of its parent or its flower.
        number("friend_slot", HALF_WORD),
        number("friend_id", HALF_WORD),
    ],
);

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
