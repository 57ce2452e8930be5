//! Everything in the window, with no window: a simulation and the tools that act on it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arrival::Arrival;
use super::brush::{Brush, Tool, Work};
use super::cabinet::Cabinet;
use super::chores::{Chores, Recording};
use super::clock::Clock;
use super::history::History;
use super::keeping::{Keeper, SECONDS_BETWEEN_LOOKS};
use super::preferences::Preferences;
use super::profile::Profile;
use super::readouts::Readouts;
use super::requests::Request;
use super::selections::{SelectionResult, Selections};
use super::viewport::Viewport;
use super::watch::Watch;
use super::{keys, panel};
use crate::config::{Command, Element, Scene, Setting, Value};
use crate::files::Start;
use crate::render::Renderer;
use crate::{Gpu, Result, Simulation};

const SUBJECT_RING_CELLS: f32 = 5.0;
/// A frame waits this long for a new world, so that a small one is there at once.
const PATIENCE: Duration = Duration::from_millis(15);

/// The sandbox as an egui interface. The window hosts it, and so can a test.
pub struct Sandbox {
    pub(super) gpu: Gpu,
    pub(super) simulation: Simulation,
    /// What "Make new world" would make: the scene, with every change made in the panel.
    pub(super) draft: Scene,
    pub(super) brush: Brush,
    pub(super) selections: Selections,
    pub(super) history: History,
    /// While there is one, time stands still, and whatever else is asked for waits.
    pub(super) arrival: Option<Arrival>,
    pub(super) clock: Clock,
    pub(super) viewport: Viewport,
    pub(super) readouts: Readouts,
    pub(super) profile: Profile,
    pub(super) watch: Watch,
    pub(super) windows: panel::Windows,
    pub(super) cabinet: Cabinet,
    pub(super) keepers: Vec<Keeper>,
    pub(super) chores: Chores,
    /// The worlds that wait for their turn to be autosaved, the next last.
    pub(super) due_for_autosave: Vec<usize>,
    /// A save that the person has asked for, until it is written or has been reported as failed.
    pub(super) promised_save: Option<PathBuf>,
    pub(super) recording: Option<Recording>,
    pub(super) preferences: Preferences,
    /// A save to offer, until the person has answered.
    pub(super) last_farm: Option<PathBuf>,
    pub(super) is_full_screen: bool,
    /// The latest thing to tell the person: what was done, or why it was not.
    pub(super) notice: Option<std::result::Result<String, String>>,
    /// What the panel, the keys and the brush have asked for, and is still to be done.
    pub(super) commands: Vec<Command>,
    pub(super) requests: VecDeque<Request>,
    last_frame: Option<f64>,
}

impl Sandbox {
    /// `path` is where `start` came from. Saves, pictures and preferences are kept in `folder`.
    pub fn new(gpu: &Gpu, start: &Start, path: Option<&Path>, folder: &Path) -> Result<Self> {
        let (simulation, cabinet) = (start.begin(gpu)?, Cabinet(folder.to_owned()));
        Ok(Self {
            gpu: gpu.clone(),
            draft: simulation.origin(),
            keepers: vec![Keeper::new(&simulation, path, &cabinet)],
            preferences: Preferences::read(&cabinet),
            simulation,
            cabinet,
            brush: Brush::default(),
            selections: Selections::default(),
            history: History::new(folder),
            arrival: None,
            clock: Clock::default(),
            viewport: Viewport::default(),
            readouts: Readouts::default(),
            profile: Profile::default(),
            watch: Watch::default(),
            windows: panel::Windows::default(),
            chores: Chores::default(),
            due_for_autosave: Vec::new(),
            promised_save: None,
            recording: None,
            last_farm: None,
            is_full_screen: false,
            notice: None,
            commands: Vec::new(),
            requests: VecDeque::new(),
            last_frame: None,
        })
    }

    /// Offers to go on with the newest save, if there is one.
    pub fn offer_last_farm(&mut self) {
        self.last_farm = self.cabinet.newest_in(&["saves", "autosaves"]).into_iter().next().map(|(_, path)| path);
    }

