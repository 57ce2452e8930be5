//! The material table, and the six-bit kinds that cells store in place of names.

use std::sync::LazyLock;

use serde::Deserialize;

use super::InputError;
use super::material_rows::RowError;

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
    Air,
    /// Stays put and holds grains up, but ants walk through it.
    Fixture,
    Liquid,
    Powder,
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
    Soil,
    Food,
    Home,
}

/// The angle at which a powder rests.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slope {
    /// Two in three.
    Gentle,
    /// One in one.
    #[default]
    Steep,
}

/// What a cell holds, apart from its shade: two bits of class, then four that pick one of that class.
///
/// A powder and its packed form differ in the `MOVES` bit alone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u8);

impl Kind {
    pub const AIR: Self = Self(0);
    pub(crate) const COUNT: usize = 64;
    /// The fixed wall that surrounds the world.
    pub(crate) const EDGE: Self = Self(15 << 2 | Self::SOLID);
    const MOVES: u8 = 1;
    const SOLID: u8 = 2;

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
pub struct Form {
    #[serde(skip)]
    pub kind: Kind,
    pub colour: Rgb,
    pub map: Rgb,
    #[serde(default)]
    pub hardness: u32,
    #[serde(default)]
    pub damp: bool,
    /// The widest gap it can roof; `None` for no limit.
    pub roof_span: Option<u32>,
}

/// One row of the table; assets/materials.toml explains the columns.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Material {
    pub name: String,
    pub class: Class,
    pub role: Option<Role>,
    #[serde(default)]
    pub slope: Slope,
    pub yields: Option<String>,
    #[serde(flatten)]
    pub plain: Form,
    pub packed: Option<Form>,
}

impl Material {
    /// The packed form if that is asked for and there is one.
    pub fn form(&self, packed: bool) -> &Form {
        self.packed.as_ref().filter(|_| packed).unwrap_or(&self.plain)
    }

    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        std::iter::once(&self.plain).chain(&self.packed)
    }
}

/// Every material, in palette order.
#[derive(Debug, PartialEq)]
pub struct Materials {
    material: Vec<Material>,
    /// The rows that a scene added or changed, as it gave them.
    pub(super) changes: Vec<toml::Table>,
}

impl Default for &'static Materials {
    fn default() -> Self {
        Materials::builtin()
    }
}

impl Materials {
    pub fn builtin() -> &'static Self {
        static TABLE: LazyLock<&Materials> =
            LazyLock::new(|| Materials::with_changes(Vec::new()).expect("materials.toml is well formed"));
        &TABLE
    }

    pub(super) fn new(mut material: Vec<Material>, changes: Vec<toml::Table>) -> Result<Self, RowError> {
        let mut taken = vec![Kind::AIR, Kind::EDGE];
        for material in material.iter_mut().filter(|material| material.class != Class::Air) {
            let firm = |kind: Kind| Kind(kind.0 & !Kind::MOVES);
            let kind = (0..16)
                .map(|index| Kind(index << 2 | material.class.bits()))
                .find(|&kind| !taken.contains(&kind) && (material.packed.is_none() || !taken.contains(&firm(kind))))
                .ok_or_else(|| {
                    RowError::new(&*material.name, InputError::new("there is no room: a class has at most 15"))
                })?;
            material.plain.kind = kind;
            if let Some(packed) = &mut material.packed {
                packed.kind = firm(kind);
            }
            taken.extend(material.forms().map(|form| form.kind));
        }
        Ok(Self { material, changes })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Material> {
        self.material.iter()
    }

    /// Every form of every material.
    pub fn forms(&self) -> impl Iterator<Item = (&Material, &Form)> {
        self.material.iter().flat_map(|material| material.forms().map(move |form| (material, form)))
    }

    pub fn named(&self, name: &str) -> Option<&Material> {
        self.material.iter().find(|material| material.name == name)
    }

    /// The material and form that `kind` stands for.
    pub fn of_kind(&self, kind: Kind) -> Option<(&Material, &Form)> {
        self.forms().find(|(_, form)| form.kind == kind)
    }
}
