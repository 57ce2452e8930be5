//! Undo and redo. Each step is a snapshot of the whole world, which is read back and compressed in the background.

use std::collections::VecDeque;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use lz4_flex::frame::{FrameDecoder, FrameEncoder};

use crate::platform::storage::{self, Scratch};
use crate::platform::task::spawn;
use crate::sim::{Head, Part, Replay, Simulation, Snapshot};
use crate::{Error, Gpu, Result};

const LEAST_STEPS: usize = 30;
const MOST_STEPS: usize = 100;
/// Past this many bytes, only the least number of steps is kept. A step that is larger than its share waits on the disk.
const MOST_BYTES: usize = 1 << 30;
/// A world that is still being read back takes its full size, so only this many may be.
const MOST_IN_FLIGHT: usize = 3;

struct Compressed {
    head: Head,
    /// The words in each part.
    lengths: [usize; Part::ALL.len()],
    parts: Mutex<Scratch>,
    bytes: usize,
}

fn bytes_of(Head { story, .. }: &Head) -> usize {
    size_of_val(&story.actions[..]) + story.map.as_ref().map_or(0, |map| map.size().cells() as usize)
}

impl Compressed {
    fn new(Snapshot { head, parts }: Snapshot, folder: &Path, most_in_memory: usize) -> std::io::Result<Self> {
        let compress = |most_in_memory| -> std::io::Result<_> {
            let mut encoder = FrameEncoder::new(storage::scratch(folder, most_in_memory));
            parts.iter().try_for_each(|words| encoder.write_all(bytemuck::cast_slice(words)))?;
            Ok(encoder.finish()?)
        };
        // With the disk full, a step may be the only copy of a world.
        let mut store = compress(most_in_memory).or_else(|_| compress(usize::MAX))?;
        let bytes = store.stream_position()? as usize + bytes_of(&head);
        Ok(Self { head, lengths: parts.map(|words| words.len()), parts: Mutex::new(store), bytes })
    }

    fn decompress(&self) -> std::io::Result<Snapshot> {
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
    /// The number of the world that it belongs to, since undo also goes back to worlds that were replaced.
    pub world: usize,
    compressed: Arc<OnceLock<std::result::Result<Compressed, String>>>,
    /// Nothing is ever sent. The channel closes when compression ends.
    done: async_channel::Receiver<()>,
    /// If there is one, `compressed` is an earlier step's, and this step is found by replaying commands from there.
    later: Option<Arc<Head>>,
}

impl Step {
    /// The world at this step, or a little before.
    pub async fn snapshot(&self) -> Result<Snapshot> {
        self.wait().await;
        let compressed = self.compressed.get().map_or(Err("it crashed"), |kept| kept.as_ref().map_err(String::as_str));
        let compressed = compressed.map_err(Error::while_doing("that step could not be kept"))?;
        compressed.decompress().map_err(Error::while_doing("cannot undo"))
    }

    /// The world at exactly this step.
    pub async fn restore(&self, gpu: &Gpu) -> Result<Simulation> {
        let snapshot = self.snapshot().await?;
        let Some(head) = &self.later else { return Simulation::restore_async(gpu, &snapshot).await };
        let mut replay = Replay::new(head);
        replay.offer(snapshot);
        replay.run(gpu, Duration::MAX).await
    }

    /// Whether [`Self::snapshot`] gives exactly this step.
    pub fn is_whole(&self) -> bool {
        self.later.is_none()
    }

    /// Waits until it is compressed.
    pub async fn wait(&self) {
        let _ = self.done.recv().await;
    }

    fn is_in_flight(&self) -> bool {
        self.later.is_none() && !self.done.is_closed()
    }

    fn bytes(&self) -> usize {
        let compressed = self.compressed.get().and_then(|compressed| compressed.as_ref().ok());
        self.later.as_deref().map_or(compressed.map_or(0, |compressed| compressed.bytes), bytes_of)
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
    /// The steps in each direction. The nearest is first.
    steps: [VecDeque<Step>; 2],
    folder: PathBuf,
}

impl History {
    /// Large steps are kept in `folder`, in files that have no name.
    pub fn new(folder: &Path) -> Self {
        Self { steps: Default::default(), folder: folder.to_owned() }
    }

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

