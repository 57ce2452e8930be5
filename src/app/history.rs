//! Undo and redo: whole worlds, read back and compressed while the window carries on.

use std::collections::VecDeque;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use tempfile::SpooledTempFile;

use crate::sim::{Head, Part, Simulation, Snapshot};
use crate::{Error, Gpu, Result};

const LEAST_STEPS: usize = 30;
const MOST_STEPS: usize = 100;
/// Steps beyond the least are dropped past this. One that is larger than its share of it is kept on the disk.
const MOST_BYTES: usize = 1 << 30;
/// A world that is still being read back takes its full size, so only this many may be.
const MOST_IN_FLIGHT: usize = 3;

struct Frozen {
    head: Head,
    /// The words in each part.
    lengths: [usize; Part::ALL.len()],
    parts: Mutex<SpooledTempFile>,
    bytes: usize,
}

fn bytes_of(Head { story, .. }: &Head) -> usize {
    size_of_val(&story.actions[..]) + story.map.as_ref().map_or(0, |map| map.size().cells() as usize)
}

impl Frozen {
    fn new(Snapshot { head, parts }: Snapshot, folder: &Path, most_in_memory: usize) -> std::io::Result<Self> {
        let compress = |most_in_memory| -> std::io::Result<_> {
            let mut encoder = FrameEncoder::new(SpooledTempFile::new_in(most_in_memory, folder));
            parts.iter().try_for_each(|words| encoder.write_all(bytemuck::cast_slice(words)))?;
            Ok(encoder.finish()?)
        };
        // With the disk full, a step may be the only copy of a world.
        let mut store = compress(most_in_memory).or_else(|_| compress(usize::MAX))?;
        let bytes = store.stream_position()? as usize + bytes_of(&head);
        Ok(Self { head, lengths: parts.map(|words| words.len()), parts: Mutex::new(store), bytes })
    }

    fn thaw(&self) -> std::io::Result<Snapshot> {
        let mut store = self.parts.lock().unwrap_or_else(PoisonError::into_inner);
        store.rewind()?;
        let (mut decoder, mut parts) = (FrameDecoder::new(&mut *store), self.lengths.map(bytemuck::zeroed_vec));
        parts.iter_mut().try_for_each(|words| decoder.read_exact(bytemuck::cast_slice_mut::<u32, _>(words)))?;
        Ok(Snapshot { head: self.head.clone(), parts })
    }
}

/// A world as it once was.
#[derive(Clone)]
pub struct Step {
    /// Which of the worlds made so far it is in.
    pub world: usize,
    frozen: Arc<OnceLock<std::result::Result<Frozen, String>>>,
    /// If there is one, `frozen` is an earlier step's, and this step is found by replaying the story from there.
    later: Option<Arc<Head>>,
}

impl Step {
    /// The world at this step, or a little before.
    pub fn thaw(&self) -> Result<Snapshot> {
        let frozen = self.frozen.wait().as_ref().map_err(Error::while_doing("that step could not be kept"))?;
        frozen.thaw().map_err(Error::while_doing("cannot undo"))
    }

    /// The world at exactly this step.
    pub fn restore(&self, gpu: &Gpu) -> Result<Simulation> {
        match &self.later {
            Some(head) => head.replay(gpu, std::iter::once(self.thaw()?), Duration::MAX),
            None => Simulation::restore(gpu, &self.thaw()?),
        }
    }

    /// Whether [`Self::thaw`] gives exactly this step.
    pub fn is_whole(&self) -> bool {
        self.later.is_none()
    }

    /// Blocks until it is compressed.
    pub fn wait(&self) {
        self.frozen.wait();
    }

    fn is_in_flight(&self) -> bool {
        self.later.is_none() && self.frozen.get().is_none()
    }

    fn bytes(&self) -> usize {
        let frozen = self.frozen.get().and_then(|frozen| frozen.as_ref().ok());
        self.later.as_deref().map_or(frozen.map_or(0, |frozen| frozen.bytes), bytes_of)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub fn opposite(self) -> Self {
        if self == Self::Undo { Self::Redo } else { Self::Undo }
    }
}

pub struct History {
    /// For each direction, with the nearest step first.
    steps: [VecDeque<Step>; 2],
    /// Which of the worlds made so far this is, counting from 0.
    pub world: usize,
    folder: PathBuf,
}

impl History {
    /// Large steps are kept in `folder`, in files that have no name.
    pub fn new(folder: &Path) -> Self {
        Self { steps: Default::default(), world: 0, folder: folder.to_owned() }
    }

    /// The nearest first.
    pub fn steps(&self, direction: Direction) -> impl Iterator<Item = &Step> {
        self.steps[direction as usize].iter()
    }

