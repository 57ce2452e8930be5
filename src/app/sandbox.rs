//! Joins the document, the tools and the interface, and carries out each [`Request`]. It needs no window.
//!
//! A frame has two halves. [`Sandbox::show`] reads the input and lays out the interface, and cannot wait for anything.
//! [`Sandbox::update`] then does what was asked for, and runs the ticks that are due.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use super::data_dir::DataDir;
use super::document::{Captures, Document, Inspect, Load, Notice};
use super::preferences::Preferences;
use super::tools::{Job, Purpose, Request, Tools, key_requests};
use super::ui::{FileDialog, Interface, View, draw_overlay};
use crate::files::Start;
use crate::render::Renderer;
use crate::{Gpu, Result};

/// A frame waits this long for a world that is loading, so that a small one is there at once.
const WAIT_FOR_LOADING: Duration = Duration::from_millis(15);

/// The sandbox as an egui interface. The window hosts it, and so can a test.
pub struct Sandbox {
    document: Document,
    tools: Tools,
    interface: Interface,
    captures: Captures,
    preferences: Preferences,
    jobs: VecDeque<Job>,
    /// A file dialog to open in the next update.
    wanted_dialog: Option<Purpose>,
}

impl Sandbox {
    pub(super) async fn open(gpu: &Gpu, start: &Start, path: Option<&Path>, dir: DataDir) -> Result<Self> {
        Ok(Self {
            preferences: Preferences::read(&dir).await,
            captures: Captures::new(dir.clone()),
            document: Document::new(start.begin_async(gpu).await?, path, dir).await,
            tools: Tools::default(),
            interface: Interface::default(),
            jobs: VecDeque::new(),
            wanted_dialog: None,
        })
    }

    pub(super) fn document(&mut self) -> &mut Document {
        &mut self.document
    }

    pub(super) fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub(super) fn remember_window_size(&mut self, size: [f32; 2]) {
        self.preferences.window_size = size;
    }