    pub fn forget_nearest(&mut self, direction: Direction) {
        self.steps[direction as usize].pop_front();
    }

    /// Call it on any change, since a redo would take that back.
    pub fn forget_redo(&mut self) {
        self.steps[Direction::Redo as usize].clear();
    }

    /// Call it just before something that can be undone. It never waits: while too many steps are in flight, it keeps
    /// only what has been done since the last.
    pub fn remember(&mut self, simulation: &mut Simulation, world: usize) -> Result<Step> {
        self.forget_redo();
        let last = self.nearest(Direction::Undo).filter(|last| last.world == world);
        let step = match last.filter(|_| self.bottleneck(Direction::Undo).is_some()) {
            Some(last) => Step { later: Some(Arc::new(simulation.head())), ..last.clone() },
            None => self.take_step(simulation, world)?,
        };
        self.push(Direction::Undo, step.clone());
        Ok(step)
    }

    /// Call it just before the nearest step that way replaces `simulation`. Returns the step that leads back.
    pub fn record_move(&mut self, direction: Direction, simulation: &mut Simulation, world: usize) -> Result<Step> {
        let step = self.take_step(simulation, world)?;
        self.push(direction.opposite(), step.clone());
        self.forget_nearest(direction);
        Ok(step)
    }

    fn take_step(&self, simulation: &mut Simulation, world: usize) -> Result<Step> {
        let (pending, folder) = (simulation.request_snapshot()?, self.folder.clone());
        let (running, done) = async_channel::bounded(1);
        let step = Step { world, compressed: Arc::default(), done, later: None };
        let compressed = Arc::clone(&step.compressed);
        spawn(async move || {
            // A step that finds no folder stays in memory.
            let _ = storage::make_folder(&folder).await;
            let snapshot = pending.await.map_err(|error| error.to_string());
            compressed.get_or_init(|| {
                Compressed::new(snapshot?, &folder, MOST_BYTES / LEAST_STEPS).map_err(|error| error.to_string())
            });
            Ok(running.close())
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
    use crate::platform::task::block_on;

    #[test]
    fn quick_strokes_never_wait_for_compression_and_are_each_undone_exactly() {
        let (gpu, folder) = (Gpu::new().unwrap(), tempfile::tempdir().unwrap());
        let scene = Scene::parse("test", "world = { width = 96, height = 64 }").unwrap();
        let mut start = Simulation::new(&gpu, &scene).unwrap().snapshot().unwrap();
        // Such a world cannot be replayed from its beginning, so each step must come from the one before.
        start.head.progress.is_story_cut_short = true;
        let (mut world, mut history) = (Simulation::restore(&gpu, &start).unwrap(), History::new(folder.path()));
        // These stay in flight until the test itself compresses them.
        let (running, done) = async_channel::bounded(1);
        let held = [(); MOST_IN_FLIGHT].map(|()| {
            (Step { world: 0, compressed: Arc::default(), done: done.clone(), later: None }, world.snapshot())
        });
        held.iter().for_each(|(step, _)| history.push(Direction::Undo, step.clone()));

        let mut hashes = Vec::new();
        for stroke in 0..3 {
            let heap = Shape::Circle { centre: [20 + 20 * stroke, 9], radius: 4 };
            world.apply(&Command::Paint(Stroke::new(Element::named("sand").unwrap(), heap))).unwrap();
            world.step(7).unwrap();
            history.remember(&mut world, 0).unwrap();
            hashes.insert(0, world.state_hash().unwrap());
        }
        assert_eq!(history.steps(Direction::Undo).filter(|step| step.is_in_flight()).count(), MOST_IN_FLIGHT);

        for (step, snapshot) in held {
            // They are too large for memory, and there is no folder for them either.
            step.compressed
                .get_or_init(|| Ok(Compressed::new(snapshot.unwrap(), &folder.path().join("missing"), 9).unwrap()));
        }
        running.close();
        for (step, hash) in history.steps(Direction::Undo).zip(hashes) {
            assert_eq!(block_on(step.restore(&gpu)).unwrap().state_hash().unwrap(), hash);
        }
    }
}
