//! Copies the ants' records to and from the host. They are sorted by id there, since thread order decides their slots.

use crate::Result;
use crate::config::Materials;
use crate::gpu::{Gpu, Planes, Readback, Recorder};
use crate::sim::layout::ant_records::ANT;
use crate::sim::layout::counters::Total;
use crate::sim::layout::record::{Packed, RECORD_PARTS};
use crate::sim::model::ant::{Ant, Phase};
use crate::sim::passes::context::PassContext;

/// The first plane of each record in `ants`; shaders/storage/read_ants.wgsl describes the layout.
pub(crate) const ANT_PLANE: u32 = 0;
pub(crate) const LIFE_PLANE: u32 = RECORD_PARTS;

pub(crate) struct Slots {
    pub ants: Vec<Packed>,
    /// Empty in a world that has never had life.
    pub lives: Vec<Packed>,
}

/// Asks for at least the first `count` records, a plane at a time.
pub(crate) fn request_records(
    recorder: &mut Recorder,
    ants: &Planes,
    first_plane: u32,
    count: u32,
) -> Result<Readback> {
    ants.request(recorder, first_plane..first_plane + RECORD_PARTS, count.max(1))
}

pub(crate) fn upload_records(gpu: &Gpu, ants: &Planes, first_plane: u32, records: &[Packed]) {
    for part in 0..RECORD_PARTS {
        let plane = Vec::from_iter(records.iter().map(|record| record.as_chunks::<4>().0[part as usize]));
        ants.fill(gpu, first_plane + part, bytemuck::cast_slice(&plane));
    }
}

/// One slot's record, out of what [`request_records`] gave.
fn record_in(planes: &[u32], slot: usize) -> Packed {
    let length = planes.len() / RECORD_PARTS as usize;
    std::array::from_fn(|word| planes[word / 4 * length + 4 * slot + word % 4])
}

impl Slots {
    pub async fn read(PassContext { recorder, buffers, provision, .. }: &mut PassContext) -> Result<Self> {
        let count = Readback::of_buffer(recorder, &buffers.totals)?.words().await?[Total::SLOTS as usize];
        let mut read = async |first_plane| request_records(recorder, &buffers.ants, first_plane, count)?.words().await;
        let lives = if provision.has_life { read(LIFE_PLANE).await? } else { Vec::new() };
        Ok(Self::sorted(&read(ANT_PLANE).await?, &lives, count))
    }

    /// `ants` and `lives` are as [`request_records`] gave them.
    pub fn sorted(ants: &[u32], lives: &[u32], count: u32) -> Self {
        let id = ANT.reader("id");
        let mut order: Vec<_> = (0..count).map(|slot| (id(&record_in(ants, slot as usize)), slot)).collect();
        order.sort_unstable();
        let sorted = |planes: &[u32]| order.iter().map(|&(_, slot)| record_in(planes, slot as usize)).collect();
        Self { ants: sorted(ants), lives: if lives.is_empty() { Vec::new() } else { sorted(lives) } }
    }

    pub fn unpack(&self, materials: &'static Materials, is_wanted: impl Fn(Phase) -> bool) -> Vec<Ant> {
        let mut ants = Ant::unpack_all(&self.ants, &self.lives, materials);
        ants.retain(|ant| is_wanted(ant.phase));
        ants
    }
}
