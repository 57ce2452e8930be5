//! Loads the table of plants and creatures, merges in a scene's `[[species]]` rows, and checks their ranges.

use std::sync::LazyLock;

use serde::Deserialize;

use super::materials::Rgb;
use super::rows::{self, Interned, RowError};
use crate::config::named_enum;

named_enum!(
    #[derive(Default)]
    pub Gait { #[default] Walks = "walks", Floats = "floats", Flies = "flies", Roots = "roots" }
);
named_enum!(
    #[derive(Default)]
    pub Habitat { #[default] Ground = "ground", Damp = "damp", Water = "water", Air = "air" }
);
named_enum!(
    #[derive(Default)]
    pub Hours { #[default] Any = "any", Day = "day", Night = "night" }
);
named_enum!(
    /// What a creature can fear or seek.
    pub Sight { Pointer = "pointer", Ants = "ants", Flowers = "flowers" }
);
named_enum!(
    /// What a creature does on reaching what it seeks.
    #[derive(Default)]
    pub Ending { #[default] Sit = "sit", Hover = "hover", Pounce = "pounce", Blast = "blast" }
);
named_enum!(
    #[derive(Default)]
    pub Pattern { #[default] Plain = "plain", Spots = "spots", Stripes = "stripes", Plates = "plates" }
);

/// One row of the table; assets/species.toml explains the columns.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs, reason = "assets/species.toml explains the columns")]
pub struct Species {
    pub name: String,
    pub moves: Gait,
    pub habitat: Habitat,
    pub hours: Hours,
    pub abundance: u32,
    pub returns: u32,
    pub litter: u32,
    pub maturity: u32,
    pub lifespan: u32,
    pub speed: f64,
    pub hurry: f64,
    pub roams: u32,
    pub rests: u32,
    pub fears: Vec<Sight>,
    pub fear: [u32; 2],
    pub seeks: Vec<Sight>,
    pub notice: [u32; 2],
    pub then: Ending,
    pub close: [u32; 2],
    pub patience: u32,
    pub reach: u32,
    pub recovers: u32,
    pub leads: bool,
    pub hostile: bool,
    pub toughness: u32,
    pub crumbs: u32,
    pub fruits: u32,
    pub size: f64,
    pub girth: f64,
    pub head: f64,
    pub colour: Rgb,
    pub marking: Rgb,
    pub pattern: Pattern,
    pub legs: u32,
    pub leg_length: f64,
    pub glow: u32,
}

impl Default for Species {
    fn default() -> Self {
        Self {
            name: String::new(),
            moves: Gait::default(),
            habitat: Habitat::default(),
            hours: Hours::default(),
            abundance: 4,
            returns: 3000,
            litter: 0,
            maturity: 3000,
            lifespan: 0,
            speed: 0.2,
            hurry: 0.5,
            roams: 40,
            rests: 160,
            fears: Vec::new(),
            fear: [10, 20],
            seeks: Vec::new(),
            notice: [30, 50],
            then: Ending::default(),
            close: [5, 10],
            patience: 120,
            reach: 2,
            recovers: 0,
            leads: false,
            hostile: false,
            toughness: 10,
            crumbs: 0,
            fruits: 0,
            size: 6.0,
            girth: 0.45,
            head: 0.25,
            colour: Rgb([120, 90, 60]),
            marking: Rgb([40, 30, 24]),
            pattern: Pattern::default(),
            legs: 3,
            leg_length: 0.3,
            glow: 0,
        }
    }
}

impl Species {
    fn fault(&self) -> Option<String> {
        let ranges: [(&str, f64, f64, f64); 21] = [
            ("abundance", self.abundance.into(), 0.0, 1000.0),
            ("returns", self.returns.into(), 1.0, 1e6),
            ("litter", self.litter.into(), 0.0, 8.0),
            ("maturity", self.maturity.into(), 0.0, 1e6),
            ("lifespan", self.lifespan.into(), 0.0, 1e6),
            ("speed", self.speed, 0.0, 2.0),
            ("hurry", self.hurry, 0.0, 2.0),
            ("roams", self.roams.into(), 0.0, 1000.0),
            ("rests", self.rests.into(), 0.0, 30_000.0),
            ("patience", self.patience.into(), 1.0, 30_000.0),
            ("reach", self.reach.into(), 0.0, 12.0),
            ("recovers", self.recovers.into(), 0.0, 60_000.0),
            ("toughness", self.toughness.into(), 1.0, 1000.0),
            ("crumbs", self.crumbs.into(), 0.0, 40.0),
            ("fruits", self.fruits.into(), 0.0, 30_000.0),
            ("size", self.size, 1.0, 60.0),
            ("girth", self.girth, 0.05, 1.0),
            ("head", self.head, 0.05, 0.6),
            ("legs", self.legs.into(), 0.0, 8.0),
            ("leg_length", self.leg_length, 0.0, 1.0),
            ("glow", self.glow.into(), 0.0, 60.0),
        ];
        let out_of_range = (ranges.into_iter())
            .find(|&(_, value, least, most)| !(least..=most).contains(&value))
            .map(|(key, _, least, most)| format!("`{key}` must be from {least} to {most}"));
        let misordered = [("fear", self.fear), ("notice", self.notice), ("close", self.close)]
            .into_iter()
            .find(|(_, [start, stop])| start > stop || *stop > Bestiary::FURTHEST_SIGHT)
            .map(|(key, _)| {
                format!("`{key}` must be [start, stop], the first no greater, up to {}", Bestiary::FURTHEST_SIGHT)
            });
        let faults = [
            (
                (self.moves == Gait::Floats) != (self.habitat == Habitat::Water),
                "what floats, and nothing else, has water as its `habitat`",
            ),
            (self.habitat == Habitat::Air && self.moves != Gait::Flies, "only what flies has air as its `habitat`"),
            (self.fears.contains(&Sight::Flowers), "`fears` may hold pointer and ants"),
        ];
        let other = faults.into_iter().find(|(is_at_fault, _)| *is_at_fault).map(|(_, fault)| fault);
        out_of_range.or(misordered).or(other.or(rows::name_fault(&self.name)).map(str::to_owned))
    }
}

/// Every species, in palette order.
#[derive(Debug, PartialEq)]
pub struct Bestiary {
    species: Vec<Species>,
    /// The rows that a scene added or changed, as it gave them.
    pub(in crate::config) changes: Vec<toml::Table>,
}

impl Default for &'static Bestiary {
    fn default() -> Self {
        Bestiary::builtin()
    }
}

impl Bestiary {
    pub(crate) const MOST_SPECIES: usize = 32;
    const FURTHEST_SIGHT: u32 = 250;

    /// The table in assets/species.toml.
    pub fn builtin() -> &'static Self {
        static TABLE: LazyLock<&Bestiary> =
            LazyLock::new(|| Bestiary::with_changes(Vec::new()).expect("species.toml is well formed"));
        &TABLE
    }

    pub(in crate::config) fn with_changes(changes: Vec<toml::Table>) -> Result<&'static Self, RowError> {
        static MADE: Interned<Bestiary> = Interned::new();
        MADE.get_or_make(&changes, || {
            let overlay = |row: &mut toml::Table, change: &toml::Table, _| {
                row.extend(change.clone());
                Ok(())
            };
            let species: Vec<Species> =
                rows::read("species", include_str!("../../../assets/species.toml"), &changes, overlay)?;
            for (index, one) in species.iter().enumerate() {
                let is_extra =
                    (index >= Self::MOST_SPECIES).then(|| format!("there is room for {}", Self::MOST_SPECIES));
                one.fault().or(is_extra).map_or(Ok(()), |fault| Err(RowError::new(&*one.name, fault)))?;
            }
            Ok(Self { species, changes: changes.clone() })
        })
    }

    /// The species, in palette order.
    pub fn iter(&self) -> impl Iterator<Item = &Species> {
        self.species.iter()
    }

    /// Finds a species by its exact name.
    pub fn named(&self, name: &str) -> Option<&Species> {
        self.iter().find(|species| species.name == name)
    }
}
