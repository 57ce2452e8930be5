//! The record of all that has been done to a world, and making the world again from it.

use std::time::{Duration, Instant};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::simulation::Simulation;
use super::snapshot::Snapshot;
use super::snapshot::head::{Head, Progress};
use crate::config::{Action, Command, Provision, Scene, Shape, Stroke};
use crate::{Error, Gpu, Result};

const TICKS_IN_A_BATCH: u64 = 32;

/// The most that a command takes in a scene file.
fn most_bytes(command: &Command) -> usize {
    match command {
        Command::Paint(Stroke { shape: Shape::Spans(spans), .. }) => 200 + 24 * spans.len(),
        Command::Paint(_) => 200,
        Command::Set(..) | Command::Point(_) => 80,
    }
}

/// How many of the actions are sure to fit in a scene file. The first `scripted` came from one.
fn actions_that_fit(actions: &[Action], scripted: usize) -> usize {
    let mut bytes = 0;
    let fitting = actions.iter().take_while(|action| {
        bytes += most_bytes(&action.command);
        bytes <= Scene::MOST_BYTES
    });
    fitting.count().max(scripted).min(actions.len())
}

fn story_up_to(story: &Scene, actions: usize) -> Scene {
    let Scene { settings, map, regions, .. } = story;
    let actions = story.actions.iter().take(actions).cloned().collect();
    Scene { settings: settings.clone(), map: map.clone(), actions, regions: regions.clone(), ..*story }
}

impl Head {
    /// In making good a lost device, what is left of a story after this long is applied without the ticks in between.
    pub const LONGEST_REPLAY: Duration = Duration::from_secs(10);

    /// The first `count` actions as a save holds them. Those past the size of a scene file are only counted and hashed,
    /// except the few that call for life, water or the like, without which a save cannot be opened.
    pub fn story_to_save(&self, count: usize) -> (Scene, Progress) {
        let fitting = actions_that_fit(&self.story.actions[..count], self.progress.scripted);
        let (mut story, mut progress) = (story_up_to(&self.story, fitting), self.progress);
        let mut provision = Provision::default();
        for action in &self.story.actions[fitting..count] {
            progress.is_story_cut_short = true;
            if provision.with(&action.command) == provision {
                progress.left_out += 1;
                progress.left_out_hash =
                    xxh3_64_with_seed(action.to_string().as_bytes(), progress.left_out_hash.into()) as u32;
            } else {
                provision = provision.with(&action.command);
                story.actions.push(action.clone());
            }
        }
        (story, progress)
    }

    /// How many of this story's actions `other` has had, if it is from this world's past. The same story to the same
    /// tick is the same world.
    fn shared_action_count(&self, other: &Self) -> Option<usize> {
        let count =
            other.story.actions.len().checked_add(other.progress.left_out)?.checked_sub(self.progress.left_out)?;
        let last_tick = self.story.actions.get(count..)?.first().map_or(self.progress.tick, |next| next.tick);
        let identity = |(story, progress): (Scene, Progress)| {
            (story.to_toml(), story.map, progress.is_story_cut_short, progress.left_out_hash)
        };
        let is_past = count >= self.progress.scripted
            && other.progress.tick <= last_tick
            && identity(self.story_to_save(count)) == identity(other.story_to_save(other.story.actions.len()));
        is_past.then_some(count)
    }

    /// The world that this is the head of: the latest of `snapshots` that is from its past, or else its beginning, and
    /// then a replay of the rest. Ticks are left out once that has taken `patience`.
    pub fn replay(
        &self,
        gpu: &Gpu,
        snapshots: impl Iterator<Item = Snapshot>,
        patience: Duration,
    ) -> Result<Simulation> {
        let past = snapshots.filter_map(|snapshot| Some((self.shared_action_count(&snapshot.head)?, snapshot)));
        let mut world = match past.max_by_key(|(count, snapshot)| (snapshot.tick(), *count)) {
            Some((count, mut snapshot)) => {
                // A save may lack commands that this story still has.
                let Progress { is_story_cut_short, left_out, left_out_hash, .. } = self.progress;
                snapshot.head.progress =
                    Progress { is_story_cut_short, left_out, left_out_hash, ..snapshot.head.progress };
                snapshot.head.story = story_up_to(&self.story, count);
                Simulation::restore(gpu, &snapshot)?
            }
            None if self.progress.is_story_cut_short => {
                return Err(Error::Failure(
                    "this world cannot be made again without the save that it came from".into(),
                ));
            }
            None => Simulation::new(gpu, &story_up_to(&self.story, self.progress.scripted))?,
        };
        world.finish()?;
        let start = Instant::now();
        let hurry_to = |world: &mut Simulation, tick: u64| -> Result<()> {
            while world.tick() < tick && start.elapsed() < patience {
                world.step(TICKS_IN_A_BATCH.min(tick - world.tick()))?;
            }
            Ok(())
        };
        for action in &self.story.actions[world.story.actions.len()..] {
            hurry_to(&mut world, action.tick)?;
            world.apply(&action.command)?;
        }
        hurry_to(&mut world, self.progress.tick).map(|()| world)
    }
}

impl Simulation {
    /// In actions. Even a full story takes the few commands that call for life, water or the like.
    pub(crate) const LONGEST_STORY: usize = Scene::MOST_ACTIONS + 16;

    /// The scene that it was made from, with every command since as an action. Run to this tick, it gives this world.
    pub fn story(&self) -> &Scene {
        &self.story
    }

    /// False once there have been more commands than a scene file can hold. A save then leaves out the later ones.
    pub fn is_story_whole(&self) -> bool {
        let actions = &self.story.actions;
        !self.progress.is_story_cut_short && actions_that_fit(actions, self.progress.scripted) == actions.len()
    }

    /// The scene that it was made from, with the settings as they are now.
    pub fn origin(&self) -> Scene {
        Scene { settings: self.settings.clone(), ..story_up_to(&self.story, self.progress.scripted) }
    }

    /// This world again on another device, with nothing asked of its own: the latest of `snapshots` that is from its
    /// past, or else its beginning, and then a replay of the rest.
    pub fn remake(&self, gpu: &Gpu, snapshots: impl Iterator<Item = Snapshot>) -> Result<Self> {
        self.head().replay(gpu, snapshots, Head::LONGEST_REPLAY)
    }
}
