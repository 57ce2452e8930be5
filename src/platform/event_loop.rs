//! Runs winit's event loop, and hands its events to a program that is written as one `async` function. The program can
//! then wait for a device or a save in the middle of its work, even where the event loop itself must never block.

use std::any::Any;
use std::cell::Cell;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use egui_winit::accesskit_winit;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowAttributes, WindowId};

use super::task::block_on;
use super::{os, time};
use crate::{Error, Result};

const NO_WINDOW: &str = "cannot open a window (`formicarium run` needs none)";

pub enum Event {
    Window(WindowId, WindowEvent),
    ScreenReader(accesskit_winit::Event),
    /// Every event so far has been delivered.
    Idle,
    /// The time that was given to [`Events::set_alarm`] has come.
    Alarm,
    /// The program must end, as on Ctrl+C or on logging out. It cannot refuse.
    Stop,
}

impl From<accesskit_winit::Event> for Event {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

/// A window that is not yet visible, and its input to egui, which includes the clipboard and screen readers.
pub type NewWindow = (Arc<Window>, egui_winit::State);

/// What the program is waiting for the event loop to give it.
enum Need {
    Event,
    Window(Box<WindowAttributes>, [f32; 2]),
}

/// The program's side of the event loop.
#[derive(Default)]
pub struct Events {
    need: Cell<Option<Need>>,
    event: Cell<Option<Event>>,
    window: Cell<Option<Result<NewWindow>>>,
    alarm: Cell<Option<Duration>>,
    panic: Cell<Option<Box<dyn Any + Send>>>,
}

impl Events {
    pub async fn next(&self) -> Event {
        self.ask(Need::Event, &self.event).await
    }

    /// `size` is in points, and is cut down to fit the monitor.
    pub async fn open_window(&self, attributes: WindowAttributes, size: [f32; 2]) -> Result<NewWindow> {
        self.ask(Need::Window(Box::new(attributes), size), &self.window).await
    }

    /// The time is on the clock of [`time::now`].
    pub fn set_alarm(&self, time: Option<Duration>) {
        self.alarm.set(time);
    }

    async fn ask<T>(&self, need: Need, answer: &Cell<Option<T>>) -> T {
        self.need.set(Some(need));
        poll_fn(|_| match self.panic.take() {
            Some(panic) => resume_unwind(panic),
            None => answer.take().map_or(Poll::Pending, Poll::Ready),
        })
        .await
    }
}

/// Returns when `program` does.
pub fn run(program: impl AsyncFnOnce(&Events) -> Result<()>) -> Result<()> {
    // winit's own message names its source files rather than the cause.
    let no_display = |_| Error::Failure(format!("{NO_WINDOW}: no X11 or Wayland display could be reached"));
    let mut builder = EventLoop::with_user_event();
    // The Quit of winit's menu cannot be refused, even if the farm cannot be saved.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    let event_loop = builder.build().map_err(no_display)?;
    let (proxy, stop) = (event_loop.create_proxy(), event_loop.create_proxy());
    os::on_stop_request(&event_loop, move || drop(stop.send_event(Event::Stop)))?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    std::thread::spawn(os::give_back_memory);

    let events = &Events::default();
    let program = Some(Box::pin(program(events)));
    let mut driver = Driver { events, proxy, program, has_started: false, outcome: Ok(()) };
    let ended = catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut driver))).unwrap_or_else(|panic| {
        // winit panics if the display goes away. The panic is raised again inside the program, so that it can save.
        events.panic.set(Some(panic));
        driver.resume(None);
        resume_unwind(events.panic.take().unwrap_or_else(|| Box::new(())))
    });
    ended.map_err(Error::while_doing("the window failed")).and(driver.outcome)
}

struct Driver<'a, Program> {
    events: &'a Events,
    proxy: EventLoopProxy<Event>,
    /// It is `None` once it has returned or panicked.
    program: Option<Pin<Box<Program>>>,
    has_started: bool,
    outcome: Result<()>,
}

impl<Program: Future<Output = Result<()>>> Driver<'_, Program> {
    fn deliver(&mut self, event_loop: &ActiveEventLoop, event: Event) {
        if self.has_started {
            self.events.event.set(Some(event));
            self.resume(Some(event_loop));
        }
    }

    /// Runs the program until it needs another event, or ends.
    fn resume(&mut self, event_loop: Option<&ActiveEventLoop>) {
        block_on(poll_fn(|context| {
            while let Some(mut program) = self.program.take() {
                match program.as_mut().poll(context) {
                    Poll::Ready(outcome) => {
                        self.outcome = outcome;
                        event_loop.inspect(|event_loop| event_loop.exit());
                        break;
                    }
                    Poll::Pending => self.program = Some(program),
                }
                match (self.events.need.take(), event_loop) {
                    (None, _) => return Poll::Pending,
                    (Some(Need::Window(attributes, size)), Some(event_loop)) => {
                        self.events.window.set(Some(self.open_window(event_loop, *attributes, size)));
                    }
                    (Some(Need::Window(..)), None) => {
                        self.events.window.set(Some(Err(Error::Failure(NO_WINDOW.into()))))
                    }
                    (Some(Need::Event), _) => break,
                }
            }
            Poll::Ready(())
        }));
    }

    fn open_window(
        &self,
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        mut size: [f32; 2],
    ) -> Result<NewWindow> {
        if let Some(monitor) = event_loop.primary_monitor() {
            let LogicalSize { width, height } = monitor.size().to_logical(monitor.scale_factor());
            size = [size[0].min(width), size[1].min(height)].map(|side| side.max(1.0));
        }
        // A screen reader must be attached before the window is shown.
        let attributes = attributes.with_visible(false).with_inner_size(LogicalSize::new(size[0], size[1]));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "formicarium", "");
        let window = Arc::new(event_loop.create_window(attributes).map_err(Error::while_doing(NO_WINDOW))?);
        let scale = Some(window.scale_factor() as f32);
        let mut input = egui_winit::State::new(Default::default(), egui::ViewportId::ROOT, &window, scale, None, None);
        input.init_accesskit(event_loop, &window, self.proxy.clone());
        Ok((window, input))
    }
}

impl<Program: Future<Output = Result<()>>> ApplicationHandler<Event> for Driver<'_, Program> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if !std::mem::replace(&mut self.has_started, true) {
            self.resume(Some(event_loop));
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            self.deliver(event_loop, Event::Alarm);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.deliver(event_loop, Event::Window(id, event));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: Event) {
        self.deliver(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.deliver(event_loop, Event::Idle);
        let alarm = self.events.alarm.get().and_then(|time| time::START.checked_add(time));
        event_loop.set_control_flow(alarm.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// On a Mac, Quit in the Dock and logging out give no other warning.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.deliver(event_loop, Event::Stop);
    }
}
