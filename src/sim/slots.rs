//! The pool's records on the host, in order of id, since which slot holds an ant is left to thread order.

use super::ant_records::ANT;
use super::passes::Stage;
use super::record::{Packed, RECORDS_IN_ROW};
use super::totals::Total;
use super::{Ant, Phase};
use crate::Result;
use crate::config::Materials;
use crate::gpu::{Readback, Recorder, Sheet};

pub(super) struct Slots {
    pub ants: Vec<Packed>,
    /// Empty in a world that has never had life.
    pub lives: Vec<Packed>,
}

/// At least the first `count` records of a sheet.
pub(super) fn request_records(recorder: &mut Recorder, sheet: &Sheet, count: u32) -> Result<Readback> {
    Readback::of_texture(recorder, sheet.texture(), 0..count.div_ceil(RECORDS_IN_ROW).max(1))
}

impl Slots {
    pub fn read(Stage { recorder, buffers, provision, .. }: &mut Stage) -> Result<Self> {
        let totals: Vec<u32> =
            Readback::of_buffers(recorder, &[(&buffers.totals, 0..buffers.totals.size())])?.wait()?;
        let count = totals[Total::SLOTS as usize];
        let ants = request_records(recorder, &buffers.ants, count)?.wait()?;
        let lives =
            if provision.has_life { request_records(recorder, &buffers.lives, count)?.wait()? } else { Vec::new() };
        Ok(Self::sorted(&ants, &lives, count))
    }

    pub fn sorted(ants: &[Packed], lives: &[Packed], count: u32) -> Self {
        let mut order: Vec<_> = ants[..count as usize].iter().map(ANT.reader("id")).zip(0_u32..).collect();
        order.sort_unstable();
        let sorted =
            |records: &[Packed]| order.iter().filter_map(|&(_, slot)| records.get(slot as usize).copied()).collect();
        Self { ants: sorted(ants), lives: sorted(lives) }
    }

    pub fn unpack(&self, materials: &'static Materials, is_wanted: impl Fn(Phase) -> bool) -> Vec<Ant> {
        let mut ants = Ant::unpack_all(&self.ants, &self.lives, materials);
        ants.retain(|ant| is_wanted(ant.phase));
        ants
    }
}
