//! The one way to change a running simulation.

use super::{Applies, InputError, Kind, MaterialId, Materials, Scent, Setting, Shape, Value};

/// Something that the brush can paint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Element {
    /// Air erases.
    Material(MaterialId),
    Ants,
    Scent(Scent),
}

impl Element {
    /// The palette.
    pub fn all() -> impl Iterator<Item = Self> {
        Materials::builtin()
            .iter()
            .map(|(id, _)| Self::Material(id))
            .chain([Self::Ants])
            .chain([Scent::Food, Scent::Dig, Scent::Repellent].map(Self::Scent))
    }

    pub fn eraser() -> Self {
        Self::of_kind(Kind::AIR).expect("the table has air")
    }

    /// The material that a cell of this kind is made of.
    pub fn of_kind(kind: Kind) -> Option<Self> {
        let mut materials = Materials::builtin().iter();
        materials.find(|(_, material)| material.forms().any(|form| form.kind == kind)).map(|(id, _)| Self::Material(id))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Material(id) => &Materials::builtin().get(id).name,
            Self::Ants => "ants",
            Self::Scent(Scent::Home) => "home_scent",
            Self::Scent(Scent::Food) => "food_scent",
            Self::Scent(Scent::Dig) => "dig_scent",
            Self::Scent(Scent::Repellent) => "repellent",
        }
    }

    pub fn named(name: &str) -> Result<Self, InputError> {
        (Self::all().find(|element| element.name().eq_ignore_ascii_case(&name.trim().replace(' ', "_"))))
            .ok_or_else(|| InputError::unknown("element", name, Self::all().map(|element| element.name())))
    }
}

/// One application of the brush.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub element: Element,
    pub shape: Shape,
    /// Each cell's chance of being painted.
    pub fill: f64,
    /// Lays firm ground instead of loose grains.
    pub packed: bool,
    /// How many ants to wake.
    pub count: u32,
}

impl Stroke {
    /// A stroke that fills `shape` with loose material, or wakes one ant in it.
    pub fn new(element: Element, shape: Shape) -> Self {
        Self { element, shape, fill: 1.0, packed: false, count: 1 }
    }
}

/// A change applied between ticks, by the brush, the panel, a scene or a test.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Paint(Stroke),
    /// Changes a live setting.
    Set(&'static Setting, Value),
}

impl Command {
    /// A change of setting, checked now rather than when it is applied.
    pub fn set(setting: &'static Setting, value: &Value) -> Result<Self, InputError> {
        if setting.applies == Applies::NewWorld {
            return Err(InputError::new(format!("`{}` needs a new world, so it cannot change in a run", setting.key)));
        }
        Ok(Self::Set(setting, setting.domain.check(setting.key, value)?))
    }
}
