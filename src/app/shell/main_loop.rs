//! The program's main loop: when frames are drawn, and how the window opens, restarts after a lost device, and closes.

use std::panic::resume_unwind;
use std::path::Path;
use std::time::Duration;

use winit::event::WindowEvent;

use super::window::{HIDDEN_PAUSE, Window};
use crate::app::data_dir::{DataDir, create_output};
use crate::app::document::Notice;
use crate::app::preferences::Preferences;
use crate::app::sandbox::Sandbox;
use crate::error::report;
use crate::files::{Start, export_scene_async};
use crate::gpu::{DeviceOwner, Restarts, catch_panic};
use crate::platform::event_loop::{Event, Events};
use crate::platform::storage;
use crate::platform::time::now;
use crate::{Gpu, Result};

/// Restarts are forgotten after this long, since a window may stay open for weeks and lose its device at every sleep.
const RESTARTS_COUNT_FOR: Duration = Duration::from_secs(600);
const CLOSE_AGAIN: &str = "Save that farm somewhere else, or close the window again to quit without your latest work.";

/// Opens the window on `start`, which came from `path`, and returns when it is closed.
pub async fn run(
    events: &Events,
    start: Start,
    path: Option<&Path>,
    offers_last_farm: bool,
    adapter: Option<&str>,
) -> Result<()> {
    let dir = DataDir::new(&storage::data_folder());
    let window = Window::open(events, Preferences::read(&dir).await.window_size, adapter).await?;
    let mut sandbox = Sandbox::open(window.gpu(), &start, path, dir).await?;
    drop(start);
    if offers_last_farm {
        sandbox.document().offer_last_farm().await;
    }
    let mut shell = Shell { events, sandbox, window, is_sandbox_on_old_device: false, is_asked_to_close: false };
    let mut restarts = Restarts::counted_for(RESTARTS_COUNT_FOR);
    let served = match catch_panic(restarts.retry(&mut shell, Shell::serve)).await {
        Ok(served) => served,
        Err(panic) => {
            // The farm is worth saving after any panic. The display may have gone, so the window is left alone.
            shell.sandbox.close_async().await.unwrap_or_else(|error| report!("error: {error}"));
            std::mem::forget(shell);
            resume_unwind(panic)
        }
    };
    let closed = restarts.retry(&mut shell, Shell::close).await;
    let rescued = shell.rescue_command_log().await;
    shell.window.close();
    served.and(closed).and(rescued)
}

struct Shell<'a> {
    events: &'a Events,
    sandbox: Sandbox,
    window: Window,
    is_sandbox_on_old_device: bool,
    is_asked_to_close: bool,
}

impl DeviceOwner for Shell<'_> {
    fn gpu(&self) -> &Gpu {
        self.window.gpu()
    }

    async fn reopen(&mut self, adapter: Option<&str>) -> Result<()> {
        let window = Window::open(self.events, self.sandbox.preferences().window_size, adapter).await?;
        std::mem::replace(&mut self.window, window).close();
        self.is_sandbox_on_old_device = true;
        Ok(())
    }
}

impl Shell<'_> {
    /// Handles events until the window is to close. It is called again after a lost device.
    async fn serve(&mut self) -> Result<()> {
        self.move_to_new_device().await?;
        let mut next_frame = None;
        loop {
            if self.is_asked_to_close && self.may_close().await? {
                return Ok(());
            }
            match self.events.next().await {
                Event::Window(id, event) if id == self.window.id() => match event {
                    WindowEvent::CloseRequested => self.is_asked_to_close = true,
                    WindowEvent::Destroyed => return Ok(()),
                    WindowEvent::RedrawRequested => {
                        next_frame = self.window.frame(&mut self.sandbox).await?.checked_add(now());
                        self.is_asked_to_close = self.window.take_close_request();
                    }
                    _ => self.window.handle(&event),
                },
                Event::ScreenReader(event) if event.window_id == self.window.id() => {
                    self.window.handle_screen_reader(event.window_event);
                }
                Event::Window(..) | Event::ScreenReader(_) => {}
                Event::Idle => {
                    let (next_poll, needs_frame) = self.sandbox.poll_files(now().as_secs_f64()).await?;
                    next_frame = needs_frame.then(now).or(next_frame);
                    self.events.set_alarm(next_poll.map(|delay| now() + delay).into_iter().chain(next_frame).min());
                }
                Event::Alarm => {
                    if next_frame.take_if(|time| *time <= now()).is_some() && !self.window.request_frame() {
                        next_frame = Some(now() + HIDDEN_PAUSE);
                    }
                }
                Event::Stop => return Ok(()),
            }
        }
    }

    /// Saves everything. A farm that cannot be saved keeps the window open, until the person asks again.
    async fn may_close(&mut self) -> Result<bool> {
        let is_warned = matches!(self.sandbox.document().notice(), Some(Notice::CloseRefused(_)));
        match self.sandbox.save_all().await {
            Err(error) if !is_warned && self.gpu().check().is_ok() => {
                self.sandbox.document().set_notice(Some(Notice::CloseRefused(format!("{error}. {CLOSE_AGAIN}"))));
                self.window.bring_to_front();
                self.is_asked_to_close = false;
                Ok(false)
            }
            outcome => outcome.map(|()| true),
        }
    }

    async fn close(&mut self) -> Result<()> {
        self.move_to_new_device().await?;
        self.sandbox.close_async().await
    }

    /// This is apart from [`Self::reopen`], since the new device may fail too.
    async fn move_to_new_device(&mut self) -> Result<()> {
        if self.is_sandbox_on_old_device {
            self.sandbox.restart_on(self.window.gpu()).await?;
            self.is_sandbox_on_old_device = false;
        }
        Ok(())
    }

    /// With no device left, the command log is all that can still be kept.
    async fn rescue_command_log(&mut self) -> Result<()> {
        let document = self.sandbox.document();
        if document.simulation().gpu().check().is_err() {
            let path = document.data_dir().next_path("scenes", "rescued", "toml").await;
            export_scene_async(document.simulation(), &create_output(&path).await?).await?;
            report!("All that you did is in {}, to be run for {} ticks", path.display(), document.simulation().tick());
        }
        Ok(())
    }
}
