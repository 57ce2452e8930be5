//! The ants: ants/passes/think and then ants/passes/act, over the living only. A crowd has ants/passes/think_fast first.

use super::context::PassContext;
use crate::config::{FIXED_ONE, Settings, fixed};
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::buffers::words;
use crate::sim::layout::counters::Deferred;
use crate::sim::layout::launches::Launch;
use crate::sim::layout::uniforms::{Senses, TickUniforms};

struct ForCrowd {
    glance: Kernel,
    glance_feeling: Kernel,
    traces: Kernel,
}

impl ForCrowd {
    fn new(context: &mut PassContext) -> Self {
        Self {
            glance: context.kernel("ants/passes/think_fast", "main"),
            glance_feeling: context.kernel("ants/passes/think_fast", "feeling"),
            traces: context.kernel("ants/passes/act", "trails"),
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
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            for_crowd: context.has_room_for_crowd.then(|| ForCrowd::new(context)),
            think: context.kernel("ants/passes/think", "main"),
            act: context.kernel("ants/passes/act", "main"),
            traffic: context.has_regions.then(|| context.kernel("stats/traffic", "main")),
            rewind_scent: context.kernel("ants/passes/rewind_scent", "main"),
        }
    }

    /// `speed` is in fixed point. No ant moves more than one cell in a round.
    pub fn step(&self, context: &mut PassContext, now: &mut TickUniforms, speed: u32, is_crowd: bool) {
        let for_crowd = self.for_crowd.as_ref().filter(|_| is_crowd);
        let visit = |PassContext { recorder, buffers, .. }: &mut PassContext, kernel| match for_crowd {
            Some(_) => recorder.dispatch(kernel, Groups::Indirect(&buffers.deferred, words(Deferred::LAUNCH))),
            None => recorder.dispatch(kernel, buffers.launch(Launch::ANTS)),
        };
        let rounds = speed.div_ceil(FIXED_ONE).max(1);
        for round in 0..rounds {
            now.begin_round(round, speed / rounds);
            context.recorder.set(now);
            if let Some(ForCrowd { glance, glance_feeling, .. }) = for_crowd {
                context.launch(if now.senses == Senses::Near as u32 { glance } else { glance_feeling }, Launch::ANTS);
            }
            visit(context, &self.think);
            if now.is_counting_crowds != 0 {
                now.crowd_shift = now.salt;
                context.recorder.set(now);
                context.recorder.encoder().clear_buffer(&context.buffers.crowds, 0, None);
            }
            if let Some(ForCrowd { traces, .. }) = for_crowd {
                context.launch(traces, Launch::ANTS);
            }
            visit(context, &self.act);
            if for_crowd.is_some() {
                context.recorder.encoder().clear_buffer(
                    &context.buffers.deferred,
                    0,
                    Some(words(Deferred::LAUNCH + 1)),
                );
            }
            if let Some(traffic) = &self.traffic {
                context.launch(traffic, Launch::ANTS);
            }
        }
    }

    /// Fades every mark at once, by moving the clocks that they are read against.
    pub fn fade_scent(&self, context: &mut PassContext, now: &mut TickUniforms, settings: &Settings) {
        let (trail_fade, dig_fade) = (fixed(settings.scent_fade), fixed(settings.dig_scent_fade));
        now.life_clock += u32::from(context.provision.has_life);
        now.trail_clock += trail_fade;
        now.dig_clock += dig_fade;
        now.painted_lead = now.painted_lead.saturating_sub(trail_fade.min(dig_fade));
        if now.trail_clock.max(now.dig_clock).max(now.life_clock * FIXED_ONE) >= TickUniforms::SCENT_CLOCK_LIMIT {
            context.recorder.set(now);
            context.cover(&self.rewind_scent, context.grid.width, context.grid.height);
            (now.trail_clock, now.dig_clock, now.life_clock) = (0, 0, 0);
        }
    }
}
