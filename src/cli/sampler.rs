//! Takes the samples that `run` writes as it goes: statistics, ants and the frames of a time-lapse.

use std::collections::VecDeque;

use crate::Result;
use crate::files::{Film, Table};
use crate::gpu::{Gpu, Pending};
use crate::platform::task::block_on;
use crate::render::{Camera, Look, Photographer};
use crate::sim::{Simulation, Stats};

/// This many samples of statistics are left in flight, so that the GPU need not stop for each.
const MOST_PENDING: usize = 8;

/// An output, with the last tick that it has. After a restart the same ticks come by again.
pub struct Series<T> {
    output: T,
    last_tick: Option<u64>,
}

impl<T> Series<T> {
    pub fn new(output: T) -> Self {
        Self { output, last_tick: None }
    }

    fn add(&mut self, tick: u64, write: impl FnOnce(&mut T) -> Result<()>) -> Result<()> {
        if self.last_tick < Some(tick) {
            write(&mut self.output)?;
            self.last_tick = Some(tick);
        }
        Ok(())
    }
}

/// The outputs, which outlive a lost device.
pub struct Samples {
    pub stats: Option<Series<Table>>,
    pub ants: Option<Series<Table>>,
    pub film: Option<Series<Film>>,
}

impl Samples {
    pub fn finish(self) -> Result<()> {
        self.film.map_or(Ok(()), |film| block_on(film.output.finish()))
    }
}

pub struct Sampler<'a> {
    samples: &'a mut Samples,
    photographer: Option<Photographer>,
    camera: Camera,
    pending: VecDeque<Pending<Stats>>,
}

impl<'a> Sampler<'a> {
    pub fn new(samples: &'a mut Samples, gpu: &Gpu, simulation: &Simulation, zoom: u32) -> Result<Self> {
        let photographer =
            samples.film.as_ref().map(|_| Photographer::of_worlds(gpu, simulation.size(), zoom)).transpose()?;
        Ok(Self { samples, photographer, camera: Camera::whole(zoom), pending: VecDeque::new() })
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.samples, Samples { stats: None, ants: None, film: None })
    }

    /// Whether it writes only to pipes whose readers have gone.
    pub fn is_unread(&self) -> bool {
        let Samples { stats, ants, film } = &*self.samples;
        !self.is_idle() && film.is_none() && stats.iter().chain(ants).all(|table| table.output.is_unread())
    }

    pub fn sample(&mut self, simulation: &mut Simulation) -> Result<()> {
        let tick = simulation.tick();
        if self.samples.stats.is_some() {
            self.pending.push_back(simulation.request_stats()?);
        }
        if let Some(ants) = &mut self.samples.ants {
            ants.add(tick, |table| table.append_ants(tick, &simulation.ants()?))?;
        }
        if let Some((film, photographer)) = self.samples.film.as_mut().zip(self.photographer.as_mut()) {
            film.add(tick, |film| {
                block_on(film.add(&photographer.request(simulation, &self.camera, &Look::default())?.wait()?))
            })?;
        }
        self.write_stats(MOST_PENDING)
    }

    pub fn flush(&mut self) -> Result<()> {
        self.write_stats(0)
    }

    fn write_stats(&mut self, most_pending: usize) -> Result<()> {
        let Some(series) = &mut self.samples.stats else { return Ok(()) };
        for pending in self.pending.drain(..self.pending.len().saturating_sub(most_pending)) {
            let stats = pending.wait()?;
            series.add(stats.tick, |table| table.append_stats(&stats))?;
        }
        Ok(())
    }
}
