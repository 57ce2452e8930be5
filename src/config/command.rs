//! The one way to change a running simulation.

use super::{
    Applies, Colony, InputError, Kind, Material, Materials, Moisture, Role, Scene, Scent, Setting, Shape, Species,
    Value,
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
    /// One that can be painted: food, dig or repellent.
    Scent(Scent),
    /// A plant or a creature.
    Species(&'static Species),
    /// Takes away the plants and creatures under the brush.
    NoWildlife,
}

impl Eq for Element {}

/// Materials of one name are one element, whichever table they come from.
impl PartialEq for Element {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl Element {
    pub(super) const OTHERS: [Self; 7] = [
        Self::Ants,
        Self::Queen,
        Self::NoAnts,
        Self::Scent(Scent::Food),
        Self::Scent(Scent::Dig),
        Self::Scent(Scent::Repellent),
        Self::NoWildlife,
    ];

    /// The palette.
    pub fn all(scene: &Scene) -> impl Iterator<Item = Self> + use<> {
        scene.materials.iter().map(Self::Material).chain(Self::OTHERS).chain(scene.species.iter().map(Self::Species))
    }

    /// Air.
    pub fn eraser() -> Self {
        Self::of_kind(Materials::builtin(), Kind::AIR).expect("the table has air")
    }

    /// The material that a cell of this kind is made of.
    pub fn of_kind(materials: &'static Materials, kind: Kind) -> Option<Self> {
        materials.of_kind(kind).map(|(material, _)| Self::Material(material))
    }

    /// As a scene file has it.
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

    /// Whether a stroke places a number of them.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Ants | Self::Queen | Self::Species(_))
    }

    /// Among the built-in elements.
    pub fn named(name: &str) -> Result<Self, InputError> {
        Self::named_in(&Scene::default(), name)
    }

    /// Among all that a scene has, whatever its case.
    pub fn named_in(scene: &Scene, name: &str) -> Result<Self, InputError> {
        (Self::all(scene).find(|element| element.name().eq_ignore_ascii_case(&name.trim().replace(' ', "_"))))
            .ok_or_else(|| InputError::unknown("element", name, Self::all(scene).map(|element| element.name())))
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
    /// Of a soil that soaks.
    pub moisture: Moisture,
    /// Leaves alone every cell that is not air.
    pub only_air: bool,
    /// How many ants to wake, or plants or creatures to place.
    pub count: u32,
    /// Whose ants, home or trail it is.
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
    /// A change of setting, checked now rather than when it is applied.
    pub fn set(setting: &'static Setting, value: &Value) -> Result<Self, InputError> {
        if setting.applies == Applies::NewWorld {
            return Err(InputError::new(format!("`{}` needs a new world, so it cannot change in a run", setting.key)));
        }
        Ok(Self::Set(setting, setting.domain.check(setting.key, value)?))
    }
}
