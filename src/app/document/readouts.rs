//! Reads back the statistics and the cell under the pointer for the panel, without ever waiting for the GPU.

use super::stats_history::StatsHistory;
use crate::config::Kind;
use crate::sim::Stats;
use crate::{Pending, Result, Simulation};

const SECONDS_BETWEEN_STATS: f64 = 0.25;

#[derive(Default)]
pub struct Readouts {
    pub stats: Stats,
    pub history: StatsHistory,
    /// The cell under the pointer, and what it holds.
    pub hovered: Option<([u32; 2], Kind)>,
    pending_stats: Option<Pending<Stats>>,
    pending_cell: Option<([u32; 2], Pending<Kind>)>,
    last_stats_time: f64,
    are_stats_current: bool,
    is_cell_current: bool,
}

impl Readouts {
    /// Call it whenever the world changes.
    pub fn mark_stale(&mut self) {
        (self.are_stats_current, self.is_cell_current) = (false, false);
    }

    /// Follows the replacement of the simulation by one at `tick`, and drops what was asked of the old one.
    pub fn rewind(&mut self, tick: u64) {
        (self.pending_stats, self.pending_cell) = (None, None);
        self.history.rewind(tick);
        self.mark_stale();
    }

    pub fn is_busy(&self) -> bool {
        !self.are_stats_current || self.pending_stats.is_some() || self.pending_cell.is_some()
    }

    pub fn collect(&mut self) -> Result<()> {
        if let Some(stats) = self.pending_stats.take_if(|pending| pending.is_ready()) {
            self.stats = stats.take()?;
            self.history.record(&self.stats);
        }
        if let Some((cell, kind)) = self.pending_cell.take_if(|(_, pending)| pending.is_ready()) {
            self.hovered = Some((cell, kind.take()?));
        }
        Ok(())
    }

    pub fn request(&mut self, simulation: &mut Simulation, pointer: Option<[u32; 2]>, time: f64) -> Result<()> {
        let is_due = time - self.last_stats_time >= SECONDS_BETWEEN_STATS;
        if is_due && !self.are_stats_current && self.pending_stats.is_none() {
            self.pending_stats = Some(simulation.request_stats()?);
            (self.last_stats_time, self.are_stats_current) = (time, true);
        }
        let is_known = self.is_cell_current && pointer == self.hovered.map(|(cell, _)| cell);
        match pointer {
            None => (self.hovered, self.pending_cell) = (None, None),
            Some(cell) if !is_known && self.pending_cell.is_none() => {
                self.pending_cell = Some((cell, simulation.request_kind(cell)?));
                self.is_cell_current = true;
            }
            Some(_) => {}
        }
        Ok(())
    }
}
