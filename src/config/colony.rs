//! Which colony something belongs to, and what a world has to make room for.

use super::{Command, Element, Material, Moisture, Scene, Settings, Value};

/// One of the four colonies that a world can hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colony(u8);

impl Colony {
    /// In order.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// From 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 1, as people write it.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }
}

/// The parts of the simulation that take memory and time only once something has called for them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Provision {
    /// The highest that has been painted.
    pub last_colony: Colony,
    /// Colony life.
    pub has_life: bool,
    /// Liquid, snow, or soil that is wetter or drier than usual.
    pub has_water: bool,
    /// Day, night and weather.
    pub has_sky: bool,
    /// Plants or creatures.
    pub has_wildlife: bool,
}

impl Provision {
    pub(crate) fn colonies(self) -> &'static [Colony] {
        &Colony::ALL[..=self.last_colony.index()]
    }

    pub(crate) fn has_rivals(self) -> bool {
        self.last_colony != Colony::default()
    }

    /// With whatever `command` calls for as well.
    pub fn with(mut self, command: &Command) -> Self {
        match command {
            Command::Paint(stroke) => {
                if stroke.element.has_colony() {
                    self.last_colony = self.last_colony.max(stroke.colony);
                }
                self.has_life |= stroke.element == Element::Ants && stroke.age.is_some();
                self.has_wildlife |= matches!(stroke.element, Element::Species(_));
                self.has_water |= matches!(stroke.element, Element::Material(material) if material.is_watery());
                self.has_water |= stroke.element.soaks() && stroke.moisture != Moisture::default();
            }
            Command::Set(setting, Value::Flag(true)) => {
                self.has_life |= setting.key == "colony.life";
                self.has_sky |= setting.key == "sky.enabled";
                self.has_wildlife |= setting.key == "wildlife.enabled";
                self.has_water |= self.has_sky || setting.key == "world.pond";
            }
            Command::Set(..) | Command::Point(_) => {}
        }
        self
    }

    /// What a scene has called for by the end of `tick`.
    pub fn of(scene: &Scene, tick: u64) -> Self {
        let mut watery = scene.materials.iter().filter(|material| material.is_watery()).flat_map(Material::forms);
        let has_water = scene.map.as_ref().is_some_and(|map| watery.any(|form| map.find(form.kind).next().is_some()));
        let settings = Settings::DECLARED.iter().map(|setting| Command::Set(setting, scene.settings.get(setting)));
        let first = settings.fold(Self { has_water, ..Self::default() }, |so_far, command| so_far.with(&command));
        let actions = scene.actions.iter().filter(|action| action.tick <= tick);
        actions.fold(first, |so_far, action| so_far.with(&action.command))
    }
}
