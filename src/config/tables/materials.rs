//! The material table, and the six-bit kinds that cells store in place of names.

use serde::Deserialize;

use super::rows::RowError;
use crate::config::named_enum;

/// A colour in sRGB, written as six hex digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(hex: String) -> Result<Self, String> {
        let digits = hex.trim_start_matches('#');
        let number = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
        let [_, red, green, blue] = number.ok_or(format!("a colour is six hex digits, not {hex:?}"))?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

/// How a material moves, and whether ants can enter it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// Empty space.
    Air,
    /// Stays put and holds grains up, but ants walk through it.
    Fixture,
    /// Flows.
    Liquid,
    /// Falls and piles.
    Powder,
    /// Stays put.
    Fixed,
}

impl Class {
    fn bits(self) -> u8 {
        match self {
            Self::Air | Self::Fixture => 0,
            Self::Liquid => Kind::MOVES,
            Self::Fixed => Kind::SOLID,
            Self::Powder => Kind::MOVES | Kind::SOLID,
        }
    }
}

/// What a material means to ants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Dug and dumped.
    Soil,
    /// Taken home.
    Food,
    /// Where food is taken.
    Home,
    /// Drunk. It is what rains, and what soaks in.
    Water,
}

/// How readily water passes into a soil.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Soaking {
    /// As into sand.
    Fast,
    /// As into dirt.
    Slow,
}

named_enum!(
    /// How much water a grain of soil holds. Ground is moist unless something has wetted or dried it.
    #[derive(Default)]
    pub Moisture { #[default] Moist = "moist", Damp = "damp", Waterlogged = "waterlogged", Dry = "dry" }
);

/// The angle at which a powder rests. shaders/terrain/slope.wgsl has the rule for each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slope {
    /// 34 degrees: two cells down for three across.
    Gentle,
    /// 45 degrees: one cell down for one across.
    #[default]
    Steep,
}

/// What a cell holds, apart from its shade: two bits of class, then four that pick one of that class.
///
/// A powder and its packed form differ in the `MOVES` bit alone. The top two bits of a soil that soaks are its
/// moisture, and the top one of a liquid is set in spray.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u8);

impl Kind {
    /// Empty space.
    pub const AIR: Self = Self(0);
    pub(crate) const COUNT: usize = 64;
    /// The fixed wall that surrounds the world.
    pub(crate) const EDGE: Self = Self(15 << 2 | Self::SOLID);
    const MOVES: u8 = 1;
    const SOLID: u8 = 2;
    const MOISTURE_STEP: u8 = 1 << 4;
    const SPRAY: u8 = 1 << 5;

    /// Whether it falls or flows.
    pub fn moves(self) -> bool {
        self.0 & Self::MOVES != 0
    }

    /// Whether an ant can stand in it.
    pub fn is_open(self) -> bool {
        self.0 & (Self::MOVES | Self::SOLID) == 0
    }
}

/// The loose or the packed form of a material.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[allow(missing_docs, reason = "assets/materials.toml explains the columns")]
pub struct Form {
    #[serde(skip)]
    pub kind: Kind,
    pub colour: Rgb,
    pub map: Rgb,
    #[serde(default)]
    pub hardness: u32,
    #[serde(skip)]
    pub moisture: Moisture,
    /// The widest gap it can roof; `None` for no limit.
    pub roof_span: Option<u32>,
}

/// One row of the table; assets/materials.toml explains the columns.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[allow(missing_docs, reason = "assets/materials.toml explains the columns")]
pub struct Material {
    pub name: String,
    pub class: Class,
    pub role: Option<Role>,
    #[serde(default)]
    pub slope: Slope,
    pub yields: Option<String>,
    pub soaks: Option<Soaking>,
    #[serde(default)]
    pub melts: bool,
    #[serde(default)]
    pub flutters: bool,
    #[serde(default)]
    pub exact: bool,
    #[serde(flatten)]
    pub plain: Form,
    pub packed: Option<Form>,
    /// Both forms at each moisture, or a liquid and its spray.
    #[serde(skip)]
    variants: Vec<Form>,
}

impl Material {
    /// The packed form if that is asked for and there is one.
    pub fn form(&self, packed: bool) -> &Form {
        self.packed.as_ref().filter(|_| packed).unwrap_or(&self.plain)
    }

    /// Like [`Self::form`], at a moisture. Only a material that soaks has more than one.
    pub(crate) fn form_at(&self, packed: bool, moisture: Moisture) -> &Form {
        let usual = self.form(packed);
        let is_wanted = |form: &&Form| form.moisture == moisture && form.kind.moves() == usual.kind.moves();
        self.variants.iter().find(is_wanted).unwrap_or(usual)
    }

