//! The one way to change a running simulation.

use super::{Applies, Colony, InputError, Kind, Material, Materials, Role, Scent, Setting, Shape, Value};

/// Something that the brush can paint.
#[derive(Debug, Clone, Copy, Eq)]
pub enum Element {
    /// Air erases.
    Material(&'static Material),
    Ants,
    Queen,
    /// Takes away the ants, brood and corpses under the brush.
    NoAnts,
    Scent(Scent),
}

/// Materials of one name are one element, whichever table they come from.
impl PartialEq for Element {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl Element {
    pub(super) const OTHERS: [Self; 6] = [
        Self::Ants,
        Self::Queen,
        Self::NoAnts,
        Self::Scent(Scent::Food),
        Self::Scent(Scent::Dig),
        Self::Scent(Scent::Repellent),
    ];

    /// The palette.
    pub fn all(materials: &'static Materials) -> impl Iterator<Item = Self> {
        materials.iter().map(Self::Material).chain(Self::OTHERS)
    }

    pub fn eraser() -> Self {
        Self::of_kind(Materials::builtin(), Kind::AIR).expect("the table has air")
    }

    /// The material that a cell of this kind is made of.
    pub fn of_kind(materials: &'static Materials, kind: Kind) -> Option<Self> {
        materials.of_kind(kind).map(|(material, _)| Self::Material(material))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Material(material) => &material.name,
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
            Self::Material(material) => material.role == Some(Role::Home),
            Self::Ants | Self::Queen => true,
            Self::NoAnts => false,
            Self::Scent(scent) => scent.is_private(),
        }
    }

    /// Whether it wakes ants.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Ants | Self::Queen)
    }

    /// Among the built-in elements.
    pub fn named(name: &str) -> Result<Self, InputError> {
        Self::named_in(Materials::builtin(), name)
    }

    pub fn named_in(materials: &'static Materials, name: &str) -> Result<Self, InputError> {
        (Self::all(materials).find(|element| element.name().eq_ignore_ascii_case(&name.trim().replace(' ', "_"))))
            .ok_or_else(|| InputError::unknown("element", name, Self::all(materials).map(|element| element.name())))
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
