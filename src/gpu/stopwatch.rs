//! Times dispatches by the GPU's own clock. A software driver's timestamps do not follow its dispatches, so there the
//! recorder waits for each dispatch, and adds the time by the host's clock.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::device::Gpu;
use super::kernel::Program;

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

    /// Makes room for one more dispatch, and returns its set and the first of its two queries.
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

    /// Copies the timestamps into buffers, from which they can be read back.
    pub fn resolve(&self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder) -> Vec<wgpu::Buffer> {
        let resolve = |(set, programs): (_, &[_])| {
            let stamps = gpu.buffer("stamps", 16 * programs.len() as u64, wgpu::BufferUsages::QUERY_RESOLVE);
            encoder.resolve_query_set(set, 0..2 * programs.len() as u32, &stamps, 0);
            stamps
        };
        self.sets.iter().zip(self.dispatched.chunks(DISPATCHES_IN_A_SET)).map(resolve).collect()
    }

    /// `stamps` are the words of those buffers, and `period` is the nanoseconds in one count of them.
    pub fn times(mut self, stamps: &[u32], period: f32) -> PassTimes {
        let laps: Vec<[u64; 2]> = bytemuck::pod_collect_to_vec(stamps);
        for (program, [start, end]) in std::mem::take(&mut self.dispatched).iter().zip(laps) {
            self.add(program, Duration::from_nanos((end.saturating_sub(start) as f64 * f64::from(period)) as u64));
        }
        let mut times: PassTimes = self.sums.into_iter().collect();
        times.sort_by_key(|(_, time)| std::cmp::Reverse(*time));
        times
    }
}
