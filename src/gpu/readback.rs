//! Copies buffers and textures back to the host. Asking returns at once, and the answer is polled for or awaited.

use std::ops::Range;
use std::pin::Pin;

use super::device::Gpu;
use super::recorder::Recorder;
use super::stopwatch::PassTimes;
use crate::{Error, Result};

const FAILURE: &str = "cannot read from the GPU";

/// Bytes on their way back from the GPU.
pub(crate) struct Readback {
    gpu: Gpu,
    staging: wgpu::Buffer,
    /// It closes when the mapping ends, and first carries the error if there is one.
    mapping: async_channel::Receiver<wgpu::BufferAsyncError>,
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

    /// Asks for a whole buffer.
    pub fn of_buffer(recorder: &mut Recorder, buffer: &wgpu::Buffer) -> Result<Self> {
        Self::of_buffers(recorder, &[(buffer, 0..buffer.size())])
    }

    /// Asks for a whole texture.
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
        let (sender, mapping) = async_channel::bounded(1);
        staging.map_async(wgpu::MapMode::Read, .., move |result| drop(result.map_err(|error| sender.try_send(error))));
        Ok(Self { gpu, staging, mapping })
    }

    fn is_ready(&self) -> bool {
        self.gpu.poll().is_err() || self.mapping.is_closed()
    }

    pub async fn words(self) -> Result<Vec<u32>> {
        if !self.mapping.is_closed() {
            self.gpu.wait(None).await?;
        }
        // Another thread's poll may be the one that runs the callback.
        let failure = self.mapping.recv().await.ok();
        self.copy_out(failure)
    }

    fn take(self) -> Result<Vec<u32>> {
        self.gpu.check().and_then(|()| self.copy_out(self.mapping.try_recv().ok()))
    }

    fn copy_out(&self, failure: Option<wgpu::BufferAsyncError>) -> Result<Vec<u32>> {
        failure.map_or(Ok(()), Err).map_err(Error::while_doing(FAILURE))?;
        Ok(bytemuck::pod_collect_to_vec(&self.staging.get_mapped_range(..).map_err(Error::while_doing(FAILURE))?))
    }
}

/// A value that the GPU is still working out. Await it, or [`wait`](Self::wait) for it. On the desktop, either holds up the thread.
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

    /// Returns the value without waiting. Call it only once it [is ready](Self::is_ready).
    pub(crate) fn take(self) -> Result<T> {
        self.readbacks.into_iter().map(Readback::take).collect::<Result<_>>().map(self.decode)
    }

    pub(super) async fn finish(self) -> Result<T> {
        let mut parts = Vec::new();
        for readback in self.readbacks {
            parts.push(readback.words().await?);
        }
        Ok((self.decode)(parts))
    }
}

impl<T: 'static> IntoFuture for Pending<T> {
    type Output = Result<T>;
    type IntoFuture = Pin<Box<dyn Future<Output = Result<T>> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(self.finish())
    }
}

impl Pending<PassTimes> {
    /// Stops the recorder's stopwatch, and asks for its times.
    pub(crate) fn pass_times(recorder: &mut Recorder) -> Result<Self> {
        let (stopwatch, gpu) = (recorder.stopwatch.take().unwrap_or_default(), recorder.gpu().clone());
        let stamps = stopwatch.resolve(&gpu, recorder.encoder());
        let readbacks = stamps.iter().map(|stamps| Readback::of_buffer(recorder, stamps)).collect::<Result<_>>()?;
        let period = gpu.queue.get_timestamp_period();
        Ok(Self::of_all(readbacks, move |words| stopwatch.times(&words.concat(), period)))
    }
}
