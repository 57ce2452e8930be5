//! The simulation's counters, and the view of them that each dispatch gets.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::config::FIXED_ONE;
use crate::gpu::shared_struct;

shared_struct! {
    uniform now: Moment {
        tick: u32,
        /// Stands for the seed and the whole tick in every roll of chance.
        salt: u32,
        /// Runs of the sand and settle passes so far, counting one under way. They may wrap.
        sweep: u32,
        settling: u32,
        /// Ants faster than a cell a tick take several rounds of it.
        round: u32,
        /// How far an ant walks in this round, and how far it has walked before it, out of `FIXED_ONE`.
        pace: u32,
        distance_walked: u32,
        trail_clock: u32,
        dig_clock: u32,
    }
}

impl Moment {
    /// The reading past which the scent clocks are restarted.
    pub const SCENT_CLOCK_LIMIT: u32 = 1 << 24;

    pub fn begin_tick(&mut self, tick: u64, seed: u32) {
        self.tick = tick as u32;
        self.salt = xxh3_64_with_seed(&tick.to_le_bytes(), seed.into()) as u32;
    }

    pub fn begin_round(&mut self, round: u32, pace: u32) {
        self.distance_walked = (self.distance_walked + self.pace) % FIXED_ONE;
        (self.round, self.pace) = (round, pace);
    }
}
