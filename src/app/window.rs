//! Hosts the sandbox in a real window, and passes it winit's events through egui.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Icon, Window, WindowAttributes, WindowId};

use super::Sandbox;
use super::cabinet::Cabinet;
use super::preferences::Preferences;
use super::screen::Screen;
use crate::files::Start;
use crate::gpu::Restarts;
use crate::{Error, Result};

/// In points: however small it was left, it opens large enough to find.
const SMALLEST_WINDOW: f32 = 400.0;
/// How often a window that cannot be seen is looked at again.
const HIDDEN_PAUSE: Duration = Duration::from_millis(100);
const NO_WINDOW: &str = "cannot open a window (`formicarium run` needs none)";

/// Opens the window on `start`, which came from `path`, and returns when it is closed.
pub fn run(start: Start, path: Option<&Path>, offers_last_farm: bool, adapter: Option<&str>) -> Result<()> {
    // winit's own message names its source files rather than the cause.
    let no_display = |_| Error::Failure(format!("{NO_WINDOW}: no X11 or Wayland display could be reached"));
    let event_loop = EventLoop::new().map_err(no_display)?;
    // Being told to stop, as on logging out, is the same as closing the window.
    let stop = event_loop.create_proxy();
    ctrlc::set_handler(move || stop.send_event(()).unwrap_or_default()).map_err(Error::while_doing(NO_WINDOW))?;
    let mut host =
        Host { opening: Some(Opening { start, path, offers_last_farm, adapter }), open: None, outcome: Ok(()) };
    event_loop.run_app(&mut host).map_err(Error::while_doing("the window failed"))?;
    host.outcome
}

struct Opening<'a> {
    start: Start,
    path: Option<&'a Path>,
    offers_last_farm: bool,
    adapter: Option<&'a str>,
}

struct Host<'a> {
    opening: Option<Opening<'a>>,
    open: Option<OpenWindow>,
    outcome: Result<()>,
}

impl Host<'_> {
    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        self.outcome = outcome.and(self.open.take().map_or(Ok(()), OpenWindow::close));
        event_loop.exit();
    }
}

impl ApplicationHandler for Host<'_> {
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
            WindowEvent::RedrawRequested => match open.persevere(OpenWindow::redraw) {
                Ok(next) => event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil)),
                Err(error) => self.stop(event_loop, Err(error)),
            },
            WindowEvent::Occluded(is_covered) => {
                open.is_covered = is_covered;
                open.window.request_redraw();
            }
            _ if open.input.on_window_event(&open.window, &event).repaint => open.window.request_redraw(),
            _ => {}
        }
    }
}

fn attributes(event_loop: &ActiveEventLoop, size: [f32; 2]) -> WindowAttributes {
    let mut size = size.map(|side| side.max(SMALLEST_WINDOW));
    if let Some(monitor) = event_loop.primary_monitor() {
        let LogicalSize { width, height } = monitor.size().to_logical(monitor.scale_factor());
        size = [size[0].min(width), size[1].min(height)].map(|side| side.max(1.0));
    }
    let icon = image::load_from_memory(include_bytes!("../../assets/icon.png")).expect("the icon is a PNG");
    let attributes = Window::default_attributes()
        .with_title("Formicarium")
        .with_window_icon(Icon::from_rgba(icon.to_rgba8().into_raw(), icon.width(), icon.height()).ok())
        .with_inner_size(LogicalSize::new(size[0], size[1]));
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "formicarium", "");
    attributes
}

struct OpenWindow {
    sandbox: Sandbox,
    input: egui_winit::State,
    /// A window can have only one, so there is none between a failed one and the next.
    screen: Option<Screen>,
    restarts: Restarts,
    is_covered: bool,
    window: Arc<Window>,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, opening: Opening) -> Result<Self> {
        let cabinet = Cabinet::of_user();
        let attributes = attributes(event_loop, Preferences::read(&cabinet).window_size);
        let window = Arc::new(event_loop.create_window(attributes).map_err(Error::while_doing(NO_WINDOW))?);
        let screen = Screen::new(&window, opening.adapter)?;

        let context = egui::Context::default();
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(|style| {
            style.visuals.error_fg_color = egui::Color32::from_rgb(255, 130, 115);
            style.interaction.selectable_labels = false;
            style.visuals.widgets.noninteractive.fg_stroke.color = egui::Color32::from_gray(190);
        });
        let largest_texture = Some(screen.gpu.device.limits().max_texture_dimension_2d as usize);
        let scale = Some(window.scale_factor() as f32);
        let input = egui_winit::State::new(context, egui::ViewportId::ROOT, &window, scale, None, largest_texture);
        let mut sandbox = Sandbox::new(&screen.gpu, &opening.start, opening.path, &cabinet.0)?;
        if opening.offers_last_farm {
            sandbox.offer_last_farm();
        }
        Ok(Self { sandbox, input, screen: Some(screen), restarts: Restarts::default(), is_covered: false, window })
    }

    /// Does `work`. If the device fails meanwhile, moves to a fresh one and does it again.
    fn persevere<T>(&mut self, work: fn(&mut Self) -> Result<T>) -> Result<T> {
        loop {
            let gpu = self.sandbox.gpu.clone();
            match (gpu.guard(|| work(self)), gpu.check()) {
                (Err(_), Err(fault)) => self.restarts.allow(fault)?,
                (outcome, _) => return outcome,
            }
            self.screen = None;
            let mut screen = Screen::new(&self.window, gpu.choice.as_deref())?;
            if self.input.egui_ctx().cumulative_pass_nr() > 0 {
                screen.take_over_fonts(self.input.egui_ctx());
            }
            self.sandbox.restart_on(&screen.gpu)?;
            self.screen = Some(screen);
        }
    }

    fn close(mut self) -> Result<()> {
        self.persevere(|open| open.sandbox.close())
    }

    /// Returns when the next frame is wanted, if it is wanted before the next event.
    fn redraw(&mut self) -> Result<Option<Instant>> {
        let is_hidden = self.is_covered || self.window.is_minimized() == Some(true);
        let later = Ok(Instant::now().checked_add(HIDDEN_PAUSE));
        let Some(screen) = self.screen.as_mut().filter(|_| !is_hidden) else { return later };
        let Some(frame) = screen.next_frame(&mut self.sandbox)? else { return later };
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
        outcome.and_then(|()| screen.show(frame, &mut self.sandbox, &context, output))?;
        Ok(delay.and_then(|delay| Instant::now().checked_add(delay)))
    }
}
