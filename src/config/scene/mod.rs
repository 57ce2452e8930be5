//! A scene holds all that is needed to make a world and to replay what is done to it. This folder reads and writes them.

mod action_table;
pub(super) mod builtin;
mod parse;
mod source;
mod write;

use super::{Bestiary, Command, Element, InputError, Map, Materials, Settings, Shape, Size, Terrain};

/// A command with the ticks at which it applies.
#[derive(Debug, Clone, PartialEq)]
pub struct Action {
    /// The first tick at which it applies.
    pub tick: u64,
    /// The last tick at which it repeats.
    pub until: u64,
    /// What is done.
    pub command: Command,
}

impl Action {
    /// The last tick that a floating-point number in a file can hold exactly.
    pub(crate) const LAST_TICK: u64 = 1 << 53;
}

/// A rectangle in which passing ants are counted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Region {
    /// Its column in the statistics is named `traffic_` and then this.
    pub name: String,
    /// Its top left cell.
    pub corner: [i32; 2],
    /// Width and height.
    pub size: [u32; 2],
}

impl Region {
    /// The most regions that a scene may have.
    pub const MOST: usize = 16;
}

/// The description of a world. The default has flat sand, a home, a feeder and four ants.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    /// The settings at the start.
    pub settings: Settings,
    /// The built-in materials, with the scene's changes.
    pub materials: &'static Materials,
    /// The built-in plants and creatures, with the scene's changes.
    pub species: &'static Bestiary,
    /// A map, which replaces the terrain and sets the size.
    pub map: Option<Map>,
    /// The actions. Those of one tick apply in this order.
    pub actions: Vec<Action>,
    /// Where traffic is counted.
    pub regions: Vec<Region>,
}

impl Scene {
    /// The most actions that a scene file may have.
    pub const MOST_ACTIONS: usize = 1_000_000;
    /// The size of the largest scene file, in bytes.
    pub const MOST_BYTES: usize = 64 << 20;

    /// The world's size: the map's if there is one, and otherwise that of the settings.
    pub fn size(&self) -> Size {
        let Settings { world_width: width, world_height: height, .. } = self.settings;
        self.map.as_ref().map_or(Size { width, height }, Map::size)
    }

    /// The same size, settings and materials, with nothing in it.
    pub fn emptied(self) -> Self {
        let Size { width: world_width, height: world_height } = self.size();
        let settings = Settings {
            world_width,
            world_height,
            world_terrain: Terrain::Empty,
            world_seed_home_and_food: false,
            world_pond: false,
            world_map: String::new(),
            ants_start_count: 0,
            ..self.settings
        };
        Self { settings, map: None, actions: Vec::new(), regions: Vec::new(), ..self }
    }

    /// Checks the rules that involve more than one setting or key.
    pub fn check(&self) -> Result<(), InputError> {
        let Settings { ants_start_count: count, ants_budget: budget, .. } = self.settings;
        if count > budget {
            return Err(InputError::new(format!(
                "`ants.start_count` is {count}, but may be at most `ants.budget`, which is {budget}"
            )));
        }
        let Size { width, height } = self.size();
        let is_lost =
            |region: &&Region| Shape::Rect { corner: region.corner, size: region.size }.spans(self.size()).is_empty();
        self.regions.iter().find(is_lost).map_or(Ok(()), |Region { name, .. }| {
            Err(InputError::new(format!(
                "the region {name:?} covers no cell of the world, which is {width} x {height}"
            )))
        })
    }
}

impl Element {
    /// Every element of a scene, in palette order.
    pub fn all(scene: &Scene) -> impl Iterator<Item = Self> + use<> {
        scene.materials.iter().map(Self::Material).chain(Self::OTHERS).chain(scene.species.iter().map(Self::Species))
    }

    /// Finds a built-in element by name.
    pub fn named(name: &str) -> Result<Self, InputError> {
        Self::named_in(&Scene::default(), name)
    }

    /// Finds any of a scene's elements by name, ignoring case.
    pub fn named_in(scene: &Scene, name: &str) -> Result<Self, InputError> {
        (Self::all(scene).find(|element| element.name().eq_ignore_ascii_case(&name.trim().replace(' ', "_"))))
            .ok_or_else(|| InputError::unknown("element", name, Self::all(scene).map(|element| element.name())))
    }
}
