//! Draws a frame with the shaders in shaders/render. The cells in view are shaded into a texture, called the canvas,
//! which is then scaled to the target, and the creatures, ants and rings are drawn over it.

use super::pipelines::{Features, Pipelines, ViewParameters};
use super::{Camera, Look};
use crate::Result;
use crate::gpu::Gpu;
use crate::sim::{Launch, PassContext, STRIP_WIDTH, Simulation};

const BACKGROUND: wgpu::Color = wgpu::Color { r: 0.085, g: 0.08, b: 0.075, a: 1.0 };

/// Ants are drawn as specks if there are more than this many, and a cell is fewer pixels wide than this.
const SPECKS_ABOVE_ANTS: u32 = 10_000;
const SPECKS_BELOW_ZOOM: f32 = 5.0;
/// The most small homes and feeders in view that get a ring.
const MOST_LANDMARKS: u64 = 1024;

/// Draws simulations into textures of one format, which should not be sRGB: colours are written as they are.
pub struct Renderer {
    /// From 0 to 1: how far back along their last step to draw ants, so that they glide between ticks.
    pub lag_ticks: f32,
    gpu: Gpu,
    format: wgpu::TextureFormat,
    /// The pipelines for the last world that was drawn.
    pipelines: Option<Pipelines>,
    landmarks: wgpu::Buffer,
    uniforms: [(&'static str, wgpu::Buffer); 4],
    sampler: wgpu::Sampler,
    canvas: wgpu::TextureView,
}

impl Renderer {
    /// Makes a renderer for targets of this format.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let linear = wgpu::FilterMode::Linear;
        let sampler = wgpu::SamplerDescriptor { mag_filter: linear, min_filter: linear, ..Default::default() };
        Ok(Self {
            lag_ticks: 0.0,
            gpu: gpu.clone(),
            format,
            pipelines: None,
            landmarks: gpu.buffer(
                "landmarks",
                16 * (1 + MOST_LANDMARKS),
                wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::INDIRECT,
            ),
            uniforms: ["view", "grid", "now", "settings"]
                .map(|name| (name, gpu.buffer(name, 256, wgpu::BufferUsages::UNIFORM))),
            sampler: gpu.device.create_sampler(&sampler),
            canvas: canvas(gpu, [8, 8]),
        })
    }

    /// Like [`Self::draw`], but it never waits for the GPU.
    pub(crate) fn submit_frame(
        &mut self,
        simulation: &mut Simulation,
        camera: &Camera,
        look: &Look,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        let PassContext { materials, provision, .. } = simulation.context;
        let (has_water, has_wildlife) = (provision.has_water, provision.has_wildlife);
        let features = Features {
            materials,
            has_sky: simulation.settings().sky_enabled,
            has_water,
            has_wildlife,
            splits: simulation.context.buffers.splits(),
        };
        let view = self.frame(simulation, camera, look, target.texture().size());
        let pipelines = match &mut self.pipelines {
            Some(pipelines) if pipelines.features == features => pipelines,
            stale => stale.insert(Pipelines::new(&self.gpu, self.format, features)?),
        };
        let settings = simulation.settings().words();
        let values: [&[u8]; 4] = [
            bytemuck::bytes_of(&view),
            bytemuck::bytes_of(&simulation.context.grid),
            bytemuck::bytes_of(simulation.tick_uniforms()),
            bytemuck::cast_slice(&settings),
        ];
        for ((_, buffer), bytes) in self.uniforms.iter().zip(values) {
            self.gpu.queue.write_buffer(buffer, 0, bytes);
        }
        self.gpu.queue.write_buffer(&self.landmarks, 0, bytemuck::bytes_of(&[4_u32, 0, 0, 0]));

        let as_specks = simulation.most_ants() > SPECKS_ABOVE_ANTS && camera.zoom < SPECKS_BELOW_ZOOM;
        let PassContext { recorder, buffers, .. } = &mut simulation.context;
        let resource = |name: &str| match (name, self.uniforms.iter().find(|(uniform, _)| *uniform == name)) {
            ("canvas", _) => wgpu::BindingResource::TextureView(&self.canvas),
            ("smooth_sampler", _) => wgpu::BindingResource::Sampler(&self.sampler),
            ("landmarks", _) => self.landmarks.as_entire_binding(),
            (_, Some((_, uniform))) => uniform.as_entire_binding(),
            (_, None) => buffers.named(name).as_entire_binding(),
        };
        let [cells_across, cells_down] = view.canvas_used.map(|texels| texels * view.cells_per_texel);
        let strip_rows = [cells_across / STRIP_WIDTH as f32 + 4.0, cells_down + 2.0 * STRIP_WIDTH as f32];
        let mut pass = recorder.encoder().begin_compute_pass(&Default::default());
        for (step, [across, down]) in [(&pipelines.ground, view.canvas_used), (&pipelines.find_landmarks, strip_rows)] {
            pass.set_pipeline(&step.pipeline);
            pass.set_bind_group(0, &step.bind(&self.gpu, resource), &[]);
            pass.dispatch_workgroups((across as u32).div_ceil(8), (down as u32).div_ceil(8), 1);
        }
        if as_specks {
            pass.set_pipeline(&pipelines.specks.pipeline);
            pass.set_bind_group(0, &pipelines.specks.bind(&self.gpu, resource), &[]);
            pass.dispatch_workgroups_indirect(&buffers.launches, 4 * u64::from(Launch::ANTS));
        }
        drop(pass);

        let mut pass = begin_pass(recorder.encoder(), target, wgpu::LoadOp::Clear(BACKGROUND));
        let launch = |offset: u32| Some((&buffers.launches, 4 * u64::from(offset)));
        let layers = [
            (Some(&pipelines.world), None),
            (pipelines.creatures.as_ref(), launch(Launch::DRAW_CREATURES)),
            ((!as_specks).then_some(&pipelines.ants), launch(Launch::DRAW_ANTS)),
            (pipelines.glow.as_ref(), launch(Launch::DRAW_CREATURES)),
            (Some(&pipelines.rings), Some((&self.landmarks, 0))),
        ];
        for (layer, indirect) in layers.into_iter().filter_map(|(layer, indirect)| Some((layer?, indirect))) {
            pass.set_pipeline(&layer.pipeline);
            pass.set_bind_group(0, &layer.bind(&self.gpu, resource), &[]);
            match indirect {
                Some((buffer, offset)) => pass.draw_indirect(buffer, offset),
                None => pass.draw(0..4, 0..1),
            }
        }
        drop(pass);
        recorder.submit()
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
            overlay: look.overlay as u32,
            colours_ants_by_state: look.colours_ants_by_state.into(),
            is_flat: look.is_flat.into(),
            lag_ticks: self.lag_ticks,
            colonies: simulation.context.provision.colonies().len() as u32,
            has_life: simulation.context.provision.has_life.into(),
        }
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

fn canvas(gpu: &Gpu, size: [u32; 2]) -> wgpu::TextureView {
    gpu.texture(
        "canvas",
        size,
        wgpu::TextureFormat::Rgba8Unorm,
        wgpu::TextureUsages::STORAGE_BINDING | wgpu::TextureUsages::TEXTURE_BINDING,
    )
}
