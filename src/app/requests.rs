//! What the person can ask of the sandbox, besides painting.

use std::path::{Path, PathBuf};

use super::Sandbox;
use super::cabinet::Cabinet;
use super::history::Direction;
use super::keeping::Keeper;
use crate::Result;
use crate::config::{Command, Element, Shape, Stroke};
use crate::files::{Start, attach_map, export_scene};
use crate::render::Photographer;

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    /// From the draft.
    NewWorld,
    /// Whatever can be named on the command line.
    Open(PathBuf),
    Save(PathBuf),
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
        match request {
            Request::NewWorld => {
                // The map may have come in a save, with no file behind it.
                if self.draft.settings.world_map != self.simulation.settings().world_map {
                    attach_map(&mut self.draft)?;
                }
                self.replace_world(&self.draft.clone().into(), None)?;
            }
            Request::Open(path) => {
                let mut start = Start::open(&path)?;
                start.complete()?;
                self.replace_world(&start, Some(&path))?;
            }
            Request::Save(path) => self.chores.save(&mut self.simulation, path)?,
            Request::Export(path) => {
                export_scene(&self.simulation, &Cabinet::output(&path)?)?;
                self.keeper().overlook_edits();
                self.notice =
                    Some(Ok(format!("Exported {}, to be run for {} ticks", path.display(), self.simulation.tick())));
            }
            Request::Go(direction) => {
                self.brush.release();
                let Some(world) = self.history.world_toward(direction) else { return Ok(()) };
                let is_same_world = world == self.history.world;
                if !is_same_world {
                    self.leave_world()?;
                }
                self.history.go(direction, &mut self.simulation)?;
                self.keeper().is_touched |= is_same_world;
                self.keeper().overlook_edits();
                self.readouts.chronicle.rewind(self.simulation.tick());
                self.notice_new_state();
            }
            Request::Clear => {
                let size = self.simulation.size();
                let all = Shape::Rect { corner: [0; 2], size: [size.width, size.height] };
                self.history.remember(&mut self.simulation)?;
                self.commands.extend(
                    [Element::NoAnts, Element::eraser()]
                        .map(|element| Command::Paint(Stroke::new(element, all.clone()))),
                );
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

    fn replace_world(&mut self, start: &Start, path: Option<&Path>) -> Result<()> {
        let simulation = start.begin(&self.gpu)?;
        self.leave_world()?;
        self.history.remember(&mut self.simulation)?;
        self.simulation = simulation;
        self.history.world = self.keepers.len();
        self.keepers.push(Keeper::new(&self.simulation, path, &self.cabinet));
        self.notice_new_state();
        Ok(())
    }

    /// If it cannot be autosaved, that is reported, and undo still has it.
    fn leave_world(&mut self) -> Result<()> {
        let outcome = self.autosave();
        (self.readouts.chronicle, self.watch, self.last_farm) = Default::default();
        self.report(outcome)
    }

    fn notice_new_state(&mut self) {
        if self.viewport.world != self.simulation.size() {
            self.viewport.fit();
        }
        self.draft = self.simulation.origin();
        self.readouts.forget();
        self.regions.forget();
        self.watch.outdate();
        self.clock.restart();
    }
}
