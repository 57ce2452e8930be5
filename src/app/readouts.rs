//! What the panel shows of the world, read back without ever waiting for the GPU.

use super::chronicle::Chronicle;
use crate::Result;
use crate::config::Kind;
use crate::gpu::Pending;
use crate::sim::{Simulation, Stats};

const SECONDS_BETWEEN_COUNTS: f64 = 0.25;

#[derive(Default)]
pub struct Readouts {
    pub stats: Stats,
    pub chronicle: Chronicle,
    /// The cell under the pointer, and what it holds.
    pub hovered: Option<([u32; 2], Kind)>,
    counting: Option<Pending<Stats>>,
    peeking: Option<([u32; 2], Pending<Kind>)>,
    last_count: f64,
    is_count_current: bool,
    is_peek_current: bool,
}

impl Readouts {
    /// Call it whenever the world changes.
    pub fn outdate(&mut self) {
        (self.is_count_current, self.is_peek_current) = (false, false);
    }

    /// Drops the questions that were put to a world that has gone.
    pub fn forget(&mut self) {
        (self.counting, self.peeking) = (None, None);
        self.outdate();
    }

    /// Whether another frame would show nothing new.
    pub fn is_settled(&self) -> bool {
        self.is_count_current && self.counting.is_none() && self.peeking.is_none()
    }

    pub fn update(&mut self, simulation: &mut Simulation, pointer: Option<[u32; 2]>, time: f64) -> Result<()> {
        if let Some(counted) = self.counting.take_if(|pending| pending.is_ready()) {
            self.stats = counted.wait()?;
            self.chronicle.record(&self.stats);
        }
        if let Some((cell, peeked)) = self.peeking.take_if(|(_, pending)| pending.is_ready()) {
            self.hovered = Some((cell, peeked.wait()?));
        }
        if !self.is_count_current && self.counting.is_none() && time - self.last_count >= SECONDS_BETWEEN_COUNTS {
            self.counting = Some(simulation.request_stats()?);
            (self.last_count, self.is_count_current) = (time, true);
        }
        let is_known = self.is_peek_current && pointer == self.hovered.map(|(cell, _)| cell);
        match pointer {
            None => (self.hovered, self.peeking) = (None, None),
            Some(cell) if !is_known && self.peeking.is_none() => {
                self.peeking = Some((cell, simulation.request_kind(cell)?));
                self.is_peek_current = true;
            }
            Some(_) => {}
        }
        Ok(())
    }
}
