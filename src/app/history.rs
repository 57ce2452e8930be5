//! Undo and redo: whole worlds, read back and compressed while the window carries on.

use std::collections::VecDeque;
use std::thread::JoinHandle;

use crate::sim::{Head, Part, Simulation, Snapshot};
use crate::{Error, Result};

const MOST_STEPS: usize = 100;
/// The oldest steps are dropped beyond this.
const MOST_BYTES: usize = 1 << 30;
/// A world that is still being read back takes its full size, so only this many may be.
const MOST_IN_FLIGHT: usize = 3;

struct Frozen {
    head: Head,
    parts: [Vec<u8>; Part::ALL.len()],
}

enum Step {
    Freezing(JoinHandle<Result<Frozen>>),
    Frozen(Box<Frozen>),
}

impl Step {
    fn of(simulation: &mut Simulation) -> Result<Self> {
        let pending = simulation.request_snapshot()?;
        Ok(Self::Freezing(std::thread::spawn(move || {
            let Snapshot { head, parts } = pending.wait()?;
            Ok(Frozen {
                head,
                parts: parts.map(|words| lz4_flex::block::compress_prepend_size(bytemuck::cast_slice(&words))),
            })
        })))
    }

    fn frozen(self) -> Result<Box<Frozen>> {
        match self {
            Self::Freezing(thread) => thread.join().expect("compressing does not panic").map(Box::new),
            Self::Frozen(frozen) => Ok(frozen),
        }
    }
}

impl Frozen {
    fn bytes(&self) -> usize {
        let map = self.head.story.map.as_ref().map_or(0, |map| map.size().cells() as usize);
        self.parts.iter().map(Vec::len).sum::<usize>() + size_of_val(&self.head.story.actions[..]) + map
    }

    fn thaw(&self) -> Result<Snapshot> {
        let mut snapshot = Snapshot { head: self.head.clone(), parts: Default::default() };
        for (words, frozen) in snapshot.parts.iter_mut().zip(&self.parts) {
            let (bytes, block) =
                lz4_flex::block::uncompressed_size(frozen).map_err(Error::while_doing("cannot undo"))?;
            *words = bytemuck::zeroed_vec(bytes / size_of::<u32>());
            lz4_flex::block::decompress_into(block, bytemuck::cast_slice_mut(words))
                .map_err(Error::while_doing("cannot undo"))?;
        }
        Ok(snapshot)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    /// For each direction, with the nearest step last.
    steps: [VecDeque<(usize, Step)>; 2],
    /// Which of the worlds made so far this is, counting from 0.
    pub world: usize,
}

impl History {
    /// The world that the nearest step that way is in, if there is one.
    pub fn world_toward(&self, direction: Direction) -> Option<usize> {
        self.steps[direction as usize].back().map(|&(world, _)| world)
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

    /// Replaces the world with the nearest step that way, if there is one. If that fails, nothing changes.
    pub fn go(&mut self, direction: Direction, simulation: &mut Simulation) -> Result<()> {
        let Some((world, step)) = self.steps[direction as usize].pop_back() else { return Ok(()) };
        let frozen = step.frozen()?;
        match frozen.thaw().and_then(|snapshot| Simulation::restore(simulation.stage.recorder.gpu(), &snapshot)) {
            Ok(restored) => {
                let back = if direction == Direction::Undo { Direction::Redo } else { Direction::Undo };
                self.push(back, simulation)?;
                (*simulation, self.world) = (restored, world);
                Ok(())
            }
            Err(error) => {
                self.steps[direction as usize].push_back((world, Step::Frozen(frozen)));
                Err(error)
            }
        }
    }

    fn push(&mut self, direction: Direction, simulation: &mut Simulation) -> Result<()> {
        let steps = &mut self.steps[direction as usize];
        let mut in_flight = VecDeque::from([(self.world, Step::of(simulation)?)]);
        while let Some(step) = steps.pop_back_if(|_| in_flight.len() < MOST_IN_FLIGHT) {
            in_flight.push_front(step);
        }
        let mut bytes = 0;
        for (world, step) in std::mem::take(steps).into_iter().rev().take(MOST_STEPS - in_flight.len()) {
            let frozen = step.frozen()?;
            bytes += frozen.bytes();
            if bytes > MOST_BYTES {
                break;
            }
            steps.push_front((world, Step::Frozen(frozen)));
        }
        steps.append(&mut in_flight);
        Ok(())
    }
}
