//! Commands, which are the only way to change a running simulation, and the brush strokes that they carry.

use super::{
    Applies, Colony, InputError, Kind, Material, Materials, Moisture, Role, Scent, Setting, Shape, Species, Value,
};

/// Something that the brush can paint.
#[derive(Debug, Clone, Copy)]
pub enum Element {
    /// Air erases.
    Material(&'static Material),
    /// Workers.
    Ants,
    /// Queens.
    Queen,
    /// Takes away the ants, brood and corpses under the brush.
    NoAnts,
    /// A scent. Only food, dig and repellent are in the palette.
    Scent(Scent),
    /// A plant or a creature.
    Species(&'static Species),
    /// Takes away the plants and creatures under the brush.
    NoWildlife,
}

impl Eq for Element {}

/// Elements are compared by name, so a material equals its namesake from another table.
impl PartialEq for Element {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl Element {
    /// The elements that are neither materials nor species.
    pub(super) const OTHERS: [Self; 7] = [
        Self::Ants,
        Self::Queen,
        Self::NoAnts,
        Self::Scent(Scent::Food),
        Self::Scent(Scent::Dig),
        Self::Scent(Scent::Repellent),
        Self::NoWildlife,
    ];

    /// The element that erases, which is air.
    pub fn eraser() -> Self {
        Self::of_kind(Materials::builtin(), Kind::AIR).expect("the table has air")
    }

    /// The material that a cell of this kind is made of.
    pub fn of_kind(materials: &'static Materials, kind: Kind) -> Option<Self> {
        materials.of_kind(kind).map(|(material, _)| Self::Material(material))
    }

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Material(material) => &material.name,
            Self::Ants => "ants",
            Self::Queen => "queen",
            Self::NoAnts => "no_ants",
            Self::Scent(Scent::Food) => "food_scent",
            Self::Scent(Scent::Dig) => "dig_scent",
            Self::Scent(scent) => scent.name(),
            Self::Species(species) => &species.name,
            Self::NoWildlife => "no_wildlife",
        }
    }

    /// Whether what it paints belongs to one colony.
    pub(crate) fn has_colony(self) -> bool {
        match self {
            Self::Material(material) => material.role == Some(Role::Home),
            Self::Ants | Self::Queen => true,
            Self::NoAnts | Self::Species(_) | Self::NoWildlife => false,
            Self::Scent(scent) => scent.is_private(),
        }
    }

    pub(crate) fn soaks(self) -> bool {
        matches!(self, Self::Material(material) if material.soaks.is_some())
    }

    /// Whether a stroke places `count` of them, instead of filling cells.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Ants | Self::Queen | Self::Species(_))
    }
}

/// One application of the brush.
#[derive(Debug, Clone, PartialEq)]
pub struct Stroke {
    /// What to paint.
    pub element: Element,
    /// Where.
    pub shape: Shape,
    /// Each cell's chance of being painted.
    pub fill: f64,
    /// Lays firm ground instead of loose grains.
    pub packed: bool,
    /// The moisture to paint with, for a soil that soaks.
    pub moisture: Moisture,
    /// Leaves alone every cell that is not air.
    pub only_air: bool,
    /// How many ants, plants or creatures to place.
    pub count: u32,
    /// Whose ants, home or trail it is.
    pub colony: Colony,
    /// How many ticks old the workers are. With `None` they are of mixed ages.
    pub age: Option<u32>,
}

impl Stroke {
    /// A stroke that fills `shape` with loose material, or places one ant in it.
    pub fn new(element: Element, shape: Shape) -> Self {
        Self {
            element,
            shape,
            fill: 1.0,
            packed: false,
            moisture: Moisture::default(),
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
    /// A stroke of the brush.
    Paint(Stroke),
    /// Changes a live setting.
    Set(&'static Setting, Value),
    /// Where the pointer is, for creatures to react to; `None` when it has left the world.
    Point(Option<[i32; 2]>),
}

impl Command {
    /// Makes a command that changes a setting. The value is checked now, and not when it is applied.
    pub fn set(setting: &'static Setting, value: &Value) -> Result<Self, InputError> {
        if setting.applies == Applies::NewWorld {
            return Err(InputError::new(format!("`{}` needs a new world, so it cannot change in a run", setting.key)));
        }
        Ok(Self::Set(setting, setting.domain.check(setting.key, value)?))
    }
}
