//! What the person can ask of the sandbox, besides painting.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::Sandbox;
use super::arrival::{Arrival, Cause};
use super::cabinet::Cabinet;
use super::history::{Direction, History, Step};
use super::keeping::Keeper;
use super::panel::Purpose;
use crate::files::{Start, attach_map, export_scene};
use crate::render::Photographer;
use crate::{Result, Simulation};

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    /// From the draft.
    NewWorld,
    /// Whatever can be named on the command line.
    Open(PathBuf),
    Save(PathBuf),
    /// To the file that the world was last saved to or opened from. It asks if there is none, or if that has changed.
    SaveAgain,
    Export(PathBuf),
    Go(Direction),
    Clear,
    Screenshot,
    /// As a GIF, or into a folder.
    Record {
        is_gif: bool,
    },
    StopRecording,
}

impl Sandbox {
    /// If it fails, the world is as it was.
    pub(super) fn grant(&mut self, request: Request) -> Result<()> {
        let gpu = self.gpu.clone();
        match request {
            Request::NewWorld => {
                // The map may have come in a save, with no file behind it.
                let has_new_map = self.draft.settings.world_map != self.simulation.settings().world_map;
                let mut scene = self.draft.clone();
                self.arrival = Some(Arrival::new(Cause::Made, move || {
                    if has_new_map {
                        attach_map(&mut scene)?;
                    }
                    Simulation::new(&gpu, &scene)
                }));
            }
            Request::Open(path) => {
                self.finish_saving()?;
                self.arrival = Some(Arrival::new(Cause::Opened(path.clone()), move || {
                    let mut start = Start::open(&path)?;
                    start.complete()?;
                    start.begin(&gpu)
                }));
            }
            Request::Save(path) => self.save(path)?,
            Request::SaveAgain => match self.finish_saving().map(|()| self.keeper().own_save())? {
                Some(path) => self.save(path)?,
                None => self.ask_for_path(Purpose::Save),
            },
            Request::Export(path) => {
                export_scene(&self.simulation, &Cabinet::output(&path)?)?;
                self.keeper().overlook_edits();
                self.notice =
                    Some(Ok(format!("Exported {}, to be run for {} ticks", path.display(), self.simulation.tick())));
            }
            Request::Go(direction) => {
                self.brush.release();
                let (step, bottleneck) =
                    (self.history.nearest(direction), self.history.bottleneck(direction.opposite()));
                self.arrival = step.cloned().map(|step| {
                    let bottleneck = bottleneck.cloned();
                    Arrival::new(Cause::Step(direction), move || {
                        bottleneck.iter().for_each(Step::wait);
                        step.restore(&gpu)
                    })
                });
            }
            Request::Clear => {
                let scene = self.simulation.origin().emptied();
                self.arrival = Some(Arrival::new(Cause::Cleared, move || Simulation::new(&gpu, &scene)));
            }
            Request::Screenshot => {
                let picture = self.photographer()?.request(
                    &mut self.simulation,
                    &self.viewport.camera,
                    &self.preferences.look,
                )?;
                self.chores.save_picture(picture, self.cabinet.next_path("pictures", "screenshot", "png"));
            }
            Request::Record { is_gif } => {
                let path = self.cabinet.next_path("pictures", "time-lapse", if is_gif { "gif" } else { "" });
                self.recording = Some(self.chores.record(self.photographer()?, path)?);
            }
            Request::StopRecording => self.recording = None,
        }
        Ok(())
    }

    fn photographer(&self) -> Result<Photographer> {
        Photographer::new(&self.gpu, self.viewport.pixels.map(|side| (side as u32).max(1)))
    }

    /// Puts the world that is on its way in place, if it comes within `patience`.
    pub(super) fn await_arrival(&mut self, patience: Duration) -> Result<()> {
        let Some(outcome) = self.arrival.as_ref().and_then(|arrival| arrival.wait(patience)) else { return Ok(()) };
        let Some(Arrival { cause, .. }) = self.arrival.take() else { return Ok(()) };
        if let (Err(_), Cause::Step(direction)) = (&outcome, &cause) {
            self.history.forget_nearest(*direction);
        }
        let outcome = outcome.and_then(|simulation| self.welcome(simulation, &cause));
        self.report(outcome)
    }

    fn welcome(&mut self, simulation: Simulation, cause: &Cause) -> Result<()> {
        match *cause {
            Cause::Made | Cause::Cleared | Cause::Opened(_) => {
                self.leave_world(Direction::Undo, History::remember)?;
                self.history.world = self.keepers.len();
                let path = if let Cause::Opened(path) = cause { Some(path.as_path()) } else { None };
                self.keepers.push(Keeper::new(&simulation, path, &self.cabinet));
            }
            Cause::Step(direction) => {
                let is_same_world =
                    self.history.nearest(direction).is_some_and(|step| step.world == self.history.world);
                let record_move = |history: &mut History, old: &mut Simulation| history.record_move(direction, old);
                if is_same_world {
                    record_move(&mut self.history, &mut self.simulation)?;
                } else {
                    self.leave_world(direction.opposite(), record_move)?;
                    self.keeper().left_unsaved = None;
                }
                self.keeper().is_touched |= is_same_world;
                self.keeper().overlook_edits();
                self.readouts.chronicle.rewind(simulation.tick());
            }
        }
        if !matches!(cause, Cause::Cleared) {
            self.draft = simulation.origin();
        }
        self.simulation = simulation;
        self.notice_new_state();
        Ok(())
    }

    /// Autosaves this world, which `record` makes the nearest step in `direction`. If the autosave fails, that is
    /// reported, and it is tried again from the step.
    fn leave_world(
        &mut self,
        direction: Direction,
        record: impl FnOnce(&mut History, &mut Simulation) -> Result<()>,
    ) -> Result<()> {
        let (world, head) = (self.history.world, self.autosave()?.then(|| Arc::new(self.simulation.head())));
        record(&mut self.history, &mut self.simulation)?;
        self.keepers[world].left_unsaved = self.history.nearest(direction).cloned().zip(head);
        // Whatever was begun meanwhile was meant for the world that is going.
        self.brush.release();
        (self.brush.work, self.commands) = Default::default();
        self.windows.chooser.take_if(|chooser| chooser.purpose != Purpose::Open);
        (self.readouts.chronicle, self.watch, self.last_farm) = Default::default();
        Ok(())
    }

    pub(super) fn notice_new_state(&mut self) {
        if self.viewport.world != self.simulation.size() {
            self.viewport.fit();
        }
        self.readouts.forget();
        self.profile = Default::default();
        self.selections.forget();
        self.watch.outdate();
        self.clock.restart();
    }
}
