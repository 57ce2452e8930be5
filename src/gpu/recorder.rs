//! Gathers dispatches into submissions.
//!
//! `write_buffer` lands before a whole submission, so values that change between dispatches are laid out
//! one after another, and each dispatch is pointed at the ones that were current when it was recorded.

use std::collections::VecDeque;

use super::compiler::Compiler;
use super::device::Gpu;
use super::kernel::{Compiled, Kernel};
use super::shader::shared_struct::Uniform;
use super::stopwatch::Stopwatch;
use crate::Result;
use crate::platform::gpu::{Submission, submit, time_when_idle};

/// The room for one uniform value, which is also the alignment that every adapter accepts.
pub(super) const UNIFORM_BYTES: usize = 256;
const UNIFORMS_PER_SUBMISSION: usize = 1024;
const UPLOAD_BYTES_PER_SUBMISSION: usize = 1 << 20;
/// [`Recorder::throttle`] lets this many submissions be unfinished.
const SUBMISSIONS_IN_FLIGHT: usize = 8;

/// How many workgroups to run.
#[derive(Clone, Copy)]
pub(crate) enum Groups<'a> {
    Fixed(u32, u32),
    /// The counts are those that an earlier dispatch wrote at this byte offset.
    Indirect(&'a wgpu::Buffer, u64),
}

struct CurrentValue {
    variable: &'static str,
    bytes: Vec<u8>,
    /// Where it is in this submission, once a dispatch has needed it.
    offset: Option<u32>,
}

pub(crate) struct Recorder {
    gpu: Gpu,
    pub(super) uniforms: wgpu::Buffer,
    uploads: wgpu::Buffer,
    staged_uniforms: Vec<u8>,
    staged_uploads: Vec<u8>,
    values: Vec<CurrentValue>,
    pass: Option<wgpu::ComputePass<'static>>,
    encoder: Option<wgpu::CommandEncoder>,
    in_flight: VecDeque<Submission>,
    /// The latest submission that is too old for `in_flight`, until it has been waited for.
    overdue: Option<Submission>,
    pub(super) stopwatch: Option<Stopwatch>,
    pub(super) compiler: Compiler,
}

impl Recorder {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            uniforms: gpu.buffer(
                "uniforms",
                (UNIFORM_BYTES * UNIFORMS_PER_SUBMISSION) as u64,
                wgpu::BufferUsages::UNIFORM,
            ),
            uploads: gpu.buffer("uploads", UPLOAD_BYTES_PER_SUBMISSION as u64, wgpu::BufferUsages::STORAGE),
            staged_uniforms: Vec::new(),
            staged_uploads: Vec::new(),
            values: Vec::new(),
            pass: None,
            encoder: None,
            in_flight: VecDeque::new(),
            overdue: None,
            stopwatch: None,
            compiler: Compiler::default(),
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// The storage buffer that [`Self::upload`] fills.
    pub fn uploads(&self) -> &wgpu::Buffer {
        &self.uploads
    }

    /// Sets what later dispatches read from a uniform variable.
    pub fn set<U: Uniform>(&mut self, value: &U) {
        self.set_bytes(U::VARIABLE, bytemuck::bytes_of(value));
    }

    pub fn set_bytes(&mut self, variable: &'static str, bytes: &[u8]) {
        assert!(bytes.len() <= UNIFORM_BYTES, "uniform `{variable}` is too large");
        self.values.retain(|value| value.variable != variable);
        self.values.push(CurrentValue { variable, bytes: bytes.to_vec(), offset: None });
    }

    /// Makes `items` readable until the next submission, and returns the index of the first.
    pub fn upload<T: bytemuck::Pod>(&mut self, items: &[T]) -> Result<u32> {
        if self.staged_uploads.len() + size_of::<T>() + size_of_val(items) > UPLOAD_BYTES_PER_SUBMISSION {
            self.submit()?;
        }
        let first = self.staged_uploads.len().div_ceil(size_of::<T>());
        self.staged_uploads.resize(first * size_of::<T>(), 0);
        self.staged_uploads.extend_from_slice(bytemuck::cast_slice(items));
        Ok(first as u32)
    }

    /// Starts compiling the new kernels on the spare cores.
    pub fn start_compiling(&mut self) {
        self.compiler.start();
    }

    /// Whether a dispatch might have to wait for its kernel.
    pub fn is_compiling(&self) -> bool {
        self.compiler.is_busy()
    }

    /// Waits for every kernel. Software drivers compile further at the first dispatch, which must not be in mid-run.
    pub fn finish_compiling(&mut self) {
        let stopwatch = self.stopwatch.take();
        self.compiler.finish().iter().for_each(|kernel| self.dispatch(kernel, Groups::Fixed(0, 0)));
        self.stopwatch = stopwatch;
    }