    /// The world, once all that has been asked for is done.
    pub fn simulation(&mut self) -> &mut Simulation {
        // A failure of the GPU is reported again by the next frame.
        let _ = self.catch_up(Duration::MAX);
        &mut self.simulation
    }

    /// Does what has been asked for, in order, until a world takes longer than `patience` to arrive.
    pub(super) fn catch_up(&mut self, patience: Duration) -> Result<()> {
        loop {
            self.await_arrival(patience)?;
            if self.arrival.is_some() {
                return Ok(());
            }
            self.apply_changes()?;
            let Some(request) = self.requests.pop_front() else { return Ok(()) };
            let outcome = self.grant(request);
            self.report(outcome)?;
        }
    }

    /// One frame: reads input, lays out the panel, applies what they ask for, and runs the ticks that are due.
    pub fn frame(&mut self, ui: &mut egui::Ui) -> Result<()> {
        let time = ui.input(|input| input.time);
        let waiting = self.requests.len();
        keys::handle(self, ui);
        panel::show(self, ui);
        let hovered =
            self.readouts.hovered.and_then(|(_, kind)| Element::of_kind(self.simulation.story().materials, kind));
        self.viewport.show(ui, self.simulation.size(), &mut self.brush, hovered);
        for (index, region) in self.simulation.story().regions.iter().enumerate() {
            self.viewport.mark_region(ui, region, panel::region_colour(index));
        }
        if let Some(pick) = self.viewport.picked.take() {
            self.watch.pick(pick);
        }
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let to_open = dropped.or_else(|| self.keeper().edited_source(time));
        self.requests.extend(to_open.map(Request::Open));
        self.notice.take_if(|_| self.requests.len() > waiting);
        self.catch_up(PATIENCE)?;
        let seconds = time - self.last_frame.replace(time).unwrap_or(time);
        if self.arrival.is_none() {
            self.advance(seconds, time)?;
        }
        self.ask_for_next_frame(ui);
        Ok(())
    }

    fn apply_changes(&mut self) -> Result<()> {
        self.take_brushwork()?;
        for command in std::mem::take(&mut self.commands) {
            self.outdate_readouts();
            self.keeper().is_touched = true;
            self.history.forget_redo();
            let outcome = self.simulation.apply(&command);
            self.report(outcome)?;
        }
        Ok(())
    }

    fn outdate_readouts(&mut self) {
        self.readouts.outdate();
        self.watch.outdate();
    }

    fn advance(&mut self, seconds: f64, time: f64) -> Result<()> {
        let ticks = if self.activity().is_some() { 0 } else { self.clock.ticks_due(seconds) };
        if ticks > 0 {
            self.outdate_readouts();
            self.simulation.follow_pointer(self.viewport.pointer_cell, ticks)?;
        }
        self.simulation.step(ticks)?;
        self.readouts.update(&mut self.simulation, self.viewport.pointer_cell, time)?;
        self.profile.update(&mut self.simulation, time)?;
        self.watch.update(&mut self.simulation)?;
        self.do_chores(time)
    }

    /// Saves what would be lost, and the preferences, and waits until all is on the disk.
    pub fn close(&mut self) -> Result<()> {
        self.recording = None;
        let saved = self.save_all();
        let written = self.chores.collect_others(true).into_iter().try_for_each(|outcome| outcome.map(drop));
        saved.and(written).and(self.preferences.write(&self.cabinet))
    }

    pub(super) fn draw(&mut self, renderer: &mut Renderer, target: &wgpu::TextureView) -> Result<()> {
        renderer.lag_ticks = self.clock.lag_ticks();
        renderer.draw(&mut self.simulation, &self.viewport.camera, &self.preferences.look, target)
    }

    pub(super) fn edit_draft(&mut self, setting: &Setting, value: &Value) {
        self.notice = self.draft.settings.set(setting, value).err().map(|error| Err(error.to_string()));
    }

    /// Changes a live setting, in this world and in the next.
    pub(super) fn change(&mut self, setting: &'static Setting, value: Value) {
        self.edit_draft(setting, &value);
        self.commands.push(Command::Set(setting, value));
    }

