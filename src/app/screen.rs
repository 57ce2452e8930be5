//! A window, its device, and all that draws on the one with the other. When the device fails, the whole of this is
//! made again, since wgpu cannot then let go of the window.

use std::sync::Arc;
use std::time::Duration;

use egui_winit::accesskit_winit;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::Sandbox;
use super::preferences::Preferences;
use super::system::is_display_lost;
use crate::error::report;
use crate::gpu::adapter;
use crate::render::Renderer;
use crate::{Error, Gpu, Result};

/// In points: however small it was left, it opens large enough to find.
const SMALLEST_WINDOW: f32 = 400.0;
/// How often a hidden window is looked at again, since X11 may send no event once it is back.
pub const HIDDEN_PAUSE: Duration = Duration::from_secs(1);
/// How soon to ask again when the system has no frame to draw on.
const RETRY_PAUSE: Duration = Duration::from_millis(100);
pub const NO_WINDOW: &str = "cannot open a window (`formicarium run` needs none)";

fn attributes(event_loop: &ActiveEventLoop, size: [f32; 2]) -> WindowAttributes {
    let mut size = size.map(|side| side.max(SMALLEST_WINDOW));
    if let Some(monitor) = event_loop.primary_monitor() {
        let LogicalSize { width, height } = monitor.size().to_logical(monitor.scale_factor());
        size = [size[0].min(width), size[1].min(height)].map(|side| side.max(1.0));
    }
    let icon = image::load_from_memory(include_bytes!("../../assets/icon.png")).expect("the icon is a PNG");
    let attributes = Window::default_attributes()
        .with_title("Formicarium")
        // A screen reader must be attached before it is shown.
        .with_visible(false)
        .with_window_icon(Icon::from_rgba(icon.to_rgba8().into_raw(), icon.width(), icon.height()).ok())
        .with_inner_size(LogicalSize::new(size[0], size[1]));
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "formicarium", "");
    attributes
}

fn context() -> egui::Context {
    let context = egui::Context::default();
    context.options_mut(|options| options.quit_shortcuts.clear());
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        style.visuals.error_fg_color = egui::Color32::from_rgb(255, 130, 115);
        style.interaction.selectable_labels = false;
        style.visuals.widgets.noninteractive.fg_stroke.color = egui::Color32::from_gray(190);
    });
    context
}

