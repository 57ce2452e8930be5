//! Slow writing, done on other threads so that the window never waits for it.

use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::JoinHandle;

use image::RgbImage;

use super::cabinet::Cabinet;
use crate::files::{Film, write_save};
use crate::gpu::Pending;
use crate::render::{Camera, Look, Photographer};
use crate::sim::Snapshot;
use crate::{Result, Simulation};

const SECONDS_BETWEEN_FRAMES: f64 = 0.2;

/// It ends with something to tell the person, or nothing.
type Chore = JoinHandle<Result<Option<String>>>;

/// A save that is being written.
pub struct Saving {
    /// Which of the worlds made so far it is of. Another may be in the window by the time that it ends.
    pub world: usize,
    pub path: PathBuf,
    /// The person did not ask for it.
    pub is_autosave: bool,
}

#[derive(Default)]
pub struct Chores {
    /// Saves are written one at a time, so that they land in order and no two take one name.
    saving: Option<(Saving, Chore)>,
    others: Vec<Chore>,
}

fn outcome_of(chore: Chore) -> Result<Option<String>> {
    chore.join().expect("writing a file does not panic")
}

impl Chores {
    pub fn is_idle(&self) -> bool {
        self.saving.is_none() && self.others.is_empty()
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// The outcome of the save under way, if it has ended or if it `waits`. Wait for one before starting another.
    pub fn collect_save(&mut self, waits: bool) -> Option<(Saving, Result<Option<String>>)> {
        self.saving
            .take_if(|(_, chore)| waits || chore.is_finished())
            .map(|(saving, chore)| (saving, outcome_of(chore)))
    }

    /// The same for pictures and films.
    pub fn collect_others(&mut self, waits: bool) -> Vec<Result<Option<String>>> {
        self.others.extract_if(.., |chore| waits || chore.is_finished()).map(outcome_of).collect()
    }

    /// `stale` files are removed once it is written.
    pub fn save(
        &mut self,
        saving: Saving,
        snapshot: impl FnOnce() -> Result<Snapshot> + Send + 'static,
        stale: Vec<PathBuf>,
    ) {
        let (path, is_autosave) = (saving.path.clone(), saving.is_autosave);
        let chore = std::thread::spawn(move || {
            write_save(&snapshot()?, &Cabinet::output(&path)?)?;
            // One that cannot be removed is only one more to choose from.
            stale.iter().for_each(|path| drop(std::fs::remove_file(path)));
            Ok((!is_autosave).then(|| format!("Saved {}", path.display())))
        });
        self.saving = Some((saving, chore));
    }

    pub fn save_picture(&mut self, picture: Pending<RgbImage>, path: PathBuf) {
        self.others.push(std::thread::spawn(move || {
            Cabinet::output(&path)?.write_png(&picture.wait()?)?;
            Ok(Some(format!("Saved {}", path.display())))
        }));
    }

    /// The film is finished when the recording is dropped.
    pub fn record(&mut self, photographer: Photographer, path: PathBuf) -> Result<Recording> {
        Cabinet::output(&path)?;
        let mut film = Film::new(&path)?;
        let (sender, frames) = sync_channel::<Pending<RgbImage>>(1);
        self.others.push(std::thread::spawn(move || {
            frames.into_iter().try_for_each(|frame| film.add(&frame.wait()?))?;
            film.finish().map(|()| Some(format!("Saved {}", path.display())))
        }));
        Ok(Recording { photographer, sender, frames: 0, last: None })
    }
}

pub struct Recording {
    pub frames: u32,
    photographer: Photographer,
    sender: SyncSender<Pending<RgbImage>>,
    /// The time and the tick of the last frame.
    last: Option<(f64, u64)>,
}

impl Recording {
    /// Takes a frame if one is due and the world has moved on. If the writer is behind, that frame is left out.
    pub fn film(&mut self, simulation: &mut Simulation, camera: &Camera, look: &Look, time: f64) -> Result<()> {
        if self.last.is_none_or(|(then, tick)| time - then >= SECONDS_BETWEEN_FRAMES && tick != simulation.tick()) {
            self.last = Some((time, simulation.tick()));
            self.frames +=
                u32::from(self.sender.try_send(self.photographer.request(simulation, camera, look)?).is_ok());
        }
        Ok(())
    }
}
