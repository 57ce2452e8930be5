//! All of a world's logical state, copied to the host.

use xxhash_rust::xxh3::Xxh3;

use super::Ant;
use super::ant::{ANTS_IN_ROW, PackedAnt};
use super::buffers::{SURVEY_SKYLINE, Total};
use super::layout::{Cell, Grid, decode};
use super::moment::Moment;
use super::passes::Stage;
use crate::Result;
use crate::config::{Applies, FIXED_ONE, Map, Scent, Settings};
use crate::gpu::{Readback, Recorder, Texel};

/// A world at one tick. Lists of work, and other bookkeeping, are left out.
pub struct Snapshot {
    grid: Grid,
    tick: u64,
    now: Moment,
    settings: Settings,
    cells: Vec<Texel>,
    ants: Vec<PackedAnt>,
    totals: Vec<u32>,
    survey: Vec<u32>,
    /// Laid out as in shaders/shared/scent.wgsl, and empty if nothing can have marked them.
    trails: Vec<[u32; 2]>,
    nest: Vec<[u32; 2]>,
    warnings: Vec<u32>,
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

pub(super) fn read_ants(Stage { recorder, buffers, .. }: &mut Stage) -> Result<Vec<PackedAnt>> {
    let totals: Vec<u32> = read(recorder, &buffers.totals, Total::WORDS.into())?;
    let count = totals[Total::ANTS as usize];
    let mut ants =
        Readback::of_texture(recorder, buffers.ants.texture(), 0..count.div_ceil(ANTS_IN_ROW).max(1))?.wait()?;
    ants.truncate(count as usize);
    Ok(ants)
}

impl Snapshot {
    pub(super) fn read(
        stage: &mut Stage,
        tick: u64,
        now: Moment,
        settings: &Settings,
        is_marked: bool,
    ) -> Result<Self> {
        let ants = read_ants(stage)?;
        let Stage { recorder, buffers, grid, .. } = stage;
        let stirred: Vec<[u32; 4]> = read(recorder, &buffers.stirred, (grid.stir_words * grid.patch_rows).into())?;
        let marked_cells = if is_marked { grid.size().cells() } else { 0 };
        Ok(Self {
            grid: *grid,
            tick,
            now,
            settings: settings.clone(),
            cells: Readback::of_texture(recorder, buffers.cells.texture(), 0..grid.stored_rows)?.wait()?,
            ants,
            totals: read(recorder, &buffers.totals, Total::WORDS.into())?,
            survey: read(recorder, &buffers.survey, (SURVEY_SKYLINE + grid.width).into())?,
            trails: read(recorder, &buffers.trails, marked_cells)?,
            nest: read(recorder, &buffers.nest, marked_cells)?,
            warnings: read(recorder, &buffers.warnings, marked_cells)?,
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

    /// The living ants, in order of id.
    pub fn ants(&self) -> Vec<Ant> {
        Ant::unpack_all(&self.ants)
    }

    /// The strength of a scent in a cell, in steps.
    pub fn scent(&self, scent: Scent, x: u32, y: u32) -> f64 {
        let cell = y as usize * self.grid.width as usize + x as usize;
        let (mark, clock) = match scent {
            Scent::Home => (self.trails.get(cell).map(|words| words[0]), self.now.trail_clock),
            Scent::Food => (self.trails.get(cell).map(|words| words[1]), self.now.trail_clock),
            Scent::Dig => (self.nest.get(cell).map(|words| words[0]), self.now.dig_clock),
            Scent::Repellent => (self.warnings.get(cell).copied(), self.now.trail_clock),
        };
        f64::from(mark.unwrap_or(0).saturating_sub(clock)) / f64::from(FIXED_ONE)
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
            bytemuck::cast_slice(&self.ants),
            bytemuck::cast_slice(&self.totals),
            bytemuck::cast_slice(&self.survey),
            bytemuck::cast_slice(&self.trails),
            bytemuck::cast_slice(&self.nest),
            bytemuck::cast_slice(&self.warnings),
            bytemuck::cast_slice(&self.crowds),
            bytemuck::cast_slice(&self.unrest),
        ];
        let mut hasher = Xxh3::new();
        parts.into_iter().for_each(|part| hasher.update(part));
        format!("{:016x}", hasher.digest())
    }
}
