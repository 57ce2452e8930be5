//! Which colony something belongs to, and what a world has to make room for.

use super::{Command, Element, Scene, Value};

/// One of the four colonies that a world can hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colony(u8);

impl Colony {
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
    pub last_colony: Colony,
    pub has_life: bool,
}

impl Provision {
    pub fn colonies(self) -> &'static [Colony] {
        &Colony::ALL[..=self.last_colony.index()]
    }

    pub fn has_rivals(self) -> bool {
        self.last_colony != Colony::default()
    }

    /// With whatever `command` calls for as well.
    pub fn with(self, command: &Command) -> Self {
        match command {
            Command::Paint(stroke) if stroke.element.has_colony() => Self {
                last_colony: self.last_colony.max(stroke.colony),
                has_life: self.has_life || (stroke.element == Element::Ants && stroke.age.is_some()),
            },
            Command::Set(setting, Value::Flag(true)) if setting.key == "colony.life" => Self { has_life: true, ..self },
            _ => self,
        }
    }

    /// What a scene has called for by the end of `tick`.
    pub fn of(scene: &Scene, tick: u64) -> Self {
        let first = Self { has_life: scene.settings.colony_life, ..Self::default() };
        scene
            .actions
            .iter()
            .filter(|action| action.tick <= tick)
            .fold(first, |so_far, action| so_far.with(&action.command))
    }
}