/// What other threads ask of the event loop.
pub enum Message {
    Stop,
    ScreenReader(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

pub struct Screen {
    /// Whether Ctrl+Q has been pressed since this was last cleared.
    pub is_asked_to_close: bool,
    input: egui_winit::State,
    is_covered: bool,
    /// Whether it may be hidden. Finding out takes a trip to the X server, which is too slow for every event.
    may_be_hidden: bool,
    renderer: Renderer,
    interface: egui_wgpu::Renderer,
    configuration: wgpu::SurfaceConfiguration,
    surface: wgpu::Surface<'static>,
    pub gpu: Gpu,
    pub window: Arc<Window>,
}

impl Screen {
    pub fn new(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Message>,
        preferences: &Preferences,
        choice: Option<&str>,
    ) -> Result<Self> {
        let attributes = attributes(event_loop, preferences.window_size);
        let window = Arc::new(event_loop.create_window(attributes).map_err(Error::while_doing(NO_WINDOW))?);
        let instance = adapter::instance();
        let surface = instance.create_surface(Arc::clone(&window)).map_err(|_| adapter::none_found())?;
        let gpu = Gpu::open(&instance, choice, Some(&surface))?;
        report!("Running on {}", gpu.name());

        let mut configuration = surface.get_default_config(&gpu.adapter, 0, 0).ok_or_else(adapter::none_found)?;
        // Both the world and egui write sRGB values themselves; an sRGB surface would wash them out.
        configuration.format = egui_wgpu::preferred_framebuffer_format(&surface.get_capabilities(&gpu.adapter).formats)
            .map_err(Error::while_doing("cannot draw on this display"))?;
        configuration.present_mode = wgpu::PresentMode::AutoVsync;
        let (scale, largest_texture) =
            (window.scale_factor() as f32, gpu.device.limits().max_texture_dimension_2d as usize);
        let mut input = egui_winit::State::new(
            context(),
            egui::ViewportId::ROOT,
            &window,
            Some(scale),
            None,
            Some(largest_texture),
        );
        input.init_accesskit(event_loop, &window, proxy.clone());
        window.set_visible(true);
        window.request_redraw();
        Ok(Self {
            is_asked_to_close: false,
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

    pub fn close(self) {
        if is_display_lost() {
            return std::mem::forget(self);
        }
        self.window.set_visible(false);
        self.gpu.clone().discard(self);
    }

    pub fn hear(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(is_covered) = *event {
            self.is_covered = is_covered;
        }
        // Either may mean that it has been minimised.
        self.may_be_hidden |= matches!(event, WindowEvent::Resized(_) | WindowEvent::Focused(false));
        if self.input.on_window_event(&self.window, event).repaint {
            self.ask_for_frame();
        }
    }

    /// Returns whether it did. It does not for a hidden window, which may be sent that one request over and over.
    pub fn ask_for_frame(&mut self) -> bool {
        self.may_be_hidden = self.may_be_hidden && self.is_hidden();
        if !self.may_be_hidden {
            self.window.request_redraw();
        }
        !self.may_be_hidden
    }

    pub fn hear_screen_reader(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => self.input.egui_ctx().enable_accesskit(),
            accesskit_winit::WindowEvent::ActionRequested(request) => self.input.on_accesskit_action_request(request),
            accesskit_winit::WindowEvent::AccessibilityDeactivated => self.input.egui_ctx().disable_accesskit(),
        }
        self.ask_for_frame();
    }

    /// Minimised or wholly covered. Time then stands still.
    fn is_hidden(&self) -> bool {
        let has_no_size = || self.window.inner_size().width == 0 || self.window.inner_size().height == 0;
        is_display_lost() || has_no_size() || self.is_covered || self.window.is_minimized() == Some(true)
    }

    /// One frame, `time` after the start. Returns how soon the next is wanted, if there is no event first.
    pub fn show(&mut self, sandbox: &mut Sandbox, time: Duration) -> Result<Duration> {
        self.may_be_hidden = self.is_hidden();
        if self.may_be_hidden {
            return Ok(HIDDEN_PAUSE);
        }
        let Some(frame) = self.next_frame(sandbox)? else { return Ok(RETRY_PAUSE) };
        let context = self.input.egui_ctx().clone();
        let was_full_screen = sandbox.is_full_screen;
        if !was_full_screen {
            sandbox.preferences.window_size =
                self.window.inner_size().to_logical::<f32>(self.window.scale_factor()).into();
        }
        let input = egui::RawInput { time: Some(time.as_secs_f64()), ..self.input.take_egui_input(&self.window) };
        let mut outcome = Ok(());
        let mut output = context.run_ui(input, |ui| outcome = sandbox.frame(ui));
        self.input.handle_platform_output(&self.window, std::mem::take(&mut output.platform_output));
        if sandbox.is_full_screen != was_full_screen {
            self.window.set_fullscreen(sandbox.is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        // Outside a text field, Ctrl+C and Ctrl+V are keys for the world, and leave the system's clipboard alone.
        self.input.set_clipboard_shortcuts(context.text_edit_focused());
        let viewport = output.viewport_output.get(&egui::ViewportId::ROOT);
        self.is_asked_to_close |=
            viewport.is_some_and(|viewport| viewport.commands.contains(&egui::ViewportCommand::Close));
        let delay = viewport.map(|viewport| viewport.repaint_delay);

        let target = frame.texture.create_view(&Default::default());
        outcome.and_then(|()| sandbox.draw(&mut self.renderer, &target))?;
        self.draw_interface(&context, output, &target);
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
        if sandbox.arrival.is_none() && !sandbox.simulation.is_compiling() {
            self.gpu.forget_idle_programs();
        }
        self.gpu.check().map(|()| delay.unwrap_or(Duration::MAX))
    }

    fn next_frame(&mut self, sandbox: &mut Sandbox) -> Result<Option<wgpu::SurfaceTexture>> {
        let most = self.gpu.device.limits().max_texture_dimension_2d;
        let size = self.window.inner_size();
        let size = (size.width.min(most), size.height.min(most));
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
            wgpu::CurrentSurfaceTexture::Lost => Err(self.gpu.fail("it lost the window")),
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
