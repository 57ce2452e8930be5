//! The event loop: when frames are drawn, and how the program starts, restarts and stops.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::Sandbox;
use super::cabinet::Cabinet;
use super::keeping::SECONDS_BETWEEN_LOOKS;
use super::preferences::Preferences;
use super::screen::{HIDDEN_PAUSE, Message, NO_WINDOW, Screen};
use super::system::on_stop_request;
use crate::error::report;
use crate::files::Start;
use crate::gpu::Restarts;
use crate::{Error, Result};

/// A window may stay open for weeks, and lose its device at every sleep.
const RESTARTS_COUNT_FOR: Duration = Duration::from_secs(600);
const CLOSE_AGAIN: &str = "Save that farm somewhere else, or close the window again to quit without your latest work.";

/// Opens the window on `start`, which came from `path`, and returns when it is closed.
pub fn run(start: Start, path: Option<&Path>, offers_last_farm: bool, adapter: Option<&str>) -> Result<()> {
    // winit's own message names its source files rather than the cause.
    let no_display = |_| Error::Failure(format!("{NO_WINDOW}: no X11 or Wayland display could be reached"));
    let mut builder = EventLoop::with_user_event();
    // The Quit of winit's menu cannot be refused, even if the farm cannot be saved.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    let event_loop = builder.build().map_err(no_display)?;
    // Being told to stop, as on logging out, is the same as closing the window.
    let (proxy, stop) = (event_loop.create_proxy(), event_loop.create_proxy());
    on_stop_request(&event_loop, move || drop(stop.send_event(Message::Stop)))?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    std::thread::spawn(give_back_memory);
    let mut host =
        Host { opening: Some(Opening { start, path, offers_last_farm, adapter, proxy }), open: None, outcome: Ok(()) };
    // winit panics if the display goes away, and the farm is worth saving after any panic.
    let ended = catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut host))).unwrap_or_else(|panic| {
        if let Some(Err(error)) = host.open.as_mut().map(|open| open.sandbox.close()) {
            report!("error: {error}");
        }
        std::mem::forget(host.open.take());
        resume_unwind(panic)
    });
    ended.map_err(Error::while_doing("the window failed"))?;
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
    proxy: EventLoopProxy<Message>,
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

    /// A farm that cannot be saved keeps the window open, until the person asks again.
    fn close_on_request(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        let is_warned = matches!(&open.sandbox.notice, Some(Err(text)) if text.ends_with(CLOSE_AGAIN));
        match open.persevere(event_loop, |open| open.sandbox.save_all()) {
            Err(error) if !is_warned && open.sandbox.gpu.check().is_ok() => {
                open.sandbox.notice = Some(Err(format!("{error}. {CLOSE_AGAIN}")));
                open.screen.window.set_minimized(false);
                open.screen.window.focus_window();
                open.screen.window.request_redraw();
            }
            outcome => self.stop(event_loop, outcome),
        }
    }
}

impl ApplicationHandler<Message> for Host<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.opening.take().map(|opening| OpenWindow::new(event_loop, opening)) {
            Some(Ok(open)) => self.open = Some(open),
            Some(Err(error)) => self.stop(event_loop, Err(error)),
            None => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match (message, &mut self.open) {
            (Message::Stop, _) => self.stop(event_loop, Ok(())),
            (Message::ScreenReader(event), Some(open)) if event.window_id == open.screen.window.id() => {
                open.screen.hear_screen_reader(event.window_event);
            }
            (Message::ScreenReader(_), _) => {}
        }
    }

    /// On a Mac, Quit in the Dock and logging out give no other warning.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_some() {
            self.stop(event_loop, Ok(()));
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(open)) = (cause, &mut self.open) {
            let is_due = open.next_frame.take_if(|time| *time <= Instant::now()).is_some();
            if (is_due || open.sandbox.keeper().is_source_stale()) && !open.screen.ask_for_frame() {
                open.next_frame = Some(Instant::now() + HIDDEN_PAUSE);
            }
        }
    }

    /// A scene file is looked at without drawing a frame.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        if let Err(error) = open.persevere(event_loop, OpenWindow::keep_saving) {
            return self.stop(event_loop, Err(error));
        }
        let look = open
            .sandbox
            .keeper()
            .is_watching()
            .then(|| Instant::now() + Duration::from_secs_f64(SECONDS_BETWEEN_LOOKS));
        let next = look.into_iter().chain(open.next_frame).chain(open.next_autosave).min();
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|open| open.screen.window.id() == id) else { return };
        let outcome = match event {
            WindowEvent::CloseRequested => return self.close_on_request(event_loop),
            WindowEvent::Destroyed => return self.stop(event_loop, Ok(())),
            WindowEvent::RedrawRequested => open.persevere(event_loop, OpenWindow::redraw),
            _ => return open.screen.hear(&event),
        };
        if outcome.is_err() {
            self.stop(event_loop, outcome);
        } else if std::mem::take(&mut open.screen.is_asked_to_close) {
            self.close_on_request(event_loop);
        }
    }
}

struct OpenWindow {
    sandbox: Sandbox,
    screen: Screen,
    proxy: EventLoopProxy<Message>,
    /// Whether the sandbox is still on a device that has failed.
    is_stranded: bool,
    restarts: Restarts,
    opened: Instant,
    next_frame: Option<Instant>,
    next_autosave: Option<Instant>,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, opening: Opening) -> Result<Self> {
        let cabinet = Cabinet::of_user();
        let screen = Screen::new(event_loop, &opening.proxy, &Preferences::read(&cabinet), opening.adapter)?;
        let mut sandbox = Sandbox::new(&screen.gpu, &opening.start, opening.path, &cabinet.0)?;
        if opening.offers_last_farm {
            sandbox.offer_last_farm();
        }
        Ok(Self {
            sandbox,
            screen,
            proxy: opening.proxy,
            is_stranded: false,
            restarts: Restarts::default(),
            opened: Instant::now(),
            next_frame: None,
            next_autosave: None,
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
            let screen =
                gpu.replace(|choice| Screen::new(event_loop, &self.proxy, &self.sandbox.preferences, choice))?;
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

    /// It is apart from the frames, since a window that is hidden or paused draws none.
    fn keep_saving(&mut self) -> Result<()> {
        let notice = self.sandbox.notice.clone();
        let delay = self.sandbox.keep_saving(self.opened.elapsed().as_secs_f64())?;
        self.next_autosave = delay.map(|delay| Instant::now() + delay);
        if self.sandbox.notice != notice {
            self.next_frame = Some(Instant::now());
        }
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let delay = self.screen.show(&mut self.sandbox, self.opened.elapsed())?;
        self.next_frame = Instant::now().checked_add(delay);
        Ok(())
    }
}
