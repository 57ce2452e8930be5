//! The uniform `now`: the tick, the clocks and the weather, which the host advances and every pass can read.
//! Saves hold its fields by name, so those names must stay.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::config::{FIXED_ONE, Scent, Shape, named_enum};
use crate::gpu::shared_struct;

/// Every this many ticks is a slow tick, which counts crowds, updates colony life and wildlife, and compacts the pool.
pub const SLOW_TICK_PERIOD: u32 = 8;
/// How much stronger painted scent is with each cell toward the stroke's end.
pub const PAINTED_SCENT_RISE: u32 = FIXED_ONE / 8;

named_enum!(
    /// What ants use in a round: touch and smell always, feelers in one of four, and in half of those a probe of the soil.
    pub SenseRange { Near = "near", Feelers = "feelers", Probe = "probe" }
);

shared_struct! {
    uniform now: TickUniforms {
        tick: u32,
        /// A hash of the seed and the whole tick, from which all random numbers come.
        salt: u32,
        /// Runs of the sand and settle passes so far, counting one under way. They may wrap.
        sweep: u32,
        settling: u32,
        /// Ants faster than a cell a tick take several rounds of it.
        round: u32,
        /// How far an ant walks in this round, and how far it has walked before it, out of `FIXED_ONE`.
        pace: u32,
        distance_walked: u32,
        senses: u32,
        is_counting_crowds: u32,
        /// How the blocks in which crowds are counted were offset, the last time.
        crowd_shift: u32,
        trail_clock: u32,
        dig_clock: u32,
        /// In ticks of colony life, for the scents that only it has.
        life_clock: u32,
        /// How much stronger than an ant can lay the last painted scent still is.
        painted_lead: u32,

        /// A whole day is 2^32, so it wraps at midnight.
        time_of_day: u32,
        weather: u32,
        spell_ticks: u32,
        /// Degrees, and then shares, out of `FIXED_ONE`. Wind is negative to the left.
        air_temperature: i32,
        ground_temperature: i32,
        daylight: i32,
        cloud: i32,
        fog: i32,
        flash: i32,
        gloom: i32,
        wind: i32,
        wind_side: i32,
        cloud_drift: i32,
        /// Drops a tick in each million columns.
        fall: i32,

        /// Ticks that wildlife has been switched on for, up to a limit.
        wild_ticks: u32,
        has_pointer: u32,
        pointer_x: i32,
        pointer_y: i32,
    }
}

impl TickUniforms {
    /// The reading past which the scent clocks are restarted.
    pub const SCENT_CLOCK_LIMIT: u32 = 1 << 24;
    /// How fast the alarm fades, and the scents of the nursery and the store, each tick.
    pub const ALARM_FADE: u32 = FIXED_ONE;
    pub const CUE_FADE: u32 = FIXED_ONE / 4;

    /// The clock that marks of a scent fade by.
    pub fn scent_clock(&self, scent: Scent) -> u32 {
        match scent {
            Scent::Home | Scent::Food | Scent::Repellent => self.trail_clock,
            Scent::Dig => self.dig_clock,
            Scent::Alarm => self.life_clock.wrapping_mul(Self::ALARM_FADE),
            Scent::Brood | Scent::Store => self.life_clock.wrapping_mul(Self::CUE_FADE),
        }
    }

    pub fn begin_tick(&mut self, tick: u64, seed: u32) {
        self.tick = tick as u32;
        self.salt = xxh3_64_with_seed(&tick.to_le_bytes(), seed.into()) as u32;
    }

    /// The strength of a stroke of scent, and the cell where it has it. Each stroke starts as strong as the last
    /// ended, so that a line drawn in pieces leads one way all along.
    pub fn next_painted_scent(&mut self, scent: Scent, shape: &Shape, full_scent_steps: u32) -> (u32, [i32; 2]) {
        let [from, to] = shape.ends();
        let length = from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]);
        let full = full_scent_steps * FIXED_ONE;
        self.painted_lead = (self.painted_lead + length * PAINTED_SCENT_RISE).min(full);
        // Repellent that is stronger than any ant can lay turns ants back.
        (if scent == Scent::Repellent { 2 * full } else { full + self.painted_lead }, to)
    }

    pub fn begin_round(&mut self, round: u32, pace: u32) {
        self.distance_walked = (self.distance_walked + self.pace) % FIXED_ONE;
        (self.round, self.pace) = (round, pace);
        // Steps of the golden ratio spread them evenly, whichever rounds a slow ant walks in.
        self.senses = match (self.tick.wrapping_mul(4) + round).wrapping_mul(0x9e37_79b9) >> 29 {
            0 => SenseRange::Probe,
            1 => SenseRange::Feelers,
            _ => SenseRange::Near,
        } as u32;
        self.is_counting_crowds = (round == 0 && self.tick.is_multiple_of(SLOW_TICK_PERIOD)).into();
    }
}
