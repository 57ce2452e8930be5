//! The stopwatch that every row uses, and the measurement of the GPU's memory that heads the table.

use std::time::Instant;

use crate::platform::task::block_on;
use crate::{Gpu, Result};

pub fn seconds_for<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work().map(|_| start.elapsed().as_secs_f64())
}

/// Bytes a second that it copies from one buffer to another, which is the most that any pass could move.
pub fn copy_bandwidth(gpu: &Gpu) -> Result<f64> {
    const BYTES: u64 = 128 << 20;
    const COPIES: u64 = 8;
    let [from, to] = ["from", "to"].map(|label| gpu.buffer(label, BYTES, wgpu::BufferUsages::empty()));
    let seconds = (0..3).try_fold(f64::MAX, |least, _| {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        (0..COPIES).for_each(|_| encoder.copy_buffer_to_buffer(&from, 0, &to, 0, None));
        let copy = || block_on(gpu.wait(Some(crate::platform::gpu::submit(&gpu.queue, encoder.finish()))));
        seconds_for(copy).map(|seconds| seconds.min(least))
    })?;
    Ok((BYTES * COPIES) as f64 / seconds)
}
