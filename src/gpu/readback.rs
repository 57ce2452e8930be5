//! Copies a buffer back to the host, waiting for it or not.

use std::ops::Range;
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
    /// Asks for ranges of bytes, end to end, as they are after everything recorded so far, and submits.
    pub fn of_buffers(recorder: &mut Recorder, parts: &[(&wgpu::Buffer, Range<u64>)]) -> Result<Self> {
        let length = |range: &Range<u64>| range.end - range.start;
        Self::start(recorder, parts.iter().map(|(_, range)| length(range)).sum(), |encoder, staging| {
            let mut filled = 0;
            for (source, range) in parts {
                encoder.copy_buffer_to_buffer(source, range.start, staging, filled, length(range));
                filled += length(range);
            }
        })
    }

    /// The same for a whole buffer.
    pub fn of_buffer(recorder: &mut Recorder, buffer: &wgpu::Buffer) -> Result<Self> {
        Self::of_buffers(recorder, &[(buffer, 0..buffer.size())])
    }

    /// The same for a whole texture.
    pub fn of_texture(recorder: &mut Recorder, texture: &wgpu::Texture) -> Result<Self> {
        let bytes_per_row = texture.width() * texture.format().block_copy_size(None).expect("a colour format");
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(bytes_per_row), rows_per_image: None };
        let (source, size) = (texture.as_image_copy(), texture.size());
        Self::start(recorder, u64::from(bytes_per_row) * u64::from(size.height), |encoder, buffer| {
            encoder.copy_texture_to_buffer(source, wgpu::TexelCopyBufferInfo { buffer, layout }, size);
        })
    }

    fn start(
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
    pub fn is_ready(&self) -> bool {
        self.gpu.poll(wgpu::PollType::Poll).is_err() || self.mapped.get().is_some()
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

/// A value that the GPU is still working out.
pub struct Pending<T> {
    readbacks: Vec<Readback>,
    decode: Box<dyn FnOnce(Vec<Vec<u32>>) -> T + Send>,
}

impl<T> Pending<T> {
    pub(crate) fn new(readback: Readback, decode: impl FnOnce(Vec<u32>) -> T + Send + 'static) -> Self {
        Self::of_all(vec![readback], |mut parts| decode(parts.swap_remove(0)))
    }

    pub(crate) fn of_all(readbacks: Vec<Readback>, decode: impl FnOnce(Vec<Vec<u32>>) -> T + Send + 'static) -> Self {
        Self { readbacks, decode: Box::new(decode) }
    }

    /// Whether [`Self::wait`] would return without waiting for the GPU.
    pub fn is_ready(&self) -> bool {
        self.readbacks.iter().all(Readback::is_ready)
    }

    /// Blocks until it is there.
    pub fn wait(self) -> Result<T> {
        self.readbacks.into_iter().map(Readback::wait).collect::<Result<_>>().map(self.decode)
    }
}