    pub fn dispatch(&mut self, kernel: &Kernel, groups: Groups) {
        let Some(kernel) = kernel.compiled() else { return };
        let Some(mut stopwatch) = self.stopwatch.take_if(|_| self.gpu.is_software()) else {
            return self.record(kernel, groups);
        };
        let start = self.time_when_idle();
        self.record(kernel, groups);
        start.zip(self.time_when_idle()).inspect(|&(start, end)| stopwatch.add(&kernel.program, end - start));
        self.stopwatch = Some(stopwatch);
    }

    fn time_when_idle(&mut self) -> Option<std::time::Duration> {
        // A failure is kept by the device, and reported by the next submission.
        self.submit().and_then(|()| self.gpu.fault.guard(|| time_when_idle(&self.gpu.device))).ok()?
    }

    fn record(&mut self, kernel: &Compiled, groups: Groups) {
        let offsets: Vec<u32> = kernel.uniforms().map(|variable| self.place(variable)).collect();
        let lap = self.stopwatch.as_mut().and_then(|stopwatch| stopwatch.lap(&self.gpu, &kernel.program));
        let timestamp_writes = lap.as_ref().map(|(query_set, first)| wgpu::ComputePassTimestampWrites {
            query_set,
            beginning_of_pass_write_index: Some(*first),
            end_of_pass_write_index: Some(first + 1),
        });
        // Only whole passes can be timed everywhere, so a timed dispatch has one to itself.
        let descriptor = wgpu::ComputePassDescriptor { label: None, timestamp_writes };
        let open = self.pass.take().filter(|_| lap.is_none());
        let mut pass = open.unwrap_or_else(|| self.encoder().begin_compute_pass(&descriptor).forget_lifetime());
        pass.set_pipeline(&kernel.program.pipeline);
        pass.set_bind_group(0, &kernel.bind_group, &offsets);
        match groups {
            Groups::Fixed(across, down) => pass.dispatch_workgroups(across, down, 1),
            Groups::Indirect(buffer, offset) => pass.dispatch_workgroups_indirect(buffer, offset),
        }
        self.pass = lap.is_none().then_some(pass);
    }

    pub fn start_timing(&mut self) {
        self.stopwatch.get_or_insert_default();
    }

    fn place(&mut self, variable: &str) -> u32 {
        let value = self.values.iter_mut().find(|value| value.variable == variable);
        let value = value.unwrap_or_else(|| panic!("uniform `{variable}` was never set"));
        *value.offset.get_or_insert_with(|| {
            let offset = self.staged_uniforms.len();
            self.staged_uniforms.extend_from_slice(&value.bytes);
            self.staged_uniforms.resize(offset + UNIFORM_BYTES, 0);
            offset as u32
        })
    }

    /// The encoder for copies, clears and drawing, which run in order with the dispatches.
    pub fn encoder(&mut self) -> &mut wgpu::CommandEncoder {
        self.pass = None;
        self.encoder.get_or_insert_with(|| self.gpu.device.create_command_encoder(&Default::default()))
    }

    /// Submits if half the room for uniforms is used. Call it between pieces of work that need less than half.
    pub fn make_room(&mut self) -> Result<()> {
        if self.staged_uniforms.len() >= UNIFORM_BYTES * UNIFORMS_PER_SUBMISSION / 2 { self.submit() } else { Ok(()) }
    }

    /// Waits until the GPU has done all that it has been given.
    pub async fn finish(&mut self) -> Result<()> {
        self.submit()?;
        self.gpu.wait(None).await
    }

    /// Waits if the GPU has fallen too far behind. Whatever submits in a loop calls this, to keep the queue bounded.
    pub async fn throttle(&mut self) -> Result<()> {
        match self.overdue.take() {
            Some(submission) => self.gpu.wait(Some(submission)).await,
            None => Ok(()),
        }
    }

    pub fn submit(&mut self) -> Result<()> {
        self.pass = None;
        let Some(encoder) = self.encoder.take() else { return Ok(()) };
        for (buffer, staged) in [(&self.uniforms, &mut self.staged_uniforms), (&self.uploads, &mut self.staged_uploads)]
        {
            self.gpu.queue.write_buffer(buffer, 0, staged);
            staged.clear();
        }
        self.values.iter_mut().for_each(|value| value.offset = None);
        self.in_flight.push_back(submit(&self.gpu.queue, encoder.finish()));
        if self.in_flight.len() > SUBMISSIONS_IN_FLIGHT {
            self.overdue = self.in_flight.pop_front();
        }
        self.gpu.check()
    }
}
