//! The host's rough count of the ants, read back now and then without waiting. It only picks between passes that give the
//! same result, so it does not matter when a readback arrives.

use super::context::PassContext;
use crate::Result;
use crate::gpu::{Pending, Readback};
use crate::sim::layout::buffers::{LARGE_POPULATION, words};
use crate::sim::layout::counters::Total;

#[derive(Default)]
pub(crate) struct Population {
    ants: u32,
    request: Option<Pending<u32>>,
}

impl Population {
    pub const TICKS_BETWEEN: u64 = 128;

    pub fn is_large(&self) -> bool {
        self.ants >= LARGE_POPULATION
    }

    pub fn add(&mut self, ants: u32) {
        (self.ants, self.request) = (self.ants.saturating_add(ants), None);
    }

    pub fn update(&mut self, PassContext { recorder, buffers, .. }: &mut PassContext) -> Result<()> {
        if let Some(count) = self.request.take_if(|request| request.is_ready()) {
            self.ants = count.take()?;
        }
        if self.request.is_none() {
            let slots = words(Total::SLOTS)..words(Total::SLOTS + 1);
            self.request =
                Some(Pending::new(Readback::of_buffers(recorder, &[(&buffers.totals, slots)])?, |words| words[0]));
        }
        Ok(())
    }
}
