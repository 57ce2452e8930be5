//! Times dispatches by the GPU's own clock. A software driver's does not follow its dispatches, so there the
//! recorder waits for each, and reads the host's.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::kernel::Program;
use super::{Gpu, Pending, Readback, Recorder};
use crate::Result;

const DISPATCHES_IN_A_SET: usize = wgpu::QUERY_SET_MAX_QUERIES as usize / 2;
/// Dispatches past this many go untimed, so that a stopwatch that is never read stays small.
const MOST_DISPATCHES: usize = 64 * DISPATCHES_IN_A_SET;

/// The time that each pass took in all, the slowest first.
pub type PassTimes = Vec<(String, Duration)>;

#[derive(Default)]
pub(super) struct Stopwatch {
    sets: Vec<wgpu::QuerySet>,
    dispatched: Vec<Arc<Program>>,
    sums: BTreeMap<String, Duration>,
}

impl Stopwatch {
    pub fn add(&mut self, program: &Program, time: Duration) {
        *self.sums.entry(program.name.clone()).or_default() += time;
    }

    /// The set, and the first of the two queries in it, for one more dispatch.
    pub fn lap(&mut self, gpu: &Gpu, program: &Arc<Program>) -> Option<(wgpu::QuerySet, u32)> {
        let place = self.dispatched.len() % DISPATCHES_IN_A_SET;
        if self.dispatched.len() == MOST_DISPATCHES || !gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY)
        {
            return None;
        }
        if place == 0 {
            let (ty, count) = (wgpu::QueryType::Timestamp, wgpu::QUERY_SET_MAX_QUERIES);
            self.sets.push(gpu.device.create_query_set(&wgpu::QuerySetDescriptor { label: None, ty, count }));
        }
        self.dispatched.push(Arc::clone(program));
        Some((self.sets.last()?.clone(), 2 * place as u32))
    }

    pub fn read(mut self, recorder: &mut Recorder) -> Result<Pending<PassTimes>> {
        let mut readbacks = Vec::new();
        for (set, programs) in self.sets.iter().zip(self.dispatched.chunks(DISPATCHES_IN_A_SET)) {
            let stamps = recorder.gpu().buffer("stamps", 16 * programs.len() as u64, wgpu::BufferUsages::QUERY_RESOLVE);
            recorder.encoder().resolve_query_set(set, 0..2 * programs.len() as u32, &stamps, 0);
            readbacks.push(Readback::of_buffer(recorder, &stamps)?);
        }
        let nanoseconds = f64::from(recorder.gpu().queue.get_timestamp_period());
        Ok(Pending::of_all(readbacks, move |words| {
            let laps: Vec<[u64; 2]> = bytemuck::pod_collect_to_vec(&words.concat());
            for (program, [start, end]) in std::mem::take(&mut self.dispatched).iter().zip(laps) {
                self.add(program, Duration::from_nanos((end.saturating_sub(start) as f64 * nanoseconds) as u64));
            }
            let mut times: PassTimes = self.sums.into_iter().collect();
            times.sort_by_key(|(_, time)| std::cmp::Reverse(*time));
            times
        }))
    }
}
