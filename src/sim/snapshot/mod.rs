//! A snapshot is all of a world's logical state, copied to the host. Saves, undo and `state_hash` are built on it.

pub(super) mod ants;
pub(super) mod hash;
pub(super) mod head;
pub(super) mod schema;

use super::layout::buffers::words;
use super::layout::counters::{SurveyHead, Total};
use super::layout::grid::{Cell, Grid, StripRow, decode};
use super::layout::part::Part;
use super::model::ant::{Ant, Phase};
use super::passes::context::PassContext;
use crate::Result;
use crate::config::{Colony, FIXED_ONE, Map, Scent, Settings};
use crate::gpu::{Pending, Readback};
use crate::sim::layout::scent::decode_mark;
use ants::{ANT_PLANE, LIFE_PLANE, Slots, request_records, upload_records};
use head::Head;

/// A world at one tick. Lists of work, and other bookkeeping, are left out.
pub struct Snapshot {
    pub(crate) head: Head,
    /// The words of each [`Part`]. Whatever a part lacks at its end is zeros.
    pub(crate) parts: [Vec<u32>; Part::ALL.len()],
}

impl Snapshot {
    /// Asks for a snapshot that has only the parts that are wanted.
    pub(crate) fn request(
        head: Head,
        is_wanted: impl Fn(Part) -> bool,
        PassContext { recorder, buffers, grid, .. }: &mut PassContext,
    ) -> Result<Pending<Self>> {
        let used: Vec<_> = Part::ALL.iter().copied().filter(|&part| head.uses(part) && is_wanted(part)).collect();
        let most_slots =
            if head.provision.has_life { head.settings.ants_budget } else { head.progress.most_ants.min(grid.slots) };
        let request = |&part: &Part| match part {
            Part::Ants => request_records(recorder, &buffers.ants, ANT_PLANE, most_slots),
            Part::Lives => request_records(recorder, &buffers.ants, LIFE_PLANE, most_slots),
            Part::Survey => {
                Readback::of_buffers(recorder, &[(&buffers.survey, 0..words(SurveyHead::WORDS + grid.width))])
            }
            _ if let Some(plane) = part.plane() => {
                buffers.scents.request(recorder, plane..plane + 1, head.room_for(part) as u32)
            }
            _ => Readback::of_buffers(recorder, &[(buffers.named(part.buffer()), 0..words(1) * head.room_for(part))]),
        };
        let readbacks = used.iter().map(request).collect::<Result<_>>()?;
        Ok(Pending::of_all(readbacks, move |read| {
            let mut snapshot = Self { head, parts: Default::default() };
            for (part, words) in used.into_iter().zip(read) {
                snapshot.parts[part as usize] =
                    if part == Part::Cells { snapshot.head.grid().to_rows(&words) } else { words };
            }
            let count = snapshot.part::<u32>(Part::Totals)[Total::SLOTS as usize];
            let Slots { ants, lives } = Slots::sorted(snapshot.part(Part::Ants), snapshot.part(Part::Lives), count);
            snapshot.parts[Part::Ants as usize] = ants.into_flattened();
            snapshot.parts[Part::Lives as usize] = lives.into_flattened();
            snapshot
        }))
    }

    /// Writes it into buffers that are new, and already have the cells.
    pub(crate) fn upload(&self, PassContext { recorder, buffers, .. }: &mut PassContext) {
        for &part in Part::ALL.iter().filter(|&&part| !self.parts[part as usize].is_empty()) {
            match part {
                Part::Cells => {}
                Part::Ants => upload_records(recorder.gpu(), &buffers.ants, ANT_PLANE, self.part(part)),
                Part::Lives => upload_records(recorder.gpu(), &buffers.ants, LIFE_PLANE, self.part(part)),
                _ if let Some(plane) = part.plane() => buffers.scents.fill(recorder.gpu(), plane, self.part(part)),
                _ => recorder.gpu().queue.write_buffer(buffers.named(part.buffer()), 0, self.part(part)),
            }
        }
    }

    pub(crate) fn part<T: bytemuck::Pod>(&self, part: Part) -> &[T] {
        bytemuck::cast_slice(&self.parts[part as usize])
    }

    pub(crate) fn cells(&self) -> &[StripRow] {
        self.part(Part::Cells)
    }

    /// The tick at which it was taken.
    pub fn tick(&self) -> u64 {
        self.head.progress.tick
    }

    /// The settings as they were at that tick.
    pub fn settings(&self) -> &Settings {
        &self.head.settings
    }

    /// One cell. It panics outside the world.
    pub fn cell(&self, x: u32, y: u32) -> Cell {
        decode(&self.cells()[self.head.grid().strip_index(x, y)], x)
    }

    /// The material in every cell.
    pub fn map(&self) -> Map {
        self.head.grid().map_of(self.cells(), Grid::strip_index, self.head.story.materials)
    }

    /// How many patches of 16 x 16 cells have changed lately, or might. Ground with none costs nothing.
    pub fn awake_patches(&self) -> u32 {
        self.part::<[u32; 4]>(Part::AwakeFlags).iter().map(|[a, b, c, d]| (a | b | c | d).count_ones()).sum()
    }

    /// The living adults, in order of id.
    pub fn ants(&self) -> Vec<Ant> {
        let slots = Slots { ants: self.part(Part::Ants).to_vec(), lives: self.part(Part::Lives).to_vec() };
        slots.unpack(self.head.story.materials, |phase| phase == Phase::Adult)
    }

    /// The strength of a scent in a cell, in steps, as the first colony smells it.
    pub fn scent(&self, scent: Scent, x: u32, y: u32) -> f64 {
        self.scent_for(Colony::default(), scent, x, y)
    }

    /// The strength of a scent as `colony` smells it.
    pub fn scent_for(&self, colony: Colony, scent: Scent, x: u32, y: u32) -> f64 {
        let index = y as usize * self.head.grid().scent_stride as usize + x as usize;
        let clock = self.head.now.scent_clock(scent);
        let mark = self.part::<u32>(Part::of_scent(scent, colony)).get(index).copied().unwrap_or(0);
        let (strength, owner) = decode_mark(mark, clock);
        let is_smelt = !scent.is_private() || owner as usize == colony.index();
        if is_smelt { f64::from(strength) / f64::from(FIXED_ONE) } else { 0.0 }
    }
}
