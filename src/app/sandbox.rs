//! Everything in the window, with no window: a simulation and the tools that act on it.

use super::brush::Brush;
use super::clock::Clock;
use super::readouts::Readouts;
use super::viewport::Viewport;
use super::watch::Watch;
use super::{keys, panel};
use crate::config::{Command, Element, Scene, Setting, Value};
use crate::files::attach_map;
use crate::render::{Look, Renderer};
use crate::{Error, Gpu, Result, Simulation};

const SUBJECT_RING_CELLS: f32 = 5.0;

/// The sandbox as an egui interface. The window hosts it, and so can a test.
pub struct Sandbox {
    gpu: Gpu,
    pub(super) simulation: Simulation,
    /// What "Make new world" would make: the scene, with every change made in the panel.
    pub(super) draft: Scene,
    pub(super) brush: Brush,
    pub(super) clock: Clock,
    pub(super) viewport: Viewport,
    pub(super) readouts: Readouts,
    pub(super) watch: Watch,
    pub(super) charts: panel::Charts,
    pub(super) look: Look,
    pub(super) is_panel_shown: bool,
    pub(super) is_help_shown: bool,
    pub(super) is_full_screen: bool,
    /// Why the last new world was refused.
    pub(super) refusal: Option<String>,
    /// Why the last command was.
    pub(super) notice: Option<String>,
    /// What the panel and the brush asked for in this frame.
    pub(super) commands: Vec<Command>,
    pub(super) wants_new_world: bool,
    last_frame: Option<f64>,
}

impl Sandbox {
    pub fn new(gpu: &Gpu, scene: Scene) -> Result<Self> {
        Ok(Self {
            gpu: gpu.clone(),
            simulation: Simulation::new(gpu, &scene)?,
            draft: scene,
            brush: Brush::default(),
            clock: Clock::default(),
            viewport: Viewport::default(),
            readouts: Readouts::default(),
            watch: Watch::default(),
            charts: panel::Charts::default(),
            look: Look::default(),
            is_panel_shown: true,
            is_help_shown: false,
            is_full_screen: false,
            refusal: None,
            notice: None,
            commands: Vec::new(),
            wants_new_world: false,
            last_frame: None,
        })
    }

    pub fn simulation(&mut self) -> &mut Simulation {
        &mut self.simulation
    }

    /// One frame: reads input, lays out the panel, applies what they ask for, and runs the ticks that are due.
    pub fn frame(&mut self, ui: &mut egui::Ui) -> Result<()> {
        keys::handle(self, ui);
        panel::show(self, ui);
        let hovered = self.readouts.hovered.map(|(_, kind)| kind);
        let strokes = self.viewport.show(ui, self.simulation.size(), &mut self.brush, hovered);
        if strokes.iter().any(|stroke| stroke.element == Element::Queen) && !self.simulation.settings().colony_life {
            self.change(Setting::named("colony.life")?, Value::Flag(true));
        }
        self.commands.extend(strokes.into_iter().map(Command::Paint));
        if let Some(pick) = self.viewport.picked.take() {
            self.watch.pick(pick);
        }

        let time = ui.input(|input| input.time);
        let ticks = self.clock.ticks_due(time - self.last_frame.replace(time).unwrap_or(time));
        if ticks > 0 || !self.commands.is_empty() {
            self.readouts.outdate();
            self.watch.outdate();
        }
        for command in std::mem::take(&mut self.commands) {
            self.notice = refusal_of(self.simulation.apply(&command))?.err();
        }
        if std::mem::take(&mut self.wants_new_world) {
            self.start_new_world()?;
        } else {
            self.simulation.step(ticks)?;
        }
        self.readouts.update(&mut self.simulation, self.viewport.pointer_cell, time)?;
        self.watch.update(&mut self.simulation)?;
        let is_camera_moving = self.keep_up_with_subject(ui);

        let is_settled = self.readouts.is_settled() && self.watch.is_settled();
        if !self.clock.is_paused || self.brush.is_down() || !is_settled || is_camera_moving {
            ui.ctx().request_repaint();
        }
        Ok(())
    }

    pub(super) fn draw(&mut self, renderer: &mut Renderer, target: &wgpu::TextureView) -> Result<()> {
        renderer.draw(&mut self.simulation, &self.viewport.camera, &self.look, target)
    }

    pub(super) fn edit_draft(&mut self, setting: &Setting, value: &Value) {
        self.refusal = self.draft.settings.set(setting, value).err().map(|error| error.to_string());
    }

    /// Changes a live setting, in this world and in the next.
    pub(super) fn change(&mut self, setting: &'static Setting, value: Value) {
        self.edit_draft(setting, &value);
        self.commands.push(Command::Set(setting, value));
    }

    /// Rings the inspected ant. Returns whether the camera is on its way there.
    fn keep_up_with_subject(&mut self, ui: &egui::Ui) -> bool {
        let Some(subject) = self.watch.subject.as_ref().filter(|subject| !subject.is_gone) else { return false };
        let cell = subject.seen.ant.cell;
        let is_moving = self.watch.is_followed && self.viewport.follow(cell, ui.input(|input| input.stable_dt));
        self.viewport.ring(ui, cell.map(|axis| axis as i32), SUBJECT_RING_CELLS, egui::Color32::YELLOW);
        is_moving
    }

    /// If the draft is refused, the old world lives on.
    fn start_new_world(&mut self) -> Result<()> {
        let made =
            attach_map(&mut self.draft).map_err(Error::from).and_then(|()| Simulation::new(&self.gpu, &self.draft));
        match refusal_of(made)? {
            Ok(simulation) => {
                (self.simulation, self.refusal, self.notice) = (simulation, None, None);
                (self.readouts, self.watch) = Default::default();
                self.viewport.fit();
                self.clock.restart();
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
        Ok(())
    }
}

/// Bad input is something to tell the person; any other failure ends the program.
fn refusal_of<T>(outcome: Result<T>) -> Result<std::result::Result<T, String>> {
    match outcome {
        Err(Error::Input(refusal)) => Ok(Err(refusal.to_string())),
        other => other.map(Ok),
    }
}
