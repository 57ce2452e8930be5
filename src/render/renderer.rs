//! The drawing passes of shaders/render.

use super::Camera;
use crate::Result;
use crate::config::Scent;
use crate::gpu::{Binding, Gpu, Shader, ShaderLibrary, Uniform, shared_struct};
use crate::sim::{Launch, Simulation, shader_library};

const SURROUND: wgpu::Color = wgpu::Color { r: 0.085, g: 0.08, b: 0.075, a: 1.0 };

/// What to draw, besides the ground and the ants.
#[derive(Debug, Clone, PartialEq)]
pub struct Look {
    pub scents: Vec<Scent>,
}

impl Default for Look {
    fn default() -> Self {
        Self { scents: vec![Scent::Home, Scent::Food] }
    }
}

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
        /// A bit for each scent.
        scents_shown: u32,
    }
}

/// Draws simulations into textures of one format, which should not be sRGB: colours are written as they are.
pub struct Renderer {
    gpu: Gpu,
    ground: (wgpu::ComputePipeline, Vec<Binding>),
    world: (wgpu::RenderPipeline, Vec<Binding>),
    ants: (wgpu::RenderPipeline, Vec<Binding>),
    uniforms: [(&'static str, wgpu::Buffer); 4],
    sampler: wgpu::Sampler,
    canvas: wgpu::TextureView,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let [ground, world, ants] =
            ["render/ground", "render/world", "render/ants"].map(|name| library().assemble(name));
        let (module, bindings) = ground.compile(gpu, &["main"])?;
        let ground = gpu.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some(ground.name),
            layout: None,
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        let linear = wgpu::FilterMode::Linear;
        let sampler = wgpu::SamplerDescriptor { mag_filter: linear, min_filter: linear, ..Default::default() };
        Ok(Self {
            gpu: gpu.clone(),
            ground: (ground, bindings),
            world: quad_pipeline(gpu, &world, format, None)?,
            ants: quad_pipeline(gpu, &ants, format, Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING))?,
            uniforms: ["view", "grid", "now", "settings"]
                .map(|name| (name, gpu.buffer(name, 256, wgpu::BufferUsages::UNIFORM))),
            sampler: gpu.device.create_sampler(&sampler),
            canvas: canvas(gpu, [8, 8]),
        })
    }

    /// Fills `target` with the world as it is after all that has been applied and stepped so far.
    pub fn draw(
        &mut self,
        simulation: &mut Simulation,
        camera: &Camera,
        look: &Look,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        let view = self.frame(simulation, camera, look, target.texture().size());
        let settings = simulation.settings().words();
        let values: [&[u8]; 4] = [
            bytemuck::bytes_of(&view),
            bytemuck::bytes_of(&simulation.stage.grid),
            bytemuck::bytes_of(simulation.moment()),
            bytemuck::cast_slice(&settings),
        ];
        for ((_, buffer), bytes) in self.uniforms.iter().zip(values) {
            self.gpu.queue.write_buffer(buffer, 0, bytes);
        }
        let ground = self.bind(simulation, &self.ground.0.get_bind_group_layout(0), &self.ground.1);
        let world = self.bind(simulation, &self.world.0.get_bind_group_layout(0), &self.world.1);
        let ants = self.bind(simulation, &self.ants.0.get_bind_group_layout(0), &self.ants.1);

        let stage = &mut simulation.stage;
        let encoder = stage.recorder.encoder();
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&self.ground.0);
        pass.set_bind_group(0, &ground, &[]);
        let [across, down] = view.canvas_used.map(|texels| (texels as u32).div_ceil(8));
        pass.dispatch_workgroups(across, down, 1);
        drop(pass);

