//! Moves the ants: ants/passes/think decides and ants/passes/act carries it out. A large population first goes through the
//! fast path, ants/passes/think_fast, and those two then visit only the ants that it has deferred.

use super::context::PassContext;
use crate::config::{FIXED_ONE, Settings, fixed};
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::buffers::words;
use crate::sim::layout::counters::Deferred;
use crate::sim::layout::launches::Launch;
use crate::sim::layout::uniforms::{SenseRange, TickUniforms};

struct FastPath {
    think_fast: Kernel,
    think_fast_feeling: Kernel,
    act_trails: Kernel,
}

impl FastPath {
    fn new(context: &mut PassContext) -> Self {
        Self {
            think_fast: context.kernel("ants/passes/think_fast", "main"),
            think_fast_feeling: context.kernel("ants/passes/think_fast", "feeling"),
            act_trails: context.kernel("ants/passes/act", "trails"),
        }
    }
}

pub struct Ants {
    think: Kernel,
    act: Kernel,
    fast_path: Option<FastPath>,
    traffic: Option<Kernel>,
    rewind_scent: Kernel,
}

impl Ants {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            fast_path: context.allows_large_population.then(|| FastPath::new(context)),
            think: context.kernel("ants/passes/think", "main"),
            act: context.kernel("ants/passes/act", "main"),
            traffic: context.has_regions.then(|| context.kernel("stats/traffic", "main")),
            rewind_scent: context.kernel("ants/passes/rewind_scent", "main"),
        }
    }

    /// Runs as many rounds as `speed`, in fixed point, calls for. No ant moves more than one cell in a round.
    pub fn step(&self, context: &mut PassContext, now: &mut TickUniforms, speed: u32, is_large: bool) {
        let fast_path = self.fast_path.as_ref().filter(|_| is_large);
        let visit = |PassContext { recorder, buffers, .. }: &mut PassContext, kernel| match fast_path {
            Some(_) => recorder.dispatch(kernel, Groups::Indirect(&buffers.deferred, words(Deferred::LAUNCH))),
            None => recorder.dispatch(kernel, buffers.launch(Launch::ANTS)),
        };
        let rounds = speed.div_ceil(FIXED_ONE).max(1);
        for round in 0..rounds {
            now.begin_round(round, speed / rounds);
            context.recorder.set(now);
            if let Some(FastPath { think_fast, think_fast_feeling, .. }) = fast_path {
                context.launch(
                    if now.senses == SenseRange::Near as u32 { think_fast } else { think_fast_feeling },
                    Launch::ANTS,
                );
            }
            visit(context, &self.think);
            if now.is_counting_crowds != 0 {
                now.crowd_shift = now.salt;
                context.recorder.set(now);
                context.recorder.encoder().clear_buffer(&context.buffers.crowds, 0, None);
            }
            if let Some(FastPath { act_trails, .. }) = fast_path {
                context.launch(act_trails, Launch::ANTS);
            }
            visit(context, &self.act);
            if fast_path.is_some() {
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

    /// Fades all scent at once, by advancing the clocks that it is read against. Before one overflows, all are rewound.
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
