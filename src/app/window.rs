//! Hosts the sandbox in a real window: winit for events, a wgpu surface, and egui on top of the world.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::Sandbox;
use super::cabinet::Cabinet;
use super::preferences::Preferences;
use crate::files::Start;
use crate::render::Renderer;
use crate::{Error, Gpu, Result};

/// In points: however small it was left, it opens large enough to find.
const SMALLEST_WINDOW: f32 = 400.0;
const NO_WINDOW: &str = "cannot open a window (`formicarium run` needs none)";

/// Opens the window on `start`, which came from `path`, and returns when it is closed.
pub fn run(start: Start, path: Option<&Path>, offers_last_farm: bool) -> Result<()> {
    // winit's own message names its source files rather than the cause.
    let no_display = |_| Error::Failure(format!("{NO_WINDOW}: no X11 or Wayland display could be reached"));
    let event_loop = EventLoop::new().map_err(no_display)?;
    // Being told to stop, as on logging out, is the same as closing the window.
    let stop = event_loop.create_proxy();
    ctrlc::set_handler(move || stop.send_event(()).unwrap_or_default()).map_err(Error::while_doing(NO_WINDOW))?;
    let mut host = Host {
        opening: Some(Opening { start, path: path.map(Path::to_owned), offers_last_farm }),
        open: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut host).map_err(Error::while_doing("the window failed"))?;
    host.outcome
}

struct Opening {
    start: Start,
    path: Option<PathBuf>,
    offers_last_farm: bool,
}

struct Host {
    opening: Option<Opening>,
    open: Option<OpenWindow>,
    outcome: Result<()>,
}

impl Host {
    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        self.outcome = outcome.and(self.open.take().map_or(Ok(()), |mut open| open.sandbox.close()));
        event_loop.exit();
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.opening.take().map(|opening| OpenWindow::new(event_loop, opening)) {
            Some(Ok(open)) => self.open = Some(open),
            Some(Err(error)) => self.stop(event_loop, Err(error)),
            None => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        self.stop(event_loop, Ok(()));
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(open)) = (cause, &self.open) {
            event_loop.set_control_flow(ControlFlow::Wait);
            open.window.request_redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.stop(event_loop, Ok(())),
            WindowEvent::RedrawRequested => match open.redraw() {
                Ok(next) => event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil)),
                Err(error) => self.stop(event_loop, Err(error)),
            },
            _ if open.input.on_window_event(&open.window, &event).repaint => open.window.request_redraw(),
            _ => {}
        }
    }
}

struct OpenWindow {
    sandbox: Sandbox,
    renderer: Renderer,
    interface: egui_wgpu::Renderer,
    input: egui_winit::State,
    configuration: wgpu::SurfaceConfiguration,
    surface: wgpu::Surface<'static>,
    gpu: Gpu,
    window: Arc<Window>,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, opening: Opening) -> Result<Self> {
        let cabinet = Cabinet::of_user();
        let [width, height] = Preferences::read(&cabinet).window_size;
        let attributes = Window::default_attributes()
            .with_title("Formicarium")
            .with_inner_size(winit::dpi::LogicalSize::new(width.max(SMALLEST_WINDOW), height.max(SMALLEST_WINDOW)));
        let window = Arc::new(event_loop.create_window(attributes).map_err(Error::while_doing(NO_WINDOW))?);
        let instance = Gpu::instance();
        let surface = instance.create_surface(Arc::clone(&window)).map_err(|_| Gpu::no_adapter())?;
        let gpu = Gpu::open(&instance, Some(&surface))?;

        let mut configuration = surface.get_default_config(&gpu.adapter, 0, 0).ok_or_else(Gpu::no_adapter)?;
        // Both the world and egui write sRGB values themselves; an sRGB surface would wash them out.
        configuration.format = egui_wgpu::preferred_framebuffer_format(&surface.get_capabilities(&gpu.adapter).formats)
            .map_err(Error::while_doing(NO_WINDOW))?;
        configuration.present_mode = wgpu::PresentMode::AutoVsync;

        let context = egui::Context::default();
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(|style| {
            style.visuals.error_fg_color = egui::Color32::from_rgb(255, 130, 115);
            style.interaction.selectable_labels = false;
            style.visuals.widgets.noninteractive.fg_stroke.color = egui::Color32::from_gray(190);
        });
        let largest_texture = gpu.device.limits().max_texture_dimension_2d as usize;
        let scale = window.scale_factor() as f32;
        let mut sandbox = Sandbox::new(&gpu, &opening.start, opening.path.as_deref(), &cabinet.0)?;
        if opening.offers_last_farm {
            sandbox.offer_last_farm();
        }
        Ok(Self {
            sandbox,
            renderer: Renderer::new(&gpu, configuration.format)?,
            interface: egui_wgpu::Renderer::new(&gpu.device, configuration.format, Default::default()),
            input: egui_winit::State::new(
                context,
                egui::ViewportId::ROOT,
                &window,
                Some(scale),
                None,
                Some(largest_texture),
            ),
            configuration,
            surface,
            gpu,
            window,
        })
    }

    /// Returns when the next frame is wanted, if it is wanted before the next event.
    fn redraw(&mut self) -> Result<Option<Instant>> {
        let Some(frame) = self.next_frame()? else {
            return Ok(Instant::now().checked_add(std::time::Duration::from_millis(100)));
        };
        let context = self.input.egui_ctx().clone();
        let was_full_screen = self.sandbox.is_full_screen;
        if !was_full_screen {
            self.sandbox.preferences.window_size =
                self.window.inner_size().to_logical::<f32>(self.window.scale_factor()).into();
        }
        let mut outcome = Ok(());
        let mut output =
            context.run_ui(self.input.take_egui_input(&self.window), |ui| outcome = self.sandbox.frame(ui));
        self.input.handle_platform_output(&self.window, std::mem::take(&mut output.platform_output));
        if self.sandbox.is_full_screen != was_full_screen {
            self.window.set_fullscreen(self.sandbox.is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        let delay = output.viewport_output.get(&egui::ViewportId::ROOT).map(|viewport| viewport.repaint_delay);

        let target = frame.texture.create_view(&Default::default());
        outcome.and_then(|()| self.sandbox.draw(&mut self.renderer, &target))?;
        self.draw_interface(&context, output, &target);
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
        Ok(delay.and_then(|delay| Instant::now().checked_add(delay)))
    }

    /// None while there is nothing to draw on, as when the window is minimised.
    fn next_frame(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        let most = self.gpu.device.limits().max_texture_dimension_2d;
        let size = self.window.inner_size();
        let size = (size.width.min(most), size.height.min(most));
        if size.0 == 0 || size.1 == 0 {
            return Ok(None);
        }
        if size != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = size;
            // A surface cannot be configured while another thread is submitting.
            self.sandbox.catch_up(std::time::Duration::MAX)?;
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
