//! The event loop: when frames are drawn, and how the program starts, restarts and stops.

use std::path::Path;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::Sandbox;
use super::cabinet::Cabinet;
use super::keeping::SECONDS_BETWEEN_LOOKS;
use super::preferences::Preferences;
use super::screen::{NO_WINDOW, Screen};
use crate::files::Start;
use crate::gpu::Restarts;
use crate::{Error, Result};

/// A window may stay open for weeks, and lose its device at every sleep.
const RESTARTS_COUNT_FOR: Duration = Duration::from_secs(600);

/// Opens the window on `start`, which came from `path`, and returns when it is closed.
pub fn run(start: Start, path: Option<&Path>, offers_last_farm: bool, adapter: Option<&str>) -> Result<()> {
    // winit's own message names its source files rather than the cause.
    let no_display = |_| Error::Failure(format!("{NO_WINDOW}: no X11 or Wayland display could be reached"));
    let event_loop = EventLoop::new().map_err(no_display)?;
    // Being told to stop, as on logging out, is the same as closing the window.
    let stop = event_loop.create_proxy();
    ctrlc::set_handler(move || stop.send_event(()).unwrap_or_default()).map_err(Error::while_doing(NO_WINDOW))?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    std::thread::spawn(give_back_memory);
    let mut host =
        Host { opening: Some(Opening { start, path, offers_last_farm, adapter }), open: None, outcome: Ok(()) };
    event_loop.run_app(&mut host).map_err(Error::while_doing("the window failed"))?;
    host.outcome
}

/// glibc keeps what each short-lived thread has freed, which soon comes to several times what is in use.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_back_memory() {
    loop {
        std::thread::sleep(Duration::from_secs(5));
        // SAFETY: it touches only free memory, under the allocator's own locks.
        unsafe { libc::malloc_trim(0) };
    }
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
        self.outcome = outcome.and(self.open.take().map_or(Ok(()), |open| open.close(event_loop)));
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

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(open)) = (cause, &mut self.open) {
            let is_due = open.next_frame.take_if(|time| *time <= Instant::now()).is_some();
            if is_due || open.sandbox.keeper().is_source_stale() {
                open.screen.window.request_redraw();
            }
        }
    }

    /// A scene file is looked at without drawing a frame.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        let look = open
            .sandbox
            .keeper()
            .is_watching()
            .then(|| Instant::now() + Duration::from_secs_f64(SECONDS_BETWEEN_LOOKS));
        let next = look.into_iter().chain(open.next_frame).min();
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|open| open.screen.window.id() == id) else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.stop(event_loop, Ok(())),
            WindowEvent::RedrawRequested => {
                if let Err(error) = open.persevere(event_loop, OpenWindow::redraw) {
                    self.stop(event_loop, Err(error));
                }
            }
            _ => open.screen.hear(&event),
        }
    }
}

struct OpenWindow {
    sandbox: Sandbox,
    screen: Screen,
    /// Whether the sandbox is still on a device that has failed.
    is_stranded: bool,
    restarts: Restarts,
    opened: Instant,
    next_frame: Option<Instant>,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, opening: Opening) -> Result<Self> {
        let cabinet = Cabinet::of_user();
        let screen = Screen::new(event_loop, &Preferences::read(&cabinet), opening.adapter)?;
        let mut sandbox = Sandbox::new(&screen.gpu, &opening.start, opening.path, &cabinet.0)?;
        if opening.offers_last_farm {
            sandbox.offer_last_farm();
        }
        Ok(Self {
            sandbox,
            screen,
            is_stranded: false,
            restarts: Restarts::default(),
            opened: Instant::now(),
            next_frame: None,
        })
    }

    /// Does `work`. If the device fails meanwhile, moves to a fresh one and does it again.
    fn persevere(&mut self, event_loop: &ActiveEventLoop, work: fn(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            let gpu = self.screen.gpu.clone();
            let outcome = gpu.guard(|| {
                if self.is_stranded {
                    self.sandbox.restart_on(&gpu)?;
                    self.is_stranded = false;
                }
                work(self)
            });
            self.restarts.forget_those_older_than(RESTARTS_COUNT_FOR);
            if !self.restarts.follow(&outcome, &gpu)? {
                return outcome;
            }
            let screen = gpu.replace(|choice| Screen::new(event_loop, &self.sandbox.preferences, choice))?;
            std::mem::replace(&mut self.screen, screen).close();
            (self.is_stranded, self.sandbox.is_full_screen) = (true, false);
        }
    }

    fn close(mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let outcome = self.persevere(event_loop, |open| open.sandbox.close());
        let rescued = if self.sandbox.gpu.check().is_err() { self.sandbox.rescue_story() } else { Ok(()) };
        self.screen.close();
        outcome.and(rescued)
    }

    fn redraw(&mut self) -> Result<()> {
        let delay = self.screen.show(&mut self.sandbox, self.opened.elapsed())?;
        self.next_frame = Instant::now().checked_add(delay);
        Ok(())
    }
}
