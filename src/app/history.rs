//! Undo and redo: whole worlds, read back and compressed while the window carries on.

use std::collections::VecDeque;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use tempfile::SpooledTempFile;

use crate::sim::{Head, Part, Simulation, Snapshot};
use crate::{Error, Result};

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

impl Frozen {
    fn new(Snapshot { head, parts }: Snapshot, folder: &Path) -> std::io::Result<Self> {
        let mut encoder = FrameEncoder::new(SpooledTempFile::new_in(MOST_BYTES / LEAST_STEPS, folder));
        parts.iter().try_for_each(|words| encoder.write_all(bytemuck::cast_slice(words)))?;
        let mut store = encoder.finish()?;
        let map = head.story.map.as_ref().map_or(0, |map| map.size().cells() as usize);
        let bytes = store.stream_position()? as usize + size_of_val(&head.story.actions[..]) + map;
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
}

impl Step {
    pub fn thaw(&self) -> Result<Snapshot> {
        let frozen = self.frozen.wait().as_ref().map_err(Error::while_doing("that step could not be kept"))?;
        frozen.thaw().map_err(Error::while_doing("cannot undo"))
    }

    fn bytes(&self) -> usize {
        self.frozen.get().and_then(|frozen| frozen.as_ref().ok()).map_or(0, |frozen| frozen.bytes)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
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

    pub fn nearest(&self, direction: Direction) -> Option<&Step> {
        self.steps[direction as usize].front()
    }

    /// For a step that cannot be brought back, which must not bar the way to the rest.
    pub fn forget_nearest(&mut self, direction: Direction) {
        self.steps[direction as usize].pop_front();
    }

    /// Call it on any change, since a redo would take that back.
    pub fn forget_redo(&mut self) {
        self.steps[Direction::Redo as usize].clear();
    }

    /// Call it just before something that can be undone.
    pub fn remember(&mut self, simulation: &mut Simulation) -> Result<()> {
        self.forget_redo();
        self.push(Direction::Undo, simulation)
    }

    /// Call it just before the nearest step that way replaces `simulation`.
    pub fn record_move(&mut self, direction: Direction, simulation: &mut Simulation) -> Result<()> {
        self.push(if direction == Direction::Undo { Direction::Redo } else { Direction::Undo }, simulation)?;
        self.world = self.steps[direction as usize].pop_front().map_or(self.world, |step| step.world);
        Ok(())
    }

    fn push(&mut self, direction: Direction, simulation: &mut Simulation) -> Result<()> {
        let steps = &mut self.steps[direction as usize];
        if let Some(oldest_in_flight) = steps.get(MOST_IN_FLIGHT - 1) {
            oldest_in_flight.frozen.wait();
        }
        let (pending, folder) = (simulation.request_snapshot()?, self.folder.clone());
        steps.push_front(Step { world: self.world, frozen: Arc::default() });
        let frozen = Arc::clone(&steps[0].frozen);
        std::thread::spawn(move || {
            // A small step needs no folder, and a large one says so if there is none.
            let _ = std::fs::create_dir_all(&folder);
            let snapshot = pending.wait().map_err(|error| error.to_string());
            frozen.get_or_init(|| Frozen::new(snapshot?, &folder).map_err(|error| error.to_string()));
        });
        while steps.len() > MOST_STEPS
            || (steps.len() > LEAST_STEPS && steps.iter().map(Step::bytes).sum::<usize>() > MOST_BYTES)
        {
            steps.pop_back();
        }
        Ok(())
    }
}
