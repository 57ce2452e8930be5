//! Builds the pipelines that drawing needs, each with the list of what it binds.

use super::Look;
use crate::Result;
use crate::config::{Colony, Materials, Provision, View};
use crate::gpu::{Binding, Gpu, Shader, ShaderLibrary, Split, Uniform, shared_struct};
use crate::sim::{shader_library, terrain_constants};

shared_struct! {
    uniform view: ViewParameters {
        target_size: [f32; 2],
        world_corner: [f32; 2],
        /// The cell that the canvas starts at, the texels that are shaded, and the texels that it has.
        canvas_origin: [f32; 2],
        canvas_used: [f32; 2],
        canvas_size: [f32; 2],
        zoom: f32,
        cells_per_texel: f32,
        overlay: u32,
        colours_ants_by_state: u32,
        is_flat: u32,
        lag_ticks: f32,
        /// What the world's buffers have room for.
        colonies: u32,
        has_life: u32,
    }
}

pub(super) struct Pipeline<P> {
    pub pipeline: P,
    layout: wgpu::BindGroupLayout,
    bindings: Vec<Binding>,
}

impl<P> Pipeline<P> {
    pub fn bind<'a>(&self, gpu: &Gpu, resource: impl Fn(&str) -> wgpu::BindingResource<'a>) -> wgpu::BindGroup {
        let entry = |binding: &Binding| wgpu::BindGroupEntry {
            binding: binding.number,
            resource: gpu.own_binding(&binding.name).unwrap_or_else(|| resource(&binding.name)),
        };
        let entries: Vec<_> = self.bindings.iter().map(entry).collect();
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        })
    }
}

fn compute(gpu: &Gpu, shader: &Shader) -> Result<Pipeline<wgpu::ComputePipeline>> {
    let (module, bindings) = gpu.compile(shader, &["main"])?;
    let pipeline = gpu.compute_pipeline(shader.name, &module, "main", None);
    Ok(Pipeline { layout: pipeline.get_bind_group_layout(0), pipeline, bindings })
}

/// Draws strips of four corners, with no vertex buffers.
fn quads(gpu: &Gpu, shader: &Shader, target: wgpu::ColorTargetState) -> Result<Pipeline<wgpu::RenderPipeline>> {
    let (module, bindings) = gpu.compile(shader, &["vertex", "fragment"])?;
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

/// What the drawing shaders are compiled for, so that no world pays for a sky or for wildlife that it lacks.
#[derive(Clone, PartialEq)]
pub(super) struct Features {
    pub materials: &'static Materials,
    pub has_sky: bool,
    pub has_water: bool,
    pub has_wildlife: bool,
    pub splits: Vec<(&'static str, Split)>,
}

impl Features {
    /// The view, life and the number of colonies are not compiled in: drawing shaders read them from their uniforms.
    pub fn library(&self) -> ShaderLibrary {
        let Self { materials, has_sky, has_water, has_wildlife, .. } = *self;
        let provision = Provision {
            last_colony: Colony::ALL[Colony::ALL.len() - 1],
            has_life: true,
            has_sky,
            has_water,
            has_wildlife,
        };
        let mut library = shader_library(View::Side, provision, materials, self.splits.clone());
        library.generated =
            [ViewParameters::wgsl(), library.generated, terrain_constants(provision, materials), Look::wgsl()].concat();
        library
    }
}

pub(super) struct Pipelines {
    pub features: Features,
    pub ground: Pipeline<wgpu::ComputePipeline>,
    pub find_landmarks: Pipeline<wgpu::ComputePipeline>,
    pub specks: Pipeline<wgpu::ComputePipeline>,
    pub world: Pipeline<wgpu::RenderPipeline>,
    pub ants: Pipeline<wgpu::RenderPipeline>,
    pub rings: Pipeline<wgpu::RenderPipeline>,
    pub creatures: Option<Pipeline<wgpu::RenderPipeline>>,
    pub glow: Option<Pipeline<wgpu::RenderPipeline>>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, features: Features) -> Result<Self> {
        let library = features.library();
        let layer =
            |name, blend| quads(gpu, &library.assemble(name), wgpu::ColorTargetState { blend, ..format.into() });
        let over = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let (src_factor, dst_factor) = (wgpu::BlendFactor::Dst, wgpu::BlendFactor::One);
        let brighter = wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
        let light = Some(wgpu::BlendState { color: brighter, alpha: brighter });
        Ok(Self {
            ground: compute(gpu, &library.assemble("render/ground"))?,
            find_landmarks: compute(gpu, &library.assemble("render/find_landmarks"))?,
            specks: compute(gpu, &library.assemble("render/ants/specks"))?,
            world: layer("render/world", None)?,
            ants: layer("render/ants/draw", over)?,
            rings: layer("render/landmarks", over)?,
            creatures: features.has_wildlife.then(|| layer("render/wildlife/draw", over)).transpose()?,
            glow: features.has_wildlife.then(|| layer("render/wildlife/glow", light)).transpose()?,
            features,
        })
    }
}
