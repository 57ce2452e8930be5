//! The part of a world's state that the host holds.

use serde::{Deserialize, Serialize};

use crate::config::{Provision, Scene, Settings};
use crate::sim::layout::buffers::{Plan, words};
use crate::sim::layout::grid::Grid;
use crate::sim::layout::part::{Part, planes_for};
use crate::sim::layout::record::RECORD_WORDS;
use crate::sim::layout::uniforms::TickUniforms;

/// What the host keeps count of, besides [`TickUniforms`].
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub tick: u64,
    pub strokes_this_tick: u32,
    /// No more ants than this have been painted. Only the GPU knows how many are alive.
    pub most_ants: u32,
    /// Whether there has ever been an ant, a scent, a sky or a creature.
    pub is_active: bool,
    /// Whether the brush has ever removed ants, whose slots may fall vacant later.
    pub has_removed_ants: bool,
    /// How many actions the scene began with. Those after them were applied as commands.
    pub scripted: usize,
    /// Whether the story lacks commands that were too many for a save; how many; and a hash of them.
    pub is_story_cut_short: bool,
    pub left_out: usize,
    pub left_out_hash: u32,
}

/// All of a world's state that is not in GPU buffers.
#[derive(Clone)]
pub(crate) struct Head {
    pub story: Scene,
    pub settings: Settings,
    pub progress: Progress,
    pub now: TickUniforms,
    pub provision: Provision,
}

impl Head {
    pub fn grid(&self) -> Grid {
        Grid::new(self.story.size(), self.story.settings.ants_budget)
    }

    pub(crate) fn plan(&self) -> Plan {
        Plan::new(&self.story, self.provision)
    }

    /// The most words that a part can have.
    pub fn room_for(&self, part: Part) -> u64 {
        let grid = self.grid();
        match part {
            Part::Ants | Part::Lives => u64::from(grid.slots) * RECORD_WORDS as u64,
            Part::AwakeFlags => grid.awake_flag_words().into(),
            _ if part.plane().is_some() => u64::from(grid.scent_stride * grid.height),
            _ => self.plan().bytes_of(part.name()) / words(1),
        }
    }

    /// Whether a part can hold anything but zeros.
    pub fn uses(&self, part: Part) -> bool {
        match part {
            Part::Lives => self.provision.has_life,
            Part::Creatures => self.provision.has_wildlife,
            _ => part.plane().is_none_or(|plane| self.progress.is_active && plane < planes_for(self.provision)),
        }
    }
}
