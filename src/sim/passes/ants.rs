//! The ants: sim/think and then sim/act, over the living only.

use super::Stage;
use crate::Result;
use crate::config::{FIXED_ONE, Settings, fixed};
use crate::gpu::Kernel;
use crate::sim::buffers::Launch;
use crate::sim::moment::Moment;

pub struct Ants {
    think: Kernel,
    act: Kernel,
    traffic: Option<Kernel>,
    rewind_scent: Kernel,
}

impl Ants {
    pub fn new(stage: &mut Stage) -> Result<Self> {
        Ok(Self {
            think: stage.kernel("sim/think", "main")?,
            act: stage.kernel("sim/act", "main")?,
            traffic: stage.has_regions.then(|| stage.kernel("sim/traffic", "main")).transpose()?,
            rewind_scent: stage.kernel("sim/rewind_scent", "main")?,
        })
    }

    /// `speed` is in fixed point. No ant moves more than one cell in a round.
    pub fn step(&self, stage: &mut Stage, now: &mut Moment, speed: u32) {
        let rounds = speed.div_ceil(FIXED_ONE).max(1);
        for round in 0..rounds {
            now.begin_round(round, speed / rounds);
            stage.recorder.set(now);
            stage.launch(&self.think, Launch::ANTS);
            if now.is_counting_crowds != 0 {
                now.crowd_shift = now.salt;
                stage.recorder.set(now);
                stage.recorder.encoder().clear_buffer(&stage.buffers.crowds, 0, None);
            }
            stage.launch(&self.act, Launch::ANTS);
            if let Some(traffic) = &self.traffic {
                stage.launch(traffic, Launch::ANTS);
            }
        }
    }

    /// Fades every mark at once, by moving the clocks that they are read against.
    pub fn fade_scent(&self, stage: &mut Stage, now: &mut Moment, settings: &Settings) {
        let (trail_fade, dig_fade) = (fixed(settings.scent_fade), fixed(settings.dig_scent_fade));
        now.life_clock += u32::from(stage.provision.has_life);
        now.trail_clock += trail_fade;
        now.dig_clock += dig_fade;
        now.painted_lead = now.painted_lead.saturating_sub(trail_fade.min(dig_fade));
        if now.trail_clock.max(now.dig_clock).max(now.life_clock * FIXED_ONE) >= Moment::SCENT_CLOCK_LIMIT {
            stage.recorder.set(now);
            stage.cover(&self.rewind_scent, stage.grid.width, stage.grid.height);
            (now.trail_clock, now.dig_clock, now.life_clock) = (0, 0, 0);
        }
    }
}
