//! The record of all that has been done to a world, and making the world again from it.

use std::time::{Duration, Instant};

use super::{Simulation, Snapshot};
use crate::config::{Action, Command, Scene, Shape, Stroke};
use crate::{Gpu, Result};

/// After this long, what is left of a story is applied without the ticks in between.
const LONGEST_REPLAY: Duration = Duration::from_secs(10);
const TICKS_IN_A_BATCH: u64 = 32;

/// The most that a command takes in a scene file.
pub(super) fn most_bytes(command: &Command) -> usize {
    match command {
        Command::Paint(Stroke { shape: Shape::Spans(spans), .. }) => 200 + 24 * spans.len(),
        Command::Paint(_) => 200,
        Command::Set(..) | Command::Point(_) => 80,
    }
}

impl Simulation {
    /// In actions. Even a full story takes the few commands that call for life, water or the like.
    pub(crate) const LONGEST_STORY: usize = Scene::MOST_ACTIONS + 16;

    /// The scene that it was made from, with every command since as an action. Run to this tick, it gives this world.
    pub fn story(&self) -> &Scene {
        &self.story
    }

    /// False once there have been more commands than a scene file can hold. The later ones are not in the story.
    pub fn is_story_whole(&self) -> bool {
        !self.progress.is_story_cut_short
    }

    /// The scene that it was made from, with the settings as they are now.
    pub fn origin(&self) -> Scene {
        Scene { settings: self.settings.clone(), ..self.story_up_to(self.progress.scripted) }
    }

    fn story_up_to(&self, actions: usize) -> Scene {
        let Scene { settings, map, regions, .. } = &self.story;
        let actions = self.story.actions.iter().take(actions).cloned().collect();
        Scene { settings: settings.clone(), map: map.clone(), actions, regions: regions.clone(), ..self.story }
    }

    /// A command that `enlarges` the buffers is always kept, since a save cannot be opened without it.
    pub(super) fn record(&mut self, command: &Command, enlarges: bool) {
        self.story_bytes += most_bytes(command);
        self.progress.is_story_cut_short |= self.story_bytes > Scene::MOST_BYTES;
        if self.is_story_whole() || enlarges {
            self.story.actions.push(Action { tick: self.tick(), until: self.tick(), command: command.clone() });
        }
    }

    /// This world again on another device, with nothing asked of its own: the latest of `snapshots` that is from its
    /// past, or else its beginning, and then a replay of the rest.
    pub fn remake(&self, gpu: &Gpu, snapshots: impl Iterator<Item = Snapshot>) -> Result<Self> {
        let past = snapshots.filter(|snapshot| self.descends_from(snapshot));
        let mut world = match past.max_by_key(|snapshot| (snapshot.tick(), snapshot.head.story.actions.len())) {
            Some(snapshot) => Self::restore(gpu, &snapshot)?,
            None => Self::new(gpu, &self.story_up_to(self.progress.scripted))?,
        };
        world.finish()?;
        let start = Instant::now();
        let hurry_to = |world: &mut Self, tick: u64| -> Result<()> {
            while world.tick() < tick && start.elapsed() < LONGEST_REPLAY {
                world.step(TICKS_IN_A_BATCH.min(tick - world.tick()))?;
            }
            Ok(())
        };
        for action in &self.story.actions[world.story.actions.len()..] {
            hurry_to(&mut world, action.tick)?;
            world.apply(&action.command)?;
        }
        hurry_to(&mut world, self.tick()).map(|()| world)
    }

    /// The same story to the same tick is the same world.
    fn descends_from(&self, snapshot: &Snapshot) -> bool {
        let (its, told) = (&snapshot.head.story, snapshot.head.story.actions.len());
        told >= self.progress.scripted
            && snapshot.tick() <= self.story.actions.get(told).map_or(self.tick(), |next| next.tick)
            && its.map == self.story.map
            && its.to_toml() == self.story_up_to(told).to_toml()
    }
}
