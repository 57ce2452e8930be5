//! Waits for the GPU. A native device finishes work and runs its callbacks only while it is polled.

use std::time::Duration;

use super::time;

/// Work that has been given to a queue, and can be waited for.
pub struct Submission(wgpu::SubmissionIndex);

pub fn submit(queue: &wgpu::Queue, commands: wgpu::CommandBuffer) -> Submission {
    Submission(queue.submit([commands]))
}

/// Runs the callbacks of the work that has finished, without waiting for the rest.
pub fn poll(device: &wgpu::Device) -> Result<(), wgpu::PollError> {
    device.poll(wgpu::PollType::Poll).map(drop)
}

/// Waits until `submission` has run, or all work if there is none.
pub async fn wait(device: &wgpu::Device, submission: Option<Submission>) -> Result<(), wgpu::PollError> {
    device.poll(wgpu::PollType::Wait { submission_index: submission.map(|work| work.0), timeout: None }).map(drop)
}

/// Stalls until the device is idle, and reads the clock. It times passes on software drivers. A system that cannot
/// stall returns `None`, and the passes then go untimed.
pub fn time_when_idle(device: &wgpu::Device) -> Option<Duration> {
    device.poll(wgpu::PollType::wait_indefinitely()).ok().map(|_| time::now())
}
