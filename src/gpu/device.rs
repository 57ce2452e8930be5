//! Finds an adapter and opens a device on it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Sheet;
use super::kernel::Program;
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
    first_fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens the most powerful adapter, which may be a software one. Needs no display.
    pub fn new() -> Result<Self> {
        Self::open(&Self::instance(), None)
    }

    /// Every adapter on this machine.
    pub fn adapters() -> Result<Vec<wgpu::Adapter>> {
        let adapters = pollster::block_on(Self::instance().enumerate_adapters(wgpu::Backends::all()));
        if adapters.is_empty() { Err(Self::no_adapter()) } else { Ok(adapters) }
    }

    pub(crate) fn no_adapter() -> Error {
        let advice = "no graphics adapter was found. Install your GPU's Vulkan driver, or Mesa's software driver \
                      (on Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)";
        Error::Failure(advice.into())
    }

    pub(crate) fn instance() -> wgpu::Instance {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        // Checking an indirect dispatch costs a dispatch of its own, and ours are bounded where they are written.
        descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
        wgpu::Instance::new(descriptor.with_env())
    }

    pub(crate) fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| Self::no_adapter())?;
        // Only sizes go beyond the defaults, so that a large world opens wherever it fits.
        let most = adapter.limits();
        let required_limits = wgpu::Limits {
            max_buffer_size: most.max_buffer_size,
            max_storage_buffer_binding_size: most.max_storage_buffer_binding_size,
            ..wgpu::Limits::default().using_resolution(most)
        };
        let abilities = adapter.get_texture_format_features(Sheet::FORMAT).flags;
        let required_features =
            wgpu::Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES | wgpu::Features::TEXTURE_ATOMIC;
        if !abilities.contains(wgpu::TextureFormatFeatureFlags::STORAGE_READ_WRITE)
            || !adapter.features().contains(required_features)
        {
            let name = adapter.get_info().name;
            return Err(Error::Failure(format!("{name} is too old: its shaders cannot change a texture in place")));
        }
        let required_features = required_features | adapter.features() & wgpu::Features::TIMESTAMP_QUERY;
        // So that the memory of a large readback is given back.
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let descriptor =
            wgpu::DeviceDescriptor { required_features, required_limits, memory_hints, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(Error::while_doing(format!("cannot open {}", adapter.get_info().name)))?;

        let first_fault = Arc::new(OnceLock::new());
        let fault = Arc::clone(&first_fault);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| drop(fault.set(error.to_string()))));
        let fault = Arc::clone(&first_fault);
        device.set_device_lost_callback(move |_, reason| drop(fault.set(format!("the device was lost. {reason}"))));
        Ok(Self { adapter, device, queue, programs: Arc::default(), first_fault })
    }

    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Bytes a second that it copies from one buffer to another: the most that any pass could move.
    pub fn copy_bandwidth(&self) -> Result<f64> {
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

    /// Fails if the device has reported any error so far.
    pub(crate) fn check(&self) -> Result<()> {
        self.first_fault.get().map_or(Ok(()), |fault| Err(Error::Failure(format!("the GPU failed: {fault}"))))
    }

    /// Blocks until `submission` has run, or all work if there is none.
    pub(crate) fn wait(&self, submission: Option<wgpu::SubmissionIndex>) -> Result<()> {
        self.poll(wgpu::PollType::Wait { submission_index: submission, timeout: None })
    }

    pub(super) fn poll(&self, how: wgpu::PollType) -> Result<()> {
        self.check()?;
        self.device.poll(how).map_err(Error::while_doing("the GPU failed"))?;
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
            (None, Some(fault)) => drop(self.first_fault.set(fault.to_string())),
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
        [width, height, depth_or_array_layers]: [u32; 3],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let descriptor = wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers },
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

    /// Each is compiled once, and different ones side by side. A failure is kept for [`Self::check`].
    pub(super) fn program(&self, key: String, compile: impl FnOnce() -> Result<Program>) -> Option<Arc<Program>> {
        let cell = Arc::clone(self.programs.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
        cell.get_or_init(|| compile().map(Arc::new).map_err(|error| self.first_fault.set(error.to_string())).ok())
            .clone()
    }
}
