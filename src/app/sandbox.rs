//! Everything in the window, with no window: a simulation and the tools that act on it.

use super::brush::Brush;
use super::clock::Clock;
use super::readouts::Readouts;
use super::viewport::Viewport;
use super::{keys, panel};
use crate::config::{Command, Scene, Setting, Value};
use crate::files::attach_map;
use crate::render::{Look, Renderer};
use crate::{Error, Gpu, Result, Simulation};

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
    pub(super) look: Look,
    pub(super) is_panel_shown: bool,
    pub(super) is_help_shown: bool,
    pub(super) is_full_screen: bool,
    /// Why the last new world was refused.
    pub(super) refusal: Option<String>,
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
            look: Look::default(),
            is_panel_shown: true,
            is_help_shown: false,
            is_full_screen: false,
            refusal: None,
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
        self.commands.extend(strokes.into_iter().map(Command::Paint));

        let time = ui.input(|input| input.time);
        let ticks = self.clock.ticks_due(time - self.last_frame.replace(time).unwrap_or(time));
        if ticks > 0 || !self.commands.is_empty() {
            self.readouts.outdate();
        }
        self.commands.drain(..).try_for_each(|command| self.simulation.apply(&command))?;
        if std::mem::take(&mut self.wants_new_world) {
            self.start_new_world()?;
        } else {
            self.simulation.step(ticks)?;
        }
        self.readouts.update(&mut self.simulation, self.viewport.pointer_cell, time)?;

        if !self.clock.is_paused || self.brush.is_down() || !self.readouts.is_settled() {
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

    /// If the draft is refused, the old world lives on.
    fn start_new_world(&mut self) -> Result<()> {
        let made =
            attach_map(&mut self.draft).map_err(Error::from).and_then(|()| Simulation::new(&self.gpu, &self.draft));
        match made {
            Ok(simulation) => {
                (self.simulation, self.refusal) = (simulation, None);
                self.readouts = Readouts::default();
                self.viewport.fit();
                self.clock.restart();
            }
            Err(Error::Input(refusal)) => self.refusal = Some(refusal.to_string()),
            Err(failure) => return Err(failure),
        }
        Ok(())
    }
}