        let mut pass = begin_pass(encoder, target, wgpu::LoadOp::Clear(SURROUND));
        pass.set_pipeline(&self.world.0);
        pass.set_bind_group(0, &world, &[]);
        pass.draw(0..4, 0..1);
        pass.set_pipeline(&self.ants.0);
        pass.set_bind_group(0, &ants, &[]);
        pass.draw_indirect(&stage.buffers.launches, 4 * u64::from(Launch::DRAW_ANTS));
        drop(pass);
        stage.recorder.submit()
    }

    /// Works out which cells are in view, and makes the canvas large enough for them.
    fn frame(
        &mut self,
        simulation: &Simulation,
        camera: &Camera,
        look: &Look,
        target: wgpu::Extent3d,
    ) -> ViewParameters {
        let target_size = [target.width as f32, target.height as f32];
        let world = [simulation.size().width as f32, simulation.size().height as f32];
        let cells_per_texel = (1.0 / camera.zoom - 0.01).ceil().max(1.0);
        let (first, last) = (camera.place_at([0.0; 2]), camera.place_at(target_size));
        let canvas_origin =
            [0, 1].map(|axis| (first[axis].clamp(0.0, world[axis]) / cells_per_texel).floor() * cells_per_texel);
        let canvas_used =
            [0, 1].map(|axis| ((last[axis].min(world[axis]) - canvas_origin[axis]) / cells_per_texel).ceil().max(1.0));

        let most = self.gpu.device.limits().max_texture_dimension_2d;
        let had = [self.canvas.texture().width(), self.canvas.texture().height()];
        let needed = [0, 1].map(|axis| (canvas_used[axis] as u32).next_multiple_of(256).clamp(had[axis], most));
        if needed != had {
            self.canvas = canvas(&self.gpu, needed);
        }
        ViewParameters {
            target_size,
            world_corner: camera.corner,
            canvas_origin,
            canvas_used,
            canvas_size: needed.map(|texels| texels as f32),
            zoom: camera.zoom,
            cells_per_texel,
            scents_shown: look.scents.iter().fold(0, |shown, &scent| shown | 1 << scent as u32),
        }
    }

    fn bind(&self, simulation: &Simulation, layout: &wgpu::BindGroupLayout, bindings: &[Binding]) -> wgpu::BindGroup {
        let resource = |name: &str| match (name, self.uniforms.iter().find(|(uniform, _)| *uniform == name)) {
            ("canvas", _) => wgpu::BindingResource::TextureView(&self.canvas),
            ("smooth_sampler", _) => wgpu::BindingResource::Sampler(&self.sampler),
            (_, Some((_, uniform))) => uniform.as_entire_binding(),
            (_, None) => simulation.stage.buffers.binding(name),
        };
        let entry =
            |binding: &Binding| wgpu::BindGroupEntry { binding: binding.number, resource: resource(&binding.name) };
        let entries: Vec<_> = bindings.iter().map(entry).collect();
        self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}

pub(crate) fn begin_pass(
    encoder: &mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'static> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let color_attachments =
        &[Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() }).forget_lifetime()
}

fn library() -> ShaderLibrary {
    ShaderLibrary { generated: shader_library().generated + &ViewParameters::wgsl() }
}

fn canvas(gpu: &Gpu, size: [u32; 2]) -> wgpu::TextureView {
    gpu.texture(
        "canvas",
        size,
        wgpu::TextureFormat::Rgba8Unorm,
        wgpu::TextureUsages::STORAGE_BINDING | wgpu::TextureUsages::TEXTURE_BINDING,
    )
}

fn quad_pipeline(
    gpu: &Gpu,
    shader: &Shader,
    format: wgpu::TextureFormat,
    blend: Option<wgpu::BlendState>,
) -> Result<(wgpu::RenderPipeline, Vec<Binding>)> {
    let (module, bindings) = shader.compile(gpu, &["vertex", "fragment"])?;
    let targets = &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })];
    let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(shader.name),
        layout: None,
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            targets,
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    });
    Ok((pipeline, bindings))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shader_is_valid_with_no_gpu() {
        let faults: Vec<_> =
            library().programs().map(|shader| shader.validate().err().map(|error| error.to_string())).collect();
        assert!(faults.len() > 10 && faults.iter().all(Option::is_none), "{faults:#?}");
    }

    #[test]
    fn a_shader_error_names_the_real_file() {
        let fault = shader_library().assemble("render/world").validate().unwrap_err().to_string();
        assert!(fault.starts_with("shaders/render/screen.wgsl:4:"), "`view` is undeclared, but got {fault}");
    }
}
