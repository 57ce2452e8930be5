//! All of a world's logical state, copied to the host.

use xxhash_rust::xxh3::Xxh3;

use super::ant_records::ANT;
use super::layout::{Cell, Grid, decode};
use super::moment::Moment;
use super::passes::Stage;
use super::record::{Packed, RECORDS_IN_ROW};
use super::totals::{SurveyHead, Total};
use super::{Ant, Phase};
use crate::Result;
use crate::config::{Applies, Colony, FIXED_ONE, Map, Scent, Settings};
use crate::gpu::{Readback, Recorder, Sheet, Texel};

/// A world at one tick. Lists of work, and other bookkeeping, are left out.
pub struct Snapshot {
    grid: Grid,
    tick: u64,
    now: Moment,
    settings: Settings,
    cells: Vec<Texel>,
    slots: Slots,
    totals: Vec<u32>,
    survey: Vec<u32>,
    /// Laid out as in shaders/shared/scent.wgsl, and empty if nothing can have marked them.
    trails: Vec<[u32; 2]>,
    nest: Vec<[u32; 2]>,
    warnings: Vec<u32>,
    cues: Vec<[u32; 2]>,
    crowds: Vec<u32>,
    /// Where grains have moved lately, which holds up packing.
    unrest: Vec<[u32; 2]>,
}

fn read<T: bytemuck::Pod>(recorder: &mut Recorder, buffer: &wgpu::Buffer, count: u64) -> Result<Vec<T>> {
    if count == 0 {
        Ok(Vec::new())
    } else {
        Readback::of_buffers(recorder, &[(buffer, 0..count * size_of::<T>() as u64)])?.wait()
    }
}

/// The pool's records in order of id, since which slot holds an ant is left to thread order.
pub(super) struct Slots {
    ants: Vec<Packed>,
    lives: Vec<Packed>,
}

impl Slots {
    pub fn read(Stage { recorder, buffers, provision, .. }: &mut Stage) -> Result<Self> {
        let count = read::<u32>(recorder, &buffers.totals, Total::WORDS.into())?[Total::SLOTS as usize];
        let mut records = |sheet: &Sheet| -> Result<Vec<Packed>> {
            Readback::of_texture(recorder, sheet.texture(), 0..count.div_ceil(RECORDS_IN_ROW).max(1))?.wait()
        };
        let ants = records(&buffers.ants)?;
        let lives = if provision.has_life { records(&buffers.lives)? } else { Vec::new() };
        let id = ANT.reader("id");
        let mut order: Vec<_> = ants[..count as usize].iter().map(id).zip(0_u32..).collect();
        order.sort_unstable();
        let sorted =
            |records: &[Packed]| order.iter().filter_map(|&(_, slot)| records.get(slot as usize).copied()).collect();
        Ok(Self { ants: sorted(&ants), lives: sorted(&lives) })
    }

    pub fn unpack(&self, is_wanted: impl Fn(Phase) -> bool) -> Vec<Ant> {
        let mut ants = Ant::unpack_all(&self.ants, &self.lives);
        ants.retain(|ant| is_wanted(ant.phase));
        ants
    }
}

impl Snapshot {
    pub(super) fn read(
        stage: &mut Stage,
        tick: u64,
        now: Moment,
        settings: &Settings,
        is_marked: bool,
    ) -> Result<Self> {
        let slots = Slots::read(stage)?;
        let Stage { recorder, buffers, grid, .. } = stage;
        let stirred: Vec<[u32; 4]> = read(recorder, &buffers.stirred, (grid.stir_words * grid.patch_rows).into())?;
        let pairs = |field: &wgpu::Buffer| if is_marked { field.size() / 8 } else { 0 };
        Ok(Self {
            grid: *grid,
            tick,
            now,
            settings: settings.clone(),
            cells: Readback::of_texture(recorder, buffers.cells.texture(), 0..grid.stored_rows)?.wait()?,
            slots,
            totals: read(recorder, &buffers.totals, Total::WORDS.into())?,
            survey: read(recorder, &buffers.survey, (SurveyHead::WORDS + grid.width).into())?,
            trails: read(recorder, &buffers.trails, pairs(&buffers.trails))?,
            nest: read(recorder, &buffers.nest, pairs(&buffers.nest))?,
            warnings: read(recorder, &buffers.warnings, u64::from(is_marked) * buffers.warnings.size() / 4)?,
            cues: read(recorder, &buffers.cues, pairs(&buffers.cues))?,
            unrest: stirred.iter().map(|marks| [marks[0], marks[1]]).collect(),
            crowds: read(recorder, &buffers.crowds, buffers.crowds.size() / 4)?,
        })
    }

