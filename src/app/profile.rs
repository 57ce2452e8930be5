//! The time of each pass, measured only while the panel shows it.

use crate::gpu::{PassTimes, Pending};
use crate::{Result, Simulation};

const SECONDS_BETWEEN_READINGS: f64 = 1.0;

#[derive(Default)]
pub struct Profile {
    /// The panel sets it in each frame that shows the times.
    pub is_wanted: bool,
    /// For one tick.
    pub passes: PassTimes,
    /// The time and the tick at which timing started.
    started: Option<(f64, u64)>,
    reading: Option<(Pending<PassTimes>, u64)>,
}

impl Profile {
    pub fn update(&mut self, simulation: &mut Simulation, time: f64) -> Result<()> {
        let is_wanted = std::mem::take(&mut self.is_wanted);
        if let Some((reading, ticks)) = self.reading.take_if(|(reading, _)| reading.is_ready()) {
            self.passes = reading.wait()?.into_iter().map(|(name, time)| (name, time / ticks as u32)).collect();
        }
        if let Some((_, first_tick)) =
            self.started.take_if(|(start, _)| !is_wanted || time - *start >= SECONDS_BETWEEN_READINGS)
        {
            let ticks = simulation.tick().saturating_sub(first_tick);
            self.reading = Some((simulation.request_pass_times()?, ticks)).filter(|_| ticks > 0);
        }
        if is_wanted && self.started.is_none() && self.reading.is_none() {
            simulation.start_timing();
            self.started = Some((time, simulation.tick()));
        }
        Ok(())
    }
}
