//! A device, and all that draws on the window with it. When the device fails, the whole of this is made again.

use std::sync::Arc;

use winit::window::Window;

use super::Sandbox;
use crate::gpu::adapter;
use crate::render::Renderer;
use crate::{Error, Gpu, Result};

pub struct Screen {
    renderer: Renderer,
    interface: egui_wgpu::Renderer,
    configuration: wgpu::SurfaceConfiguration,
    surface: wgpu::Surface<'static>,
    pub gpu: Gpu,
    window: Arc<Window>,
}

impl Screen {
    pub fn new(window: &Arc<Window>, choice: Option<&str>) -> Result<Self> {
        let instance = adapter::instance();
        let surface = instance.create_surface(Arc::clone(window)).map_err(|_| adapter::none_found())?;
        let gpu = Gpu::open(&instance, choice, Some(&surface))?;
        eprintln!("Running on {}", gpu.name());

        let mut configuration = surface.get_default_config(&gpu.adapter, 0, 0).ok_or_else(adapter::none_found)?;
        // Both the world and egui write sRGB values themselves; an sRGB surface would wash them out.
        configuration.format = egui_wgpu::preferred_framebuffer_format(&surface.get_capabilities(&gpu.adapter).formats)
            .map_err(Error::while_doing("cannot draw on this display"))?;
        configuration.present_mode = wgpu::PresentMode::AutoVsync;
        Ok(Self {
            renderer: Renderer::new(&gpu, configuration.format)?,
            interface: egui_wgpu::Renderer::new(&gpu.device, configuration.format, Default::default()),
            configuration,
            surface,
            gpu,
            window: Arc::clone(window),
        })
    }

    /// egui sends its letters only once, and may have sent them to an earlier screen.
    pub fn take_over_fonts(&mut self, context: &egui::Context) {
        let letters =
            egui::epaint::ImageDelta::full(context.fonts(|fonts| fonts.image()), egui::TextureOptions::LINEAR);
        self.interface.update_texture(&self.gpu.device, &self.gpu.queue, egui::TextureId::default(), &letters);
    }

    /// None while there is nothing to draw on.
    pub fn next_frame(&mut self, sandbox: &mut Sandbox) -> Result<Option<wgpu::SurfaceTexture>> {
        let most = self.gpu.device.limits().max_texture_dimension_2d;
        let size = self.window.inner_size();
        let size = (size.width.min(most), size.height.min(most));
        if size.0 == 0 || size.1 == 0 {
            return Ok(None);
        }
        if size != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = size;
            // A surface cannot be configured while another thread is submitting.
            sandbox.catch_up(std::time::Duration::MAX)?;
            self.surface.configure(&self.gpu.device, &self.configuration);
        }
        self.gpu.check()?;
        match self.surface.get_current_texture() {
            wgpu::CurrentSurfaceTexture::Success(frame) | wgpu::CurrentSurfaceTexture::Suboptimal(frame) => {
                Ok(Some(frame))
            }
            _ => {
                // Has the surface configured afresh next time.
                self.configuration.width = 0;
                Ok(None)
            }
        }
    }

    pub fn show(
        &mut self,
        frame: wgpu::SurfaceTexture,
        sandbox: &mut Sandbox,
        context: &egui::Context,
        output: egui::FullOutput,
    ) -> Result<()> {
        let target = frame.texture.create_view(&Default::default());
        sandbox.draw(&mut self.renderer, &target)?;
        self.draw_interface(context, output, &target);
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
        Ok(())
    }

    fn draw_interface(&mut self, context: &egui::Context, mut output: egui::FullOutput, target: &wgpu::TextureView) {
        let Gpu { device, queue, .. } = &self.gpu;
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| self.interface.update_texture(device, queue, id, change));
        }
        let jobs = context.tessellate(output.shapes, output.pixels_per_point);
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [self.configuration.width, self.configuration.height],
            pixels_per_point: output.pixels_per_point,
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = self.interface.update_buffers(device, queue, &mut encoder, &jobs, &screen);
        self.interface.render(&mut crate::render::begin_pass(&mut encoder, target, wgpu::LoadOp::Load), &jobs, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        output.textures_delta.free.drain().for_each(|id| self.interface.free_texture(&id));
    }
}