    pub(super) fn show(&mut self, ui: &mut egui::Ui) -> Result<()> {
        // An answer that comes now may be out of date already, and the update will then ask again.
        let was_busy = self.document.is_busy();
        self.document.collect_readbacks()?;
        for request in key_requests(ui.ctx(), &self.document, self.tools.brush()) {
            self.handle(request, ui.ctx());
        }
        let Self { document, tools, captures, preferences, .. } = self;
        for request in self.interface.show(ui, View { document, tools, captures, preferences, requests: Vec::new() }) {
            self.handle(request, ui.ctx());
        }
        if let Some(pick) = self.tools.read_pointer(ui, &self.document) {
            self.document.change_inspector(Inspect::Pick(pick));
        }
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.enqueue(Job::Load(Load::Open(path)));
        }
        let followed = self.document.inspector().followed_cell();
        let is_camera_moving = followed.is_some_and(|cell| self.tools.follow(cell, ui.input(|input| input.stable_dt)));
        draw_overlay(ui, &self.document, &self.tools);
        let has_work = was_busy || !self.jobs.is_empty() || self.wanted_dialog.is_some();
        if is_camera_moving || has_work || self.tools.is_busy() || self.document.is_busy() {
            ui.ctx().request_repaint();
        }
        Ok(())
    }

    fn handle(&mut self, request: Request, context: &egui::Context) {
        match request {
            Request::Job(job) => self.enqueue(job),
            Request::AskForPath(purpose) => self.wanted_dialog = Some(purpose),
            Request::ChangeSetting(setting, value) => self.document.change_setting(setting, value),
            Request::EditDraft(setting, value) => self.document.edit_draft(setting, &value),
            Request::Playback(change) => self.document.change_playback(change),
            Request::Tool(change) => self.tools.change(change),
            Request::Inspect(change) => self.document.change_inspector(change),
            Request::TimePasses => self.document.time_passes(),
            Request::Toggle(pane) => self.interface.toggle(pane, &mut self.preferences),
            Request::Cancel => {
                self.tools.cancel();
                self.interface.close_lists();
            }
            Request::DismissNotice => self.document.set_notice(None),
            Request::DismissLastFarm => self.document.dismiss_last_farm(),
            Request::ToggleFullScreen => {
                let is_full_screen = context.input(|input| input.viewport().fullscreen == Some(true));
                context.send_viewport_cmd(egui::ViewportCommand::Fullscreen(!is_full_screen));
            }
            Request::Quit => context.send_viewport_cmd(egui::ViewportCommand::Close),
        }
    }

    fn enqueue(&mut self, job: Job) {
        self.document.set_notice(None);
        self.jobs.push_back(job);
    }

    /// `time` is in seconds, on the clock that egui was given.
    pub(super) async fn update(&mut self, time: f64) -> Result<()> {
        if let Some(purpose) = self.wanted_dialog.take() {
            self.ask_for_path(purpose).await?;
        }
        if let Some(job) = self.interface.poll_file_dialog().await {
            self.enqueue(job);
        }
        self.run_jobs(WAIT_FOR_LOADING).await?;
        self.document.advance(time, self.tools.pointer().cell_within(self.document.simulation().size())).await?;
        if self.document.is_loading() {
            return Ok(());
        }
        let camera = self.tools.viewport().camera();
        self.captures.record_frame(self.document.simulation_mut(), camera, &self.preferences.look, time)
    }

    pub(super) fn draw(&mut self, renderer: &mut Renderer, target: &wgpu::TextureView) -> Result<()> {
        renderer.lag_ticks = self.document.clock().lag_ticks();
        renderer.submit_frame(
            self.document.simulation_mut(),
            self.tools.viewport().camera(),
            &self.preferences.look,
            target,
        )
    }

    pub(super) async fn finish_jobs(&mut self) -> Result<()> {
        self.run_jobs(Duration::MAX).await
    }

    /// Does what has been asked for, in order. It stops at a world that takes longer than `timeout` to load.
    async fn run_jobs(&mut self, timeout: Duration) -> Result<()> {
        loop {
            if let Some(is_another_world) = self.document.finish_loading(timeout).await? {
                self.tools.forget_world(is_another_world);
                if is_another_world {
                    self.interface.close_save_dialog();
                }
            }
            if self.document.is_loading() {
                return Ok(());
            }
            let (strokes, starts_undo_step) = self.tools.take_strokes(self.document.simulation_mut())?;
            let was_painted = self.document.paint(strokes, starts_undo_step)?;
            self.preferences.is_hint_shown &= !was_painted;
            self.document.apply_commands().await?;
            let Some(job) = self.jobs.pop_front() else { return Ok(()) };
            let outcome = self.run_job(job).await;
            self.document.report(outcome)?;
        }
    }

    /// If it fails, the world is as it was.
    async fn run_job(&mut self, job: Job) -> Result<()> {
        let Self { document, tools, captures, preferences, .. } = self;
        let (camera, pixels) = (tools.viewport().camera(), tools.viewport().pixels());
        match job {
            Job::Load(load) => {
                if let Load::Step(_) = load {
                    tools.release_brush();
                }
                document.start_loading(load).await
            }
            Job::Save(path) => document.save(path).await,
            Job::SaveAgain => match document.own_save().await? {
                Some(path) => document.save(path).await,
                None => self.ask_for_path(Purpose::Save).await,
            },
            Job::Export(path) => document.export(&path).await,
            Job::Screenshot => captures.screenshot(document.simulation_mut(), pixels, camera, &preferences.look).await,
            Job::Record { is_gif } => captures.start_recording(document.simulation().gpu(), pixels, is_gif).await,
            Job::StopRecording => {
                captures.stop_recording();
                Ok(())
            }
        }
    }

    async fn ask_for_path(&mut self, purpose: Purpose) -> Result<()> {
        // The name that is offered must not be one that an autosave is about to take.
        self.document.finish_saving().await?;
        self.interface.open_file_dialog(FileDialog::new(purpose, &self.document).await);
        Ok(())
    }

    /// Keeps saves, autosaves and pictures going, and reloads an edited scene file. This is apart from the frames, since
    /// a window that is hidden or paused draws none. Returns how soon to call it again, and whether a frame is needed.
    pub(super) async fn poll_files(&mut self, time: f64) -> Result<(Option<Duration>, bool)> {
        let notice = self.document.notice().cloned();
        let next_poll = self.document.poll_files(time).await?;
        for outcome in self.captures.collect(Duration::ZERO).await {
            let outcome = outcome.map(|text| self.document.set_notice(Some(Notice::Info(text))));
            self.document.report(outcome)?;
        }
        let edited = self.document.edited_scene(time).await.map(|path| Job::Load(Load::Open(path)));
        let reload = edited.filter(|job| !self.jobs.contains(job));
        let needs_frame = reload.is_some() || self.document.notice() != notice.as_ref();
        reload.into_iter().for_each(|job| self.enqueue(job));
        Ok((next_poll.into_iter().chain(self.captures.next_poll()).min(), needs_frame))
    }

    /// Does all that has been asked for, and waits until every farm that has unsaved work is on the disk.
    pub(super) async fn save_all(&mut self) -> Result<()> {
        self.finish_jobs().await?;
        self.document.save_all().await
    }

    pub(super) async fn close_async(&mut self) -> Result<()> {
        self.captures.stop_recording();
        let saved = self.save_all().await;
        let written = self.captures.finish().await;
        saved.and(written).and(self.preferences.write(self.document.data_dir()).await)
    }

    /// Moves to a fresh device, without asking anything of the one that has failed.
    pub(super) async fn restart_on(&mut self, gpu: &Gpu) -> Result<()> {
        // The notice of the restart explains a picture that failed.
        let _ = self.captures.finish().await;
        if let Some(interrupted_save) = self.document.restart_on(gpu).await? {
            self.jobs.push_front(Job::Save(interrupted_save));
        }
        self.tools.forget_world(false);
        self.interface.forget_textures();
        Ok(())
    }
}
