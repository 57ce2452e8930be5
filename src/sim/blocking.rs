//! The calls on a [`Simulation`] that may block until the GPU has answered. Each wraps what the window awaits.
#![allow(clippy::disallowed_methods)]

use super::command_log::Replay;
use super::layout::part::Part;
use super::model::ant::{Ant, Phase};
use super::model::creature::Creature;
use super::passes::context::PassContext;
use super::readback::stats::Stats;
use super::simulation::Simulation;
use super::snapshot::Snapshot;
use super::snapshot::ants::Slots;
use super::snapshot::hash::StateHasher;
use crate::config::{Command, Scene};
use crate::platform::task::block_on;
use crate::{Gpu, Result};

impl Simulation {
    /// The world at tick 0, with that tick's actions applied.
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        block_on(Self::new_async(gpu, scene))
    }

    /// The world of a snapshot, which goes on exactly as the one that it was taken from.
    pub fn restore(gpu: &Gpu, snapshot: &Snapshot) -> Result<Self> {
        block_on(Self::restore_async(gpu, snapshot))
    }

    /// Makes this world again on another device, without asking anything of its own. It starts from the latest of
    /// `snapshots` that is from its past, or else from its beginning, and replays the rest.
    pub fn remake(&self, gpu: &Gpu, snapshots: impl Iterator<Item = Snapshot>) -> Result<Self> {
        let head = self.head();
        let mut replay = Replay::new(&head);
        snapshots.for_each(|snapshot| replay.offer(snapshot));
        block_on(replay.run(gpu, Replay::RECOVERY_TIME))
    }

    /// Advances by `ticks`, applying the scene's actions as they come. It returns before the GPU has finished.
    pub fn step(&mut self, ticks: u64) -> Result<()> {
        block_on(self.step_async(ticks))
    }

    /// Applies a command before the next tick, and adds it to the [story](Self::story). One that is refused changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<()> {
        block_on(self.apply_async(command))
    }

    /// Applies a [`Command::Point`] if creatures could notice it in the next `ticks`, so that the story stays short.
    pub fn follow_pointer(&mut self, cell: Option<[u32; 2]>, ticks: u64) -> Result<()> {
        block_on(self.follow_pointer_async(cell, ticks))
    }

    /// Blocks until the shaders are compiled and the GPU has done all that it has been given.
    pub fn finish(&mut self) -> Result<()> {
        block_on(self.finish_async())
    }

    /// The statistics now.
    pub fn stats(&mut self) -> Result<Stats> {
        self.request_stats()?.wait()
    }

    /// The living adults, in order of id.
    pub fn ants(&mut self) -> Result<Vec<Ant>> {
        Ok(block_on(Slots::read(&mut self.context))?.unpack(self.story.materials, |phase| phase == Phase::Adult))
    }

    /// The adults, and the brood and corpses that nobody is carrying, in order of id.
    pub fn everyone(&mut self) -> Result<Vec<Ant>> {
        Ok(block_on(Slots::read(&mut self.context))?.unpack(self.story.materials, |phase| phase != Phase::Gone))
    }

    /// The plants and creatures now, in order of id.
    pub fn creatures(&mut self) -> Result<Vec<Creature>> {
        self.request_creatures()?.wait()
    }

    /// Reads back all logical state.
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        self.request_snapshot()?.wait()
    }

    /// The same hash as a snapshot's. It reads one plane of scent at a time, and so takes far less memory.
    pub fn state_hash(&mut self) -> Result<String> {
        let head = self.head();
        let rest = Snapshot::request(head.clone(), |part| part.plane().is_none(), &mut self.context)?;
        let mut hasher = StateHasher::new(&rest.wait()?);
        let PassContext { recorder, buffers, .. } = &mut self.context;
        for (part, plane) in
            Part::ALL.iter().filter_map(|&part| Some((part, part.plane().filter(|_| head.uses(part))?)))
        {
            let readback = buffers.scents.request(recorder, plane..plane + 1, head.room_for(part) as u32)?;
            hasher.add_plane(&head, part, &block_on(readback.words())?);
        }
        Ok(hasher.finish())
    }
}