    /// The loose and the packed form, which are all that a map tells apart.
    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        std::iter::once(&self.plain).chain(&self.packed)
    }

    /// Every form that a cell can have.
    pub(crate) fn variants(&self) -> impl Iterator<Item = &Form> {
        self.variants.iter()
    }

    /// The full name of one of its forms, such as "damp packed sand".
    pub(crate) fn name_of(&self, form: &Form) -> String {
        let words = [
            (form.moisture != Moisture::default(), form.moisture.name()),
            (form.kind.moves() != self.plain.kind.moves(), "packed"),
            (true, &self.name),
            (self.class == Class::Liquid && form.kind != self.plain.kind, "spray"),
        ];
        words.into_iter().filter_map(|(applies, word)| applies.then_some(word)).collect::<Vec<_>>().join(" ")
    }

    /// Whether a world that has it needs the rules of water compiled in.
    pub(crate) fn is_watery(&self) -> bool {
        self.class == Class::Liquid || self.melts || self.flutters
    }

    fn assign_kind(&mut self, kind: Kind) {
        self.plain.kind = kind;
        if let Some(packed) = &mut self.packed {
            packed.kind = Kind(kind.0 & !Kind::MOVES);
        }
        let moistures = if self.soaks.is_some() { Moisture::ALL } else { &Moisture::ALL[..1] };
        let at = |form: &Form, moisture: Moisture| Form {
            kind: Kind(form.kind.0 ^ (moisture as u8 * Kind::MOISTURE_STEP)),
            roof_span: form.roof_span.map(|span| if moisture == Moisture::Damp { span * 3 / 2 } else { span }),
            moisture,
            ..form.clone()
        };
        let spray =
            (self.class == Class::Liquid).then(|| Form { kind: Kind(kind.0 ^ Kind::SPRAY), ..self.plain.clone() });
        self.variants = self
            .forms()
            .flat_map(|form| moistures.iter().map(move |&moisture| at(form, moisture)))
            .chain(spray)
            .collect();
    }
}

/// Every material, in palette order.
#[derive(Debug, PartialEq)]
pub struct Materials {
    material: Vec<Material>,
    /// The rows that a scene added or changed, as it gave them.
    pub(in crate::config) changes: Vec<toml::Table>,
}

impl Materials {
    /// Gives each material its kinds.
    pub(super) fn new(mut material: Vec<Material>, changes: Vec<toml::Table>) -> Result<Self, RowError> {
        let mut taken = vec![Kind::AIR, Kind::EDGE];
        for material in &mut material {
            // A family is four kinds that differ only in the moisture bits. A soil that soaks needs a whole family, so
            // other materials fill up one before they start another.
            let indices = [3, 1, 0, 2].into_iter().flat_map(|family| (family..16).step_by(4));
            let has_room = indices.into_iter().any(|index: u8| {
                let is_air = material.class == Class::Air;
                material.assign_kind(if is_air { Kind::AIR } else { Kind(index << 2 | material.class.bits()) });
                is_air
                    || material
                        .variants()
                        .all(|form| form.kind >= material.form(!form.kind.moves()).kind && !taken.contains(&form.kind))
            });
            if !has_room {
                return Err(RowError::new(&*material.name, "there is no room for another of its class"));
            }
            taken.extend(material.variants().map(|form| form.kind));
        }
        Ok(Self { material, changes })
    }

    /// The materials, in palette order.
    pub fn iter(&self) -> impl Iterator<Item = &Material> {
        self.material.iter()
    }

    /// Every form of every material.
    pub fn forms(&self) -> impl Iterator<Item = (&Material, &Form)> {
        self.material.iter().flat_map(|material| material.forms().map(move |form| (material, form)))
    }

    /// Every form of every material, at every moisture and as spray.
    pub(crate) fn variants(&self) -> impl Iterator<Item = (&Material, &Form)> {
        self.material.iter().flat_map(|material| material.variants().map(move |form| (material, form)))
    }

    /// For each kind, the kind that stands for it in a map, which has no moisture or spray.
    pub(crate) fn map_kinds(&self) -> [Kind; Kind::COUNT] {
        let mut kinds = [Kind::EDGE; Kind::COUNT];
        self.variants()
            .for_each(|(material, form)| kinds[usize::from(form.kind.0)] = material.form(!form.kind.moves()).kind);
        kinds
    }

    /// Finds a material by its exact name.
    pub fn named(&self, name: &str) -> Option<&Material> {
        self.material.iter().find(|material| material.name == name)
    }

    /// The material and form that `kind` stands for.
    pub fn of_kind(&self, kind: Kind) -> Option<(&Material, &Form)> {
        self.variants().find(|(_, form)| form.kind == kind)
    }
}
