//! Measures the time that each pass takes, but only while the panel shows it, since timing slows the world.

use crate::gpu::{PassTimes, Pending};
use crate::{Result, Simulation};

const SECONDS_BETWEEN_READINGS: f64 = 1.0;
/// Timing stops after the frame that passes this many, so that fast-forward is hardly slowed.
const MOST_TICKS: u64 = 128;

#[derive(Default)]
pub struct Profile {
    is_wanted: bool,
    /// The times are for one tick.
    times: PassTimes,
    last_start: f64,
    /// The tick at which timing began, while it is on.
    first_tick: Option<u64>,
    reading: Option<(Pending<PassTimes>, u64)>,
}

impl Profile {
    pub fn times(&self) -> &PassTimes {
        &self.times
    }

    /// Call it in each frame that shows the times.
    pub fn keep_timing(&mut self) {
        self.is_wanted = true;
    }

    pub fn update(&mut self, simulation: &mut Simulation, time: f64) -> Result<()> {
        let is_wanted = std::mem::take(&mut self.is_wanted);
        if let Some((reading, ticks)) = self.reading.take_if(|(reading, _)| reading.is_ready()) {
            self.times = reading.take()?.into_iter().map(|(name, time)| (name, time / ticks as u32)).collect();
        }
        let is_due = time - self.last_start >= SECONDS_BETWEEN_READINGS;
        let tick = simulation.tick();
        if let Some(first) =
            self.first_tick.take_if(|first| !is_wanted || is_due || tick.abs_diff(*first) >= MOST_TICKS)
        {
            self.reading =
                Some((simulation.request_pass_times()?, tick.saturating_sub(first))).filter(|_| tick > first);
        }
        if is_wanted && is_due && self.reading.is_none() {
            simulation.start_timing();
            (self.last_start, self.first_tick) = (time, Some(tick));
        }
        Ok(())
    }
}
