//! Builds the pipelines that drawing needs, each with the list of what it binds.

use crate::Result;
use crate::gpu::{Binding, Gpu, Shader};

pub(super) struct Pipeline<P> {
    pub pipeline: P,
    layout: wgpu::BindGroupLayout,
    bindings: Vec<Binding>,
}

impl<P> Pipeline<P> {
    pub fn bind<'a>(&self, gpu: &Gpu, resource: impl Fn(&str) -> wgpu::BindingResource<'a>) -> wgpu::BindGroup {
        let entry =
            |binding: &Binding| wgpu::BindGroupEntry { binding: binding.number, resource: resource(&binding.name) };
        let entries: Vec<_> = self.bindings.iter().map(entry).collect();
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        })
    }
}

pub(super) fn compute(gpu: &Gpu, shader: &Shader) -> Result<Pipeline<wgpu::ComputePipeline>> {
    let (module, bindings) = shader.compile(gpu, &["main"])?;
    let pipeline = gpu.compute_pipeline(shader.name, &module, "main", None);
    Ok(Pipeline { layout: pipeline.get_bind_group_layout(0), pipeline, bindings })
}

/// Draws strips of four corners, with no vertex buffers.
pub(super) fn quads(
    gpu: &Gpu,
    shader: &Shader,
    target: wgpu::ColorTargetState,
) -> Result<Pipeline<wgpu::RenderPipeline>> {
    let (module, bindings) = shader.compile(gpu, &["vertex", "fragment"])?;
    let (module, entry_point, targets) = (&module, None, &[Some(target)]);
    let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(shader.name),
        layout: None,
        vertex: wgpu::VertexState { module, entry_point, compilation_options: Default::default(), buffers: &[] },
        fragment: Some(wgpu::FragmentState { module, entry_point, compilation_options: Default::default(), targets }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    });
    Ok(Pipeline { layout: pipeline.get_bind_group_layout(0), pipeline, bindings })
}
