//! Makes a kernel: compiles a shader's entry point into a pipeline, and binds each of its variables by name.

use wgpu::naga::{AddressSpace, StorageAccess};

use super::device::Gpu;
use super::kernel::{Compiled, Kernel, Program};
use super::recorder::{Recorder, UNIFORM_BYTES};
use super::shader::{Binding, Shader, ShaderLibrary};
use crate::Result;

impl Program {
    fn compile(gpu: &Gpu, shader: &Shader, entry_point: &str) -> Result<Self> {
        let path = shader.name.replace("/passes", "").replace('/', ".");
        let name = format!("{path}.{entry_point}").trim_end_matches(".main").to_owned();
        let label = Some(name.as_str());
        let (module, bindings) = gpu.compile(shader, &[entry_point])?;
        let entries: Vec<_> = bindings.iter().map(layout_entry).collect();
        let layout = gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &entries });
        let pipeline_layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &[Some(&layout)],
            immediate_size: 0,
        });
        let pipeline = gpu.compute_pipeline(&name, &module, entry_point, Some(&pipeline_layout));
        Ok(Self { name, pipeline, layout, bindings })
    }
}

fn layout_entry(binding: &Binding) -> wgpu::BindGroupLayoutEntry {
    let buffer = |ty, has_dynamic_offset| wgpu::BindingType::Buffer { ty, has_dynamic_offset, min_binding_size: None };
    let ty = match binding.space {
        AddressSpace::Storage { access } => {
            buffer(wgpu::BufferBindingType::Storage { read_only: !access.contains(StorageAccess::STORE) }, false)
        }
        _ => buffer(wgpu::BufferBindingType::Uniform, true),
    };
    wgpu::BindGroupLayoutEntry { binding: binding.number, visibility: wgpu::ShaderStages::COMPUTE, ty, count: None }
}

/// The buffers that shaders can name.
pub(crate) trait Resources: Send + 'static {
    fn binding(&self, name: &str) -> wgpu::BindingResource<'_>;
}

impl Kernel {
    /// Binds each storage variable to the resource of its name, and each uniform to `recorder`'s value for it.
    pub fn new(
        recorder: &mut Recorder,
        library: ShaderLibrary,
        file: &'static str,
        entry_point: &'static str,
        resources: impl Resources,
    ) -> Self {
        let (gpu, uniforms) = (recorder.gpu().clone(), recorder.uniforms.clone());
        let kernel = Self::lazy(move || Compiled::new(&gpu, &library, file, entry_point, &uniforms, &resources));
        recorder.compiler.enqueue(kernel.downgrade());
        kernel
    }
}

impl Compiled {
    fn new(
        gpu: &Gpu,
        library: &ShaderLibrary,
        file: &'static str,
        entry_point: &str,
        uniforms: &wgpu::Buffer,
        resources: &impl Resources,
    ) -> Option<Self> {
        // The key is all that the shader is made from, so one that is already compiled need not even be assembled.
        let key = format!("{file} {entry_point} {:?} {:?} {}", library.splits, library.files, library.generated);
        let program = gpu.program(key, || Program::compile(gpu, &library.assemble(file), entry_point))?;
        let uniform =
            wgpu::BufferBinding { buffer: uniforms, offset: 0, size: wgpu::BufferSize::new(UNIFORM_BYTES as u64) };
        let entry = |binding: &Binding| wgpu::BindGroupEntry {
            binding: binding.number,
            resource: match binding.space {
                AddressSpace::Uniform => wgpu::BindingResource::Buffer(uniform.clone()),
                _ => gpu.own_binding(&binding.name).unwrap_or_else(|| resources.binding(&binding.name)),
            },
        };
        let entries: Vec<_> = program.bindings.iter().map(entry).collect();
        let descriptor = wgpu::BindGroupDescriptor { label: Some(file), layout: &program.layout, entries: &entries };
        Some(Self { bind_group: gpu.device.create_bind_group(&descriptor), program })
    }
}
