//! Opens a device, makes buffers, textures and pipelines on it, and reports when it has failed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::adapter;
use super::fault::{Fault, catch_panic};
use super::kernel::Program;
use super::shader::{Binding, Shader};
use crate::error::report;
use crate::platform::{self, gpu::Submission};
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
    /// The adapter that was asked for, so that it can be opened again.
    pub(crate) choice: Option<String>,
    pub(super) instrumentation: Option<Instrumentation>,
}

/// A rewrite that every shader goes through, and a buffer that the rewritten shaders bind as `variable`.
#[derive(Clone)]
pub(super) struct Instrumentation {
    pub rewrite: fn(&Shader) -> Result<Shader>,
    pub variable: &'static str,
    pub buffer: wgpu::Buffer,
}

impl Gpu {
    /// Opens the adapter that `choice` names, or else the best that will open and can draw on `surface`.
    pub(crate) async fn open(
        instance: &wgpu::Instance,
        choice: Option<&str>,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self> {
        let mut adapters = adapter::best_first(instance).await?;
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
                None => {
                    Self::open_on(adapter.clone(), adapter::limits(&adapter.limits()), wgpu::Features::empty()).await
                }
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

    pub(super) async fn open_on(
        adapter: wgpu::Adapter,
        required_limits: wgpu::Limits,
        extras: wgpu::Features,
    ) -> std::result::Result<Self, String> {
        // No feature is needed. Timestamps only let passes be timed, and a software driver's are of no use.
        let is_hardware = adapter.get_info().device_type != wgpu::DeviceType::Cpu;
        let timestamps =
            if is_hardware { adapter.features() & wgpu::Features::TIMESTAMP_QUERY } else { wgpu::Features::empty() };
        let required_features = timestamps | extras;
        // With this hint, the memory of a large readback is given back.
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let descriptor =
            wgpu::DeviceDescriptor { required_features, required_limits, memory_hints, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(|error| error.to_string())?;
        let fault = Fault::watch(&device);
        Ok(Self { adapter, device, queue, programs: Arc::default(), fault, choice: None, instrumentation: None })
    }

    /// The adapter's name, as the driver gives it.
    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    /// Whether it is a driver that runs on the processor.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// A software driver pays for every invocation, idle or not, and a GPU only for the longest. A device that checks
    /// bounds dispatches as a GPU would, so that those paths are checked too.
    pub(crate) fn wants_few_invocations(&self) -> bool {
        self.is_software() && self.instrumentation.is_none()
    }

    /// Fails if the device has reported any error so far.
    pub(crate) fn check(&self) -> Result<()> {
        self.fault.check()
    }

    /// Marks it as failed.
    pub(crate) fn fail(&self, cause: &str) -> Error {
        self.fault.set(cause);
        Error::Failure(cause.into())
    }

    /// wgpu and egui panic on meeting a lost device. Inside `work`, that is an error instead.
    pub(crate) async fn guard<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        catch_panic(work).await.unwrap_or_else(|panic| self.fault.explain(panic))
    }

    /// Drops this handle and what was made on the device, whether it has failed or not.
    pub(crate) fn discard<T>(self, made: T) {
        let fault = Arc::clone(&self.fault);
        // A failure has been reported already.
        let _ = fault.guard(|| drop((made, self)));
    }

    /// Waits until `submission` has run, or all work if there is none.
    pub(crate) async fn wait(&self, submission: Option<Submission>) -> Result<()> {
        self.check()?;
        let waited =
            async { platform::gpu::wait(&self.device, submission).await.map_err(Error::while_doing("the GPU failed")) };
        self.guard(waited).await.and_then(|()| self.check())
    }

    /// Runs the callbacks of the work that has finished.
    pub(super) fn poll(&self) -> Result<()> {
        self.check()?;
        self.fault.guard(|| platform::gpu::poll(&self.device))?.map_err(Error::while_doing("the GPU failed"))?;
        self.check()
    }

    /// Runs `allocate`, and returns `None` instead of failing the device if its memory runs out.
    pub(crate) async fn within_memory<T>(&self, allocate: impl FnOnce() -> T) -> Option<T> {
        // Whatever is made from a failed allocation is invalid too.
        let knock_on = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let shortage = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let made = allocate();
        let (shortage, knock_on) = (shortage.pop(), knock_on.pop());
        match (shortage.await, knock_on.await) {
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

    /// Compiles a shader, and lists the resources that the given entry points use.
    pub(crate) fn compile(&self, shader: &Shader, entry_points: &[&str]) -> Result<(wgpu::ShaderModule, Vec<Binding>)> {
        let rewritten = self.instrumentation.as_ref().map(|hook| (hook.rewrite)(shader)).transpose()?;
        rewritten.as_ref().unwrap_or(shader).compile(&self.device, entry_points)
    }

    /// The instrumentation's buffer, if `name` is its variable.
    pub(crate) fn own_binding(&self, name: &str) -> Option<wgpu::BindingResource<'_>> {
        self.instrumentation.as_ref().filter(|hook| hook.variable == name).map(|hook| hook.buffer.as_entire_binding())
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
    pub(crate) fn forget_idle_programs(&self) {
        const MOST_KEPT: usize = 80;
        let mut programs = self.programs.lock().unwrap_or_else(PoisonError::into_inner);
        if programs.len() > MOST_KEPT {
            programs.retain(|_, cell| !matches!(cell.get(), Some(Some(program)) if Arc::strong_count(program) == 1));
        }
    }

    /// Compiles each program once, though different ones may be compiled side by side. A failure is kept for [`Self::check`].
    pub(super) fn program(&self, key: String, compile: impl FnOnce() -> Result<Program>) -> Option<Arc<Program>> {
        let cell = Arc::clone(self.programs.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
        cell.get_or_init(|| compile().map(Arc::new).map_err(|error| self.fault.set_mistake(&error)).ok()).clone()
    }
}
