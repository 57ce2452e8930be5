//! Works out which optional features a world uses, so that it compiles and allocates nothing for the rest.

use super::{Colony, Command, Element, Material, Moisture, Scene, Settings, Value};

/// The optional features of a world. Each takes memory and time only once a scene or a command has first used it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Provision {
    /// The highest-numbered colony that has been painted.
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

    /// These features, and any more that `command` needs.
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

    /// The features that a scene has used by the end of `tick`.
    pub fn of(scene: &Scene, tick: u64) -> Self {
        let mut watery = scene.materials.iter().filter(|material| material.is_watery()).flat_map(Material::forms);
        let has_water = scene.map.as_ref().is_some_and(|map| watery.any(|form| map.find(form.kind).next().is_some()));
        let settings = Settings::DECLARED.iter().map(|setting| Command::Set(setting, scene.settings.get(setting)));
        let first = settings.fold(Self { has_water, ..Self::default() }, |so_far, command| so_far.with(&command));
        let actions = scene.actions.iter().filter(|action| action.tick <= tick);
        actions.fold(first, |so_far, action| so_far.with(&action.command))
    }
}
