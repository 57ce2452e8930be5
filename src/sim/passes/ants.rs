//! The ants: sim/think and then sim/act, over the living only. A crowd has sim/glance first.

use super::Stage;
use crate::config::{FIXED_ONE, Settings, fixed};
use crate::gpu::{Groups, Kernel};
use crate::sim::buffers::{Launch, words};
use crate::sim::moment::{Moment, Senses};
use crate::sim::totals::Deferred;

struct ForCrowd {
    glance: Kernel,
    glance_feeling: Kernel,
    traces: Kernel,
}

impl ForCrowd {
    fn new(stage: &mut Stage) -> Self {
        Self {
            glance: stage.kernel("sim/glance", "main"),
            glance_feeling: stage.kernel("sim/glance", "feeling"),
            traces: stage.kernel("sim/act", "traces"),
        }
    }
}

pub struct Ants {
    think: Kernel,
    act: Kernel,
    for_crowd: Option<ForCrowd>,
    traffic: Option<Kernel>,
    rewind_scent: Kernel,
}

impl Ants {
    pub fn new(stage: &mut Stage) -> Self {
        Self {
            for_crowd: stage.has_room_for_crowd.then(|| ForCrowd::new(stage)),
            think: stage.kernel("sim/think", "main"),
            act: stage.kernel("sim/act", "main"),
            traffic: stage.has_regions.then(|| stage.kernel("sim/traffic", "main")),
            rewind_scent: stage.kernel("sim/rewind_scent", "main"),
        }
    }

    /// `speed` is in fixed point. No ant moves more than one cell in a round.
    pub fn step(&self, stage: &mut Stage, now: &mut Moment, speed: u32, is_crowd: bool) {
        let for_crowd = self.for_crowd.as_ref().filter(|_| is_crowd);
        let visit = |Stage { recorder, buffers, .. }: &mut Stage, kernel| match for_crowd {
            Some(_) => recorder.dispatch(kernel, Groups::Indirect(&buffers.deferred, words(Deferred::LAUNCH))),
            None => recorder.dispatch(kernel, buffers.launch(Launch::ANTS)),
        };
        let rounds = speed.div_ceil(FIXED_ONE).max(1);
        for round in 0..rounds {
            now.begin_round(round, speed / rounds);
            stage.recorder.set(now);
            if let Some(ForCrowd { glance, glance_feeling, .. }) = for_crowd {
                stage.launch(if now.senses == Senses::Near as u32 { glance } else { glance_feeling }, Launch::ANTS);
            }
            visit(stage, &self.think);
            if now.is_counting_crowds != 0 {
                now.crowd_shift = now.salt;
                stage.recorder.set(now);
                stage.recorder.encoder().clear_buffer(&stage.buffers.crowds, 0, None);
            }
            if let Some(ForCrowd { traces, .. }) = for_crowd {
                stage.launch(traces, Launch::ANTS);
            }
            visit(stage, &self.act);
            if for_crowd.is_some() {
                stage.recorder.encoder().clear_buffer(&stage.buffers.deferred, 0, Some(words(Deferred::LAUNCH + 1)));
            }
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
