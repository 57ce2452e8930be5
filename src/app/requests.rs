//! What the person can ask of the sandbox, besides painting.

use std::path::{Path, PathBuf};

use super::Sandbox;
use super::cabinet::Cabinet;
use super::history::Direction;
use super::keeping::Keeper;
use crate::Result;
use crate::config::{Command, Element, Shape, Stroke};
use crate::files::{Start, export_scene};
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
            Request::NewWorld => self.replace_world(self.draft.clone().into(), None)?,
            Request::Open(path) => self.replace_world(Start::open(&path)?, Some(&path))?,
            Request::Save(path) => self.chores.save(&mut self.simulation, path)?,
            Request::Export(path) => {
                export_scene(&self.simulation, &Cabinet::output(&path)?)?;
                self.notice =
                    Some(Ok(format!("Exported {}, to be run for {} ticks", path.display(), self.simulation.tick())));
            }
            Request::Go(direction) => {
                self.brush.release();
                self.history.go(direction, &mut self.simulation)?;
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

    fn replace_world(&mut self, mut start: Start, path: Option<&Path>) -> Result<()> {
        start.complete()?;
        let simulation = start.begin(&self.gpu)?;
        self.keeper.autosave(&mut self.simulation, &self.cabinet, &mut self.chores)?;
        self.history.remember(&mut self.simulation)?;
        self.simulation = simulation;
        self.keeper = Keeper::new(&self.simulation, path, &self.cabinet);
        self.readouts.chronicle = Default::default();
        (self.watch, self.last_farm) = Default::default();
        self.notice_new_state();
        Ok(())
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