    pub(super) fn ask_for_path(&mut self, purpose: panel::Purpose) {
        // The name that is offered must not be one that an autosave is about to take. The next frame reports a failed GPU.
        let _ = self.finish_saving();
        self.windows.chooser = Some(panel::Chooser::new(purpose, &self.cabinet, &self.keepers[self.history.world]));
    }

    /// What the person is waiting for.
    pub(super) fn activity(&self) -> Option<&'static str> {
        let is_held = self.simulation.is_compiling() && !self.clock.is_paused;
        self.arrival.as_ref().map(Arrival::activity).or(is_held.then_some("Getting ready…"))
    }

    pub(super) fn keeper(&mut self) -> &mut Keeper {
        &mut self.keepers[self.history.world]
    }

    /// Only a failure of the GPU ends the program. Any other is something to tell the person.
    pub(super) fn report(&mut self, outcome: Result<()>) -> Result<()> {
        if let Err(error) = outcome {
            self.notice = Some(Err(error.to_string()));
        }
        self.gpu.check()
    }

    fn take_brushwork(&mut self) -> Result<()> {
        let Work { mut strokes, mut is_fresh, region } = std::mem::take(&mut self.brush.work);
        region.map_or(Ok(()), |task| self.selections.begin(task, &mut self.simulation))?;
        match self.selections.update(self.simulation.story().materials)? {
            Some(SelectionResult::Fill(stroke)) => {
                strokes.push(stroke);
                is_fresh = true;
            }
            Some(SelectionResult::Copied(clipping)) => {
                (self.brush.clipping, self.brush.tool) = (Some(clipping), Tool::Paste)
            }
            None => {}
        }
        // A paste is many strokes, and is made whole or not at all.
        if let Err(error) = strokes.iter().try_for_each(|stroke| self.simulation.own_element(stroke.element).map(drop))
        {
            return self.report(Err(error.into()));
        }
        if is_fresh && !strokes.is_empty() {
            self.history.remember(&mut self.simulation)?;
            (self.preferences.is_hint_shown, self.notice) = (false, None);
        }
        if strokes.iter().any(|stroke| stroke.element == Element::Queen) && !self.simulation.settings().colony_life {
            self.change(Setting::named("colony.life")?, Value::Flag(true));
        }
        self.commands.extend(strokes.into_iter().map(Command::Paint));
        Ok(())
    }

    fn do_chores(&mut self, time: f64) -> Result<()> {
        self.keep_saving(time)?;
        if let Some(recording) = &mut self.recording {
            recording.film(&mut self.simulation, &self.viewport.camera, &self.preferences.look, time)?;
        }
        self.chores.collect_others(false).into_iter().try_for_each(|outcome| self.announce(outcome))
    }

    pub(super) fn announce(&mut self, outcome: Result<Option<String>>) -> Result<()> {
        let outcome = outcome.map(|news| self.notice = news.map(Ok).or(self.notice.take()));
        self.report(outcome)
    }

    fn ask_for_next_frame(&mut self, ui: &egui::Ui) {
        let is_camera_moving = self.keep_up_with_subject(ui);
        let is_settled = self.readouts.is_settled()
            && self.watch.is_settled()
            && self.selections.is_idle()
            && self.arrival.is_none();
        if !self.clock.is_paused || self.brush.is_down() || !is_settled || is_camera_moving {
            ui.ctx().request_repaint();
        } else if !self.chores.is_idle() {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(SECONDS_BETWEEN_LOOKS));
        }
    }

    /// Rings the inspected ant. Returns whether the camera is on its way there.
    fn keep_up_with_subject(&mut self, ui: &egui::Ui) -> bool {
        let Some(subject) = self.watch.subject.as_ref().filter(|subject| !subject.is_gone) else { return false };
        let cell = subject.seen.cell();
        let is_moving = self.watch.is_followed && self.viewport.follow(cell, ui.input(|input| input.stable_dt));
        self.viewport.ring(ui, cell.map(|axis| axis as i32), SUBJECT_RING_CELLS, egui::Color32::YELLOW);
        is_moving
    }
}
