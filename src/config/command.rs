//! The one way to change a running simulation.

use super::{Applies, Colony, InputError, Kind, MaterialId, Materials, Role, Scent, Setting, Shape, Value};

/// Something that the brush can paint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Element {
    /// Air erases.
    Material(MaterialId),
    Ants,
    Queen,
    /// Takes away the ants, brood and corpses under the brush.
    NoAnts,
    Scent(Scent),
}

impl Element {
    /// The palette.
    pub fn all() -> impl Iterator<Item = Self> {
        Materials::builtin()
            .iter()
            .map(|(id, _)| Self::Material(id))
            .chain([Self::Ants, Self::Queen, Self::NoAnts])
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
            Self::Queen => "queen",
            Self::NoAnts => "no_ants",
            Self::Scent(Scent::Food) => "food_scent",
            Self::Scent(Scent::Dig) => "dig_scent",
            Self::Scent(scent) => scent.name(),
        }
    }

    /// Whether what it paints belongs to one colony.
    pub fn has_colony(self) -> bool {
        match self {
            Self::Material(id) => Materials::builtin().get(id).role == Some(Role::Home),
            Self::Ants | Self::Queen => true,
            Self::NoAnts => false,
            Self::Scent(scent) => scent.is_private(),
        }
    }

    /// Whether it wakes ants.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Ants | Self::Queen)
    }

    pub fn named(name: &str) -> Result<Self, InputError> {
        (Self::all().find(|element| element.name().eq_ignore_ascii_case(&name.trim().replace(' ', "_"))))
            .ok_or_else(|| InputError::unknown("element", name, Self::all().map(|element| element.name())))
    }
}

/// One application of the brush.
#[derive(Debug, Clone, PartialEq)]
pub struct Stroke {
    pub element: Element,
    pub shape: Shape,
    /// Each cell's chance of being painted.
    pub fill: f64,
    /// Lays firm ground instead of loose grains.
    pub packed: bool,
    /// Leaves alone every cell that is not air.
    pub only_air: bool,
    /// How many ants to wake.
    pub count: u32,
    pub colony: Colony,
    /// How many ticks old the workers are. With `None` they are of mixed ages.
    pub age: Option<u32>,
}

impl Stroke {
    /// A stroke that fills `shape` with loose material, or wakes one ant in it.
    pub fn new(element: Element, shape: Shape) -> Self {
        Self {
            element,
            shape,
            fill: 1.0,
            packed: false,
            only_air: false,
            count: 1,
            colony: Colony::default(),
            age: None,
        }
    }

    pub(crate) fn check(&self) -> Result<(), InputError> {
        match (self.element, &self.shape) {
            (Element::Material(_), _) => Ok(()),
            (element, Shape::Spans(_)) => {
                Err(InputError::new(format!("`spans` cannot be painted with {}", element.name())))
            }
            (Element::Scent(scent), _) if scent.needs_life() => {
                Err(InputError::new(format!("the {} scent cannot be painted", scent.name())))
            }
            _ => Ok(()),
        }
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
