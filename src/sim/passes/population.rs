//! About how many ants there are, as far as the host has heard. It only picks between passes that give one result,
//! so it does not matter when the answer comes.

use super::context::PassContext;
use crate::Result;
use crate::gpu::{Pending, Readback};
use crate::sim::layout::buffers::{CROWD, words};
use crate::sim::layout::counters::Total;

#[derive(Default)]
pub(crate) struct Population {
    ants: u32,
    asked: Option<Pending<u32>>,
}

impl Population {
    pub const TICKS_BETWEEN: u64 = 128;

    pub fn is_crowd(&self) -> bool {
        self.ants >= CROWD
    }

    pub fn add(&mut self, ants: u32) {
        (self.ants, self.asked) = (self.ants.saturating_add(ants), None);
    }

    pub fn update(&mut self, PassContext { recorder, buffers, .. }: &mut PassContext) -> Result<()> {
        if let Some(answer) = self.asked.take_if(|asked| asked.is_ready()) {
            self.ants = answer.take()?;
        }
        if self.asked.is_none() {
            let slots = words(Total::SLOTS)..words(Total::SLOTS + 1);
            self.asked =
                Some(Pending::new(Readback::of_buffers(recorder, &[(&buffers.totals, slots)])?, |words| words[0]));
        }
        Ok(())
    }
}
