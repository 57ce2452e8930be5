//! A scene: all that is needed to make a world and to replay what is done to it.

use super::{Bestiary, Command, InputError, Map, Materials, Settings, Shape, Size, Terrain};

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
    /// The last that a number in a file can name exactly.
    pub(crate) const LAST_TICK: u64 = 1 << 53;
}

/// A rectangle in which passing ants are counted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Region {
    /// Its column is `traffic_` and this.
    pub name: String,
    /// Its top left cell.
    pub corner: [i32; 2],
    /// Width and height.
    pub size: [u32; 2],
}

impl Region {
    /// In one scene.
    pub const MOST: usize = 16;
}

/// The default is a quiet laboratory: flat sand, a home, a feeder and four ants.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    /// As they are at the start.
    pub settings: Settings,
    /// The built-in ones, with its own changes.
    pub materials: &'static Materials,
    /// The same for plants and creatures.
    pub species: &'static Bestiary,
    /// Replaces the terrain and sets the size.
    pub map: Option<Map>,
    /// Those of one tick apply in this order.
    pub actions: Vec<Action>,
    /// Where traffic is counted.
    pub regions: Vec<Region>,
}

impl Scene {
    /// In one scene file.
    pub const MOST_ACTIONS: usize = 1_000_000;
    /// The largest scene file.
    pub const MOST_BYTES: usize = 64 << 20;

    /// The map's, if it has one.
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

    /// Checks what no single setting can.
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
