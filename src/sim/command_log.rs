//! The command log: the scene that a world began as, with every command since added as an action. The public API and
//! saves call it the story. Replaying it makes the same world again, which is how undo and a lost device are handled.

use std::time::Duration;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::simulation::Simulation;
use super::snapshot::Snapshot;
use super::snapshot::head::{Head, Progress};
use crate::config::{Action, Command, Provision, Scene, Shape, Stroke};
use crate::platform::time::now;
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

fn log_up_to(story: &Scene, actions: usize) -> Scene {
    let Scene { settings, map, regions, .. } = story;
    let actions = story.actions.iter().take(actions).cloned().collect();
    Scene { settings: settings.clone(), map: map.clone(), actions, regions: regions.clone(), ..*story }
}

impl Head {
    /// The first `count` actions as a save holds them. Those past the size of a scene file are only counted and hashed,
    /// except the few that call for life, water or the like, without which a save cannot be opened.
    pub fn story_to_save(&self, count: usize) -> (Scene, Progress) {
        let fitting = actions_that_fit(&self.story.actions[..count], self.progress.scripted);
        let (mut story, mut progress) = (log_up_to(&self.story, fitting), self.progress);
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

    /// How many of this log's actions `other` has had, if it is from this world's past. The same log up to the same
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
}

/// Makes a world again from its command log, starting at the latest snapshot from its past, or else at its beginning.
pub(crate) struct Replay<'a> {
    head: &'a Head,
    /// The best snapshot so far, and how many of the actions it has had.
    start: Option<(Snapshot, usize)>,
}

impl<'a> Replay<'a> {
    /// The time limit for a replay after a lost device.
    pub const RECOVERY_TIME: Duration = Duration::from_secs(10);

    pub fn new(head: &'a Head) -> Self {
        Self { head, start: None }
    }

    /// Keeps the snapshot if it is the best to start from so far.
    pub fn offer(&mut self, snapshot: Snapshot) {
        if let Some(count) = self.head.shared_action_count(&snapshot.head)
            && self.start.as_ref().is_none_or(|(best, its_count)| (best.tick(), *its_count) <= (snapshot.tick(), count))
        {
            self.start = Some((snapshot, count));
        }
    }

    /// Past `time_limit`, the remaining commands are applied without the ticks in between.
    pub async fn run(self, gpu: &Gpu, time_limit: Duration) -> Result<Simulation> {
        let Head { story, progress, .. } = self.head;
        let mut world = match self.start {
            Some((mut snapshot, count)) => {
                // A save may lack commands that this log still has.
                let Progress { is_story_cut_short, left_out, left_out_hash, .. } = *progress;
                snapshot.head.progress =
                    Progress { is_story_cut_short, left_out, left_out_hash, ..snapshot.head.progress };
                snapshot.head.story = log_up_to(story, count);
                Simulation::restore_async(gpu, &snapshot).await?
            }
            None if progress.is_story_cut_short => {
                return Err(Error::Failure(
                    "this world cannot be made again without the save that it came from".into(),
                ));
            }
            None => Simulation::new_async(gpu, &log_up_to(story, progress.scripted)).await?,
        };
        world.finish_async().await?;
        let start = now();
        let step_to = async |world: &mut Simulation, tick: u64| -> Result<()> {
            while world.tick() < tick && now() - start < time_limit {
                world.step_async(TICKS_IN_A_BATCH.min(tick - world.tick())).await?;
            }
            Ok(())
        };
        for action in &story.actions[world.story.actions.len()..] {
            step_to(&mut world, action.tick).await?;
            world.apply_async(&action.command).await?;
        }
        step_to(&mut world, progress.tick).await.map(|()| world)
    }
}

impl Simulation {
    /// The most actions in a log. Even a full one takes the few commands that call for life, water or the like.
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
        Scene { settings: self.settings.clone(), ..log_up_to(&self.story, self.progress.scripted) }
    }
}
