//! A window, its device, and all that draws on the one with the other. When the device fails, the whole of this is
//! made again, since wgpu cannot then let go of the window.

use std::sync::Arc;
use std::time::Duration;

use egui_winit::accesskit_winit;
use winit::event::WindowEvent;
use winit::window::{Fullscreen, Icon, WindowAttributes, WindowId};

use crate::app::sandbox::Sandbox;
use crate::error::report;
use crate::gpu::adapter;
use crate::platform::event_loop::Events;
use crate::platform::os::is_display_lost;
use crate::platform::time::now;
use crate::render::Renderer;
use crate::{Error, Gpu, Result};

/// However small it was left, it opens at least this many points wide and high, so that it can be found.
const SMALLEST_WINDOW: f32 = 400.0;
/// How often a hidden window is looked at again, since X11 may send no event once it is back.
pub const HIDDEN_PAUSE: Duration = Duration::from_secs(1);
/// How soon to ask again when the system has no frame to draw on.
const RETRY_PAUSE: Duration = Duration::from_millis(100);

fn attributes() -> WindowAttributes {
    let icon = image::load_from_memory(include_bytes!("../../../assets/icon.png")).expect("the icon is a PNG");
    let icon = Icon::from_rgba(icon.to_rgba8().into_raw(), icon.width(), icon.height()).ok();
    WindowAttributes::default().with_title("Formicarium").with_window_icon(icon)
}

fn set_style(context: &egui::Context) {
    context.options_mut(|options| options.quit_shortcuts.clear());
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        style.visuals.error_fg_color = egui::Color32::from_rgb(255, 130, 115);
        style.interaction.selectable_labels = false;
        style.visuals.widgets.noninteractive.fg_stroke.color = egui::Color32::from_gray(190);
    });
}

pub struct Window {
    is_asked_to_close: bool,
    is_full_screen: bool,
    input: egui_winit::State,
    is_covered: bool,
    /// Whether it may be hidden. Finding out takes a trip to the X server, which is too slow for every event.
    may_be_hidden: bool,
    renderer: Renderer,
    interface: egui_wgpu::Renderer,
    configuration: wgpu::SurfaceConfiguration,
    surface: wgpu::Surface<'static>,
    gpu: Gpu,
    window: Arc<winit::window::Window>,
}

