//! Copies a buffer back to the host, waiting for it or not.

use std::sync::{Arc, OnceLock};

use super::{Gpu, Recorder};
use crate::{Error, Result};

/// Bytes on their way back from the GPU.
pub(crate) struct Readback {
    gpu: Gpu,
    staging: wgpu::Buffer,
    mapped: Arc<OnceLock<std::result::Result<(), wgpu::BufferAsyncError>>>,
}

impl Readback {
    /// Asks for the first `bytes` of `source` as they are after everything recorded so far, and submits.
    pub fn of_buffer(recorder: &mut Recorder, source: &wgpu::Buffer, bytes: u64) -> Result<Self> {
        Self::start(recorder, bytes, |encoder, staging| encoder.copy_buffer_to_buffer(source, 0, staging, 0, bytes))
    }

    /// Asks for whatever `copy` puts in a buffer of `bytes`, and submits.
    pub fn start(
        recorder: &mut Recorder,
        bytes: u64,
        copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Result<Self> {
        let gpu = recorder.gpu().clone();
        let staging = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("readback"),
            size: bytes,
            usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        copy(recorder.encoder(), &staging);
        recorder.submit()?;
        let mapped = Arc::new(OnceLock::new());
        let outcome = Arc::clone(&mapped);
        staging.map_async(wgpu::MapMode::Read, .., move |result| drop(outcome.set(result)));
        Ok(Self { gpu, staging, mapped })
    }

    /// Whether [`Self::wait`] would return at once.
    pub fn is_ready(&self) -> Result<bool> {
        self.gpu.poll(wgpu::PollType::Poll)?;
        Ok(self.mapped.get().is_some())
    }

    pub fn wait<T: bytemuck::Pod>(self) -> Result<Vec<T>> {
        if self.mapped.get().is_none() {
            self.gpu.wait(None)?;
        }
        // Another thread's poll may be the one that runs the callback.
        self.mapped.wait().clone().map_err(Error::while_doing("cannot read from the GPU"))?;
        let bytes = self.staging.get_mapped_range(..).map_err(Error::while_doing("cannot read from the GPU"))?;
        Ok(bytemuck::pod_collect_to_vec(&bytes))
    }
}