    pub fn cell(&self, x: u32, y: u32) -> Cell {
        decode(&self.cells[self.grid.texel_index(x, y)], x)
    }

    pub fn map(&self) -> Map {
        Map::from_fn(self.grid.size(), |x, y| self.cell(x, y).kind)
    }

    /// The living adults, in order of id.
    pub fn ants(&self) -> Vec<Ant> {
        self.slots.unpack(|phase| phase == Phase::Adult)
    }

    /// The strength of a scent in a cell, in steps, as the first colony smells it.
    pub fn scent(&self, scent: Scent, x: u32, y: u32) -> f64 {
        self.scent_for(Colony::default(), scent, x, y)
    }

    pub fn scent_for(&self, colony: Colony, scent: Scent, x: u32, y: u32) -> f64 {
        let (cell, cells) = (y as usize * self.grid.width as usize + x as usize, self.grid.size().cells() as usize);
        let trails = self.trails.get(colony.index() * cells + cell);
        let Moment { trail_clock, dig_clock, life_clock, .. } = self.now;
        let (mark, clock) = match scent {
            Scent::Home => (trails.map(|words| words[0]), trail_clock),
            Scent::Food => (trails.map(|words| words[1]), trail_clock),
            Scent::Dig => (self.nest.get(cell).map(|words| words[0]), dig_clock),
            Scent::Repellent => (self.warnings.get(cell).copied(), trail_clock),
            Scent::Alarm => (self.warnings.get(cells + cell).copied(), life_clock * Moment::ALARM_FADE),
            Scent::Brood => (self.cues.get(cell).map(|words| words[0]), life_clock * Moment::CUE_FADE),
            Scent::Store => (self.cues.get(cell).map(|words| words[1]), life_clock * Moment::CUE_FADE),
        };
        let mark = mark.filter(|mark| !scent.is_private() || (mark % 4) as usize == colony.index());
        f64::from((mark.unwrap_or(0) / 4).saturating_sub(clock)) / f64::from(FIXED_ONE)
    }

    /// Sixteen hex digits that stand for all of it.
    pub fn state_hash(&self) -> String {
        // Sleep changes no result, and settings that only make a world have already had their effect.
        let lasting = Settings::DECLARED.iter().filter(|setting| {
            setting.key != "sand.sleep" && (setting.applies == Applies::Live || setting.key == "world.view")
        });
        let settings: Vec<u32> = lasting.map(|setting| setting.word(&self.settings)).collect();
        let parts: [&[u8]; _] = [
            bytemuck::bytes_of(&self.tick),
            bytemuck::bytes_of(&self.grid.width),
            bytemuck::bytes_of(&self.now),
            bytemuck::cast_slice(&settings),
            bytemuck::cast_slice(&self.cells),
            bytemuck::cast_slice(&self.slots.ants),
            bytemuck::cast_slice(&self.slots.lives),
            bytemuck::cast_slice(&self.totals),
            bytemuck::cast_slice(&self.survey),
            bytemuck::cast_slice(&self.trails),
            bytemuck::cast_slice(&self.nest),
            bytemuck::cast_slice(&self.warnings),
            bytemuck::cast_slice(&self.cues),
            bytemuck::cast_slice(&self.crowds),
            bytemuck::cast_slice(&self.unrest),
        ];
        let mut hasher = Xxh3::new();
        parts.into_iter().for_each(|part| hasher.update(part));
        format!("{:016x}", hasher.digest())
    }
}