impl Window {
    /// `size` is in points.
    pub async fn open(events: &Events, size: [f32; 2], choice: Option<&str>) -> Result<Self> {
        let (window, mut input) = events.open_window(attributes(), size.map(|side| side.max(SMALLEST_WINDOW))).await?;
        let instance = adapter::instance();
        let surface = instance.create_surface(Arc::clone(&window)).map_err(|_| adapter::none_found())?;
        let gpu = Gpu::open(&instance, choice, Some(&surface)).await?;
        report!("Running on {}", gpu.name());

        let mut configuration = surface.get_default_config(&gpu.adapter, 0, 0).ok_or_else(adapter::none_found)?;
        // Both the world and egui write sRGB values themselves; an sRGB surface would wash them out.
        configuration.format = egui_wgpu::preferred_framebuffer_format(&surface.get_capabilities(&gpu.adapter).formats)
            .map_err(Error::while_doing("cannot draw on this display"))?;
        configuration.present_mode = wgpu::PresentMode::AutoVsync;
        input.set_max_texture_side(gpu.device.limits().max_texture_dimension_2d as usize);
        set_style(input.egui_ctx());
        window.set_visible(true);
        window.request_redraw();
        Ok(Self {
            is_asked_to_close: false,
            is_full_screen: false,
            input,
            is_covered: false,
            may_be_hidden: false,
            renderer: Renderer::new(&gpu, configuration.format)?,
            interface: egui_wgpu::Renderer::new(&gpu.device, configuration.format, Default::default()),
            configuration,
            surface,
            gpu,
            window,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn id(&self) -> WindowId {
        self.window.id()
    }

    /// Whether the sandbox has asked to quit since the last call.
    pub fn take_close_request(&mut self) -> bool {
        std::mem::take(&mut self.is_asked_to_close)
    }

    pub fn bring_to_front(&self) {
        self.window.set_minimized(false);
        self.window.focus_window();
        self.window.request_redraw();
    }

    pub fn close(self) {
        if is_display_lost() {
            return std::mem::forget(self);
        }
        self.window.set_visible(false);
        self.gpu.clone().discard(self);
    }

    pub fn handle(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(is_covered) = *event {
            self.is_covered = is_covered;
        }
        // Either may mean that it has been minimised.
        self.may_be_hidden |= matches!(event, WindowEvent::Resized(_) | WindowEvent::Focused(false));
        if self.input.on_window_event(&self.window, event).repaint {
            self.request_frame();
        }
    }

    /// Returns false, and asks for none, if the window is hidden. The system might then repeat the request without end.
    pub fn request_frame(&mut self) -> bool {
        self.may_be_hidden = self.may_be_hidden && self.is_hidden();
        if !self.may_be_hidden {
            self.window.request_redraw();
        }
        !self.may_be_hidden
    }

    pub fn handle_screen_reader(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => self.input.egui_ctx().enable_accesskit(),
            accesskit_winit::WindowEvent::ActionRequested(request) => self.input.on_accesskit_action_request(request),
            accesskit_winit::WindowEvent::AccessibilityDeactivated => self.input.egui_ctx().disable_accesskit(),
        }
        self.request_frame();
    }

    /// Whether it is minimised or wholly covered. Time then stands still.
    fn is_hidden(&self) -> bool {
        let has_no_size = || self.window.inner_size().width == 0 || self.window.inner_size().height == 0;
        is_display_lost() || has_no_size() || self.is_covered || self.window.is_minimized() == Some(true)
    }

    /// Runs and draws one frame. Returns how soon the next is wanted, if there is no event first.
    pub async fn frame(&mut self, sandbox: &mut Sandbox) -> Result<Duration> {
        let time = now().as_secs_f64();
        self.may_be_hidden = self.is_hidden();
        if self.may_be_hidden {
            return Ok(HIDDEN_PAUSE);
        }
        let Some(frame) = self.next_texture(sandbox).await? else { return Ok(RETRY_PAUSE) };
        if !self.is_full_screen {
            sandbox.remember_window_size(self.window.inner_size().to_logical::<f32>(self.window.scale_factor()).into());
        }
        let mut input = egui::RawInput { time: Some(time), ..self.input.take_egui_input(&self.window) };
        input.viewports.entry(egui::ViewportId::ROOT).or_default().fullscreen = Some(self.is_full_screen);
        let (context, mut outcome) = (self.input.egui_ctx().clone(), Ok(()));
        let mut output = context.run_ui(input, |ui| outcome = sandbox.show(ui));
        self.input.handle_platform_output(&self.window, std::mem::take(&mut output.platform_output));
        // Outside a text field, Ctrl+C and Ctrl+V are keys for the world, and leave the system's clipboard alone.
        self.input.set_clipboard_shortcuts(context.text_edit_focused());
        let viewport = output.viewport_output.get(&egui::ViewportId::ROOT);
        viewport.iter().flat_map(|viewport| &viewport.commands).for_each(|command| self.obey(command));
        let delay = viewport.map_or(Duration::MAX, |viewport| viewport.repaint_delay);

        outcome?;
        sandbox.update(time).await?;
        let target = frame.texture.create_view(&Default::default());
        sandbox.draw(&mut self.renderer, &target)?;
        self.draw_interface(&context, output, &target);
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
        let document = sandbox.document();
        if !document.is_loading() && !document.simulation().is_compiling() {
            self.gpu.forget_idle_programs();
        }
        self.gpu.check().map(|()| delay)
    }

    fn obey(&mut self, command: &egui::ViewportCommand) {
        match *command {
            egui::ViewportCommand::Close => self.is_asked_to_close = true,
            egui::ViewportCommand::Fullscreen(is_full_screen) => {
                self.is_full_screen = is_full_screen;
                self.window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
            }
            _ => {}
        }
    }

    async fn next_texture(&mut self, sandbox: &mut Sandbox) -> Result<Option<wgpu::SurfaceTexture>> {
        let most = self.gpu.device.limits().max_texture_dimension_2d;
        let size = self.window.inner_size();
        let size = (size.width.min(most), size.height.min(most));
        if size != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = size;
            // A surface cannot be configured while another thread is submitting.
            sandbox.finish_jobs().await?;
            self.surface.configure(&self.gpu.device, &self.configuration);
        }
        self.gpu.check()?;
        match self.surface.get_current_texture() {
            wgpu::CurrentSurfaceTexture::Success(frame) | wgpu::CurrentSurfaceTexture::Suboptimal(frame) => {
                Ok(Some(frame))
            }
            wgpu::CurrentSurfaceTexture::Lost => Err(self.gpu.fail("it lost the window")),
            _ => {
                // The surface will be configured afresh next time.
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
        let mut jobs = context.tessellate(output.shapes, output.pixels_per_point);
        // A tiny window can leave a mesh with no triangles, on which egui-wgpu panics.
        jobs.retain(|job| !matches!(&job.primitive, egui::epaint::Primitive::Mesh(mesh) if mesh.indices.is_empty()));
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
