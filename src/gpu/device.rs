//! An open device, and what is made on it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::adapter;
use super::faults::Fault;
use super::kernel::Program;
use crate::error::report;
use crate::{Error, Result};

/// It holds `None` if compiling failed.
type ProgramCell = OnceLock<Option<Arc<Program>>>;

/// An open device. Clones share it, and the shaders compiled for it.
#[derive(Clone)]
pub struct Gpu {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    programs: Arc<Mutex<HashMap<String, Arc<ProgramCell>>>>,
    pub(super) fault: Arc<Fault>,
    /// What was asked for, so that it can be opened again.
    pub(crate) choice: Option<String>,
    pub(super) bounds_reports: Option<wgpu::Buffer>,
}

impl Gpu {
    /// Opens the best adapter that will open: a discrete GPU if there is one, and software at worst. Needs no display.
    pub fn new() -> Result<Self> {
        Self::chosen(None)
    }

    /// Opens one of [`Self::adapters`] by its number, counting from 1, or by a part of its name; or else the best.
    pub fn chosen(choice: Option<&str>) -> Result<Self> {
        Self::open(&adapter::instance(), choice, None)
    }

    /// Like [`Self::new`], but as if the adapter offered only these limits. `Limits::default()` is what every browser has.
    pub fn with_limits(offered: &wgpu::Limits) -> Result<Self> {
        Self::open_on(Self::new()?.adapter, adapter::limits(offered), wgpu::Features::empty()).map_err(Error::Failure)
    }

    /// Every adapter on this machine, the best first.
    pub fn adapters() -> Result<Vec<wgpu::Adapter>> {
        adapter::best_first(&adapter::instance())
    }

    pub(crate) fn open(
        instance: &wgpu::Instance,
        choice: Option<&str>,
        surface: Option<&wgpu::Surface>,
    ) -> Result<Self> {
        let mut adapters = adapter::best_first(instance)?;
        if let Some(choice) = choice {
            let names: Vec<_> = adapters.iter().map(|adapter| adapter.get_info().name).collect();
            adapters = vec![adapters.swap_remove(adapter::find(choice, &names)?)];
        }
        let mut refusals = Vec::new();
        for adapter in adapters {
            let name = adapter.get_info().name;
            let opened = match adapter::shortcoming(&adapter) {
                Some(shortcoming) => Err(shortcoming.into()),
                None if surface.is_some_and(|surface| !adapter.is_surface_supported(surface)) => {
                    Err("it cannot draw on this display".into())
                }
                None => Self::open_on(adapter.clone(), adapter::limits(&adapter.limits()), wgpu::Features::empty()),
            };
            match opened {
                Ok(gpu) => {
                    refusals.iter().for_each(|refusal| report!("Passed over {refusal}"));
                    return Ok(Self { choice: choice.map(str::to_owned), ..gpu });
                }
                Err(cause) => refusals.push(format!("{name}: {cause}")),
            }
        }
        Err(Error::Failure(format!("cannot use {}", refusals.join("; or "))))
    }

    pub(super) fn open_on(
        adapter: wgpu::Adapter,
        required_limits: wgpu::Limits,
        extras: wgpu::Features,
    ) -> std::result::Result<Self, String> {
        // No feature is needed. Timestamps only let passes be timed, and a software driver's are of no use.
        let is_hardware = adapter.get_info().device_type != wgpu::DeviceType::Cpu;
        let timestamps =
            if is_hardware { adapter.features() & wgpu::Features::TIMESTAMP_QUERY } else { wgpu::Features::empty() };
        let required_features = timestamps | extras;
        // So that the memory of a large readback is given back.
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let descriptor =
            wgpu::DeviceDescriptor { required_features, required_limits, memory_hints, ..Default::default() };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(|error| error.to_string())?;
        let fault = Fault::watch(&device);
        Ok(Self { adapter, device, queue, programs: Arc::default(), fault, choice: None, bounds_reports: None })
    }