    pub fn nearest(&self, direction: Direction) -> Option<&Step> {
        self.steps(direction).next()
    }

    /// The step that must be compressed before there is room for another in flight, if there is one.
    pub fn bottleneck(&self, direction: Direction) -> Option<&Step> {
        self.steps(direction).filter(|step| step.is_in_flight()).nth(MOST_IN_FLIGHT - 1)
    }

    /// For a step that cannot be brought back, which must not bar the way to the rest.
    pub fn forget_nearest(&mut self, direction: Direction) {
        self.steps[direction as usize].pop_front();
    }

    /// Call it on any change, since a redo would take that back.
    pub fn forget_redo(&mut self) {
        self.steps[Direction::Redo as usize].clear();
    }

    /// Call it just before something that can be undone. It never waits: while too many steps are in flight, it keeps
    /// only what has been done since the last.
    pub fn remember(&mut self, simulation: &mut Simulation) -> Result<()> {
        self.forget_redo();
        let last = self.nearest(Direction::Undo).filter(|last| last.world == self.world);
        let step = match last.filter(|_| self.bottleneck(Direction::Undo).is_some()) {
            Some(last) => Step { later: Some(Arc::new(simulation.head())), ..last.clone() },
            None => self.freeze(simulation)?,
        };
        self.push(Direction::Undo, step);
        Ok(())
    }

    /// Call it just before the nearest step that way replaces `simulation`.
    pub fn record_move(&mut self, direction: Direction, simulation: &mut Simulation) -> Result<()> {
        self.push(direction.opposite(), self.freeze(simulation)?);
        self.world = self.steps[direction as usize].pop_front().map_or(self.world, |step| step.world);
        Ok(())
    }

    fn freeze(&self, simulation: &mut Simulation) -> Result<Step> {
        let (pending, folder) = (simulation.request_snapshot()?, self.folder.clone());
        let step = Step { world: self.world, frozen: Arc::default(), later: None };
        let frozen = Arc::clone(&step.frozen);
        std::thread::spawn(move || {
            // A step that finds no folder stays in memory.
            let _ = std::fs::create_dir_all(&folder);
            let snapshot = pending.wait().map_err(|error| error.to_string());
            frozen.get_or_init(|| {
                Frozen::new(snapshot?, &folder, MOST_BYTES / LEAST_STEPS).map_err(|error| error.to_string())
            });
        });
        Ok(step)
    }

    fn push(&mut self, direction: Direction, step: Step) {
        let steps = &mut self.steps[direction as usize];
        steps.push_front(step);
        while steps.len() > MOST_STEPS
            || (steps.len() > LEAST_STEPS && steps.iter().map(Step::bytes).sum::<usize>() > MOST_BYTES)
        {
            steps.pop_back();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Command, Element, Scene, Shape, Stroke};

    #[test]
    fn quick_strokes_never_wait_for_compression_and_are_each_undone_exactly() {
        let (gpu, folder) = (Gpu::new().unwrap(), tempfile::tempdir().unwrap());
        let scene = Scene::parse("test", "world = { width = 96, height = 64 }").unwrap();
        let mut start = Simulation::new(&gpu, &scene).unwrap().snapshot().unwrap();
        // Such a world cannot be replayed from its beginning, so each step must come from the one before.
        start.head.progress.is_story_cut_short = true;
        let (mut world, mut history) = (Simulation::restore(&gpu, &start).unwrap(), History::new(folder.path()));
        // These stay in flight until the test itself compresses them.
        let held =
            [(); MOST_IN_FLIGHT].map(|()| (Step { world: 0, frozen: Arc::default(), later: None }, world.snapshot()));
        held.iter().for_each(|(step, _)| history.push(Direction::Undo, step.clone()));

        let mut hashes = Vec::new();
        for stroke in 0..3 {
            let heap = Shape::Circle { centre: [20 + 20 * stroke, 9], radius: 4 };
            world.apply(&Command::Paint(Stroke::new(Element::named("sand").unwrap(), heap))).unwrap();
            world.step(7).unwrap();
            history.remember(&mut world).unwrap();
            hashes.insert(0, world.state_hash().unwrap());
        }
        assert_eq!(history.steps(Direction::Undo).filter(|step| step.is_in_flight()).count(), MOST_IN_FLIGHT);

        for (step, snapshot) in held {
            // They are too large for memory, and there is no folder for them either.
            step.frozen.get_or_init(|| Ok(Frozen::new(snapshot.unwrap(), &folder.path().join("missing"), 9).unwrap()));
        }
        for (step, hash) in history.steps(Direction::Undo).zip(hashes) {
            assert_eq!(step.restore(&gpu).unwrap().state_hash().unwrap(), hash);
        }
    }
}