    /// As the driver gives it.
    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    /// Whether it is a driver that runs on the processor.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Software pays for every invocation, idle or not, and a GPU only for the longest. Checks take a GPU's way.
    pub(crate) fn wants_few_invocations(&self) -> bool {
        self.is_software() && self.bounds_reports.is_none()
    }

    /// Bytes a second that it copies from one buffer to another: the most that any pass could move.
    pub(crate) fn copy_bandwidth(&self) -> Result<f64> {
        const BYTES: u64 = 128 << 20;
        const COPIES: u64 = 8;
        let [from, to] = ["from", "to"].map(|label| self.buffer(label, BYTES, wgpu::BufferUsages::empty()));
        let time = |_| {
            let mut encoder = self.device.create_command_encoder(&Default::default());
            (0..COPIES).for_each(|_| encoder.copy_buffer_to_buffer(&from, 0, &to, 0, None));
            let start = std::time::Instant::now();
            self.wait(Some(self.queue.submit([encoder.finish()]))).map(|()| start.elapsed())
        };
        let times = (0..3).map(time).collect::<Result<Vec<_>>>()?;
        Ok((BYTES * COPIES) as f64 / times.into_iter().min().unwrap_or_default().as_secs_f64())
    }

    /// Blocks until `submission` has run, or all work if there is none.
    pub(crate) fn wait(&self, submission: Option<wgpu::SubmissionIndex>) -> Result<()> {
        self.poll(wgpu::PollType::Wait { submission_index: submission, timeout: None })
    }

    pub(super) fn poll(&self, how: wgpu::PollType) -> Result<()> {
        self.check()?;
        self.guard(|| self.device.poll(how).map_err(Error::while_doing("the GPU failed")))?;
        self.check()
    }

    /// Runs `allocate`, and returns `None` instead of failing the device if its memory runs out.
    pub(crate) fn within_memory<T>(&self, allocate: impl FnOnce() -> T) -> Option<T> {
        // Whatever is made from a failed allocation is invalid too.
        let knock_on = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let shortage = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let made = allocate();
        match (pollster::block_on(shortage.pop()), pollster::block_on(knock_on.pop())) {
            (Some(_), _) => return None,
            (None, Some(fault)) => self.fault.set(fault),
            (None, None) => {}
        }
        Some(made)
    }

    /// A zeroed buffer that can be copied to and from.
    pub(crate) fn buffer(&self, label: &str, bytes: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: bytes,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(crate) fn texture(
        &self,
        label: &str,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let descriptor = wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    /// With no `layout`, one is worked out from the shader.
    pub(crate) fn compute_pipeline(
        &self,
        label: &str,
        module: &wgpu::ShaderModule,
        entry_point: &str,
        layout: Option<&wgpu::PipelineLayout>,
    ) -> wgpu::ComputePipeline {
        self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some(label),
            layout,
            module,
            entry_point: Some(entry_point),
            compilation_options: Default::default(),
            cache: None,
        })
    }

    /// Every mix of features has programs of its own, which would add up in a window that meets many.
    #[cfg(feature = "window")]
    pub(crate) fn forget_idle_programs(&self) {
        const MOST_KEPT: usize = 80;
        let mut programs = self.programs.lock().unwrap_or_else(PoisonError::into_inner);
        if programs.len() > MOST_KEPT {
            programs.retain(|_, cell| !matches!(cell.get(), Some(Some(program)) if Arc::strong_count(program) == 1));
        }
    }

    /// Each is compiled once, and different ones side by side. A failure is kept for [`Self::check`].
    pub(super) fn program(&self, key: String, compile: impl FnOnce() -> Result<Program>) -> Option<Arc<Program>> {
        let cell = Arc::clone(self.programs.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
        cell.get_or_init(|| compile().map(Arc::new).map_err(|error| self.fault.set(error)).ok()).clone()
    }
}
