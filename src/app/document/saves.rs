//! Writes saves and autosaves in the background, one at a time, so that they land in order and no two take one name.
//!
//! Another world may be open by the time that a save ends. So every world that undo can reach has a number and a record
//! here, and the outcome of a save goes to the record of the world that it was of.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::autosave::Autosave;
use super::history::Step;
use super::notice::{Notice, report};
use super::recovery::rebuild;
use super::scene_watcher::{POLL_INTERVAL, SceneWatcher};
use crate::app::data_dir::{DataDir, create_output};
use crate::files::{has_extension, write_save_async};
use crate::platform::storage;
use crate::platform::task::{Task, spawn};
use crate::sim::{Head, Snapshot};
use crate::{Error, Gpu, Result, Simulation};

/// After a lost device, this many of the newest autosaves are tried. The very newest may be of another world.
const AUTOSAVES_TRIED: usize = 3;

/// The files of one world.
struct WorldFiles {
    /// Where Ctrl+S saves it.
    saved_as: Option<PathBuf>,
    /// When that file was last changed, as this window opened or wrote it.
    saved_time: Option<SystemTime>,
    autosave: Autosave,
    /// The world as it was when another took its place, until that is safely on the disk.
    left_unsaved: Option<(Step, Arc<Head>)>,
    scene_watcher: SceneWatcher,
}

impl WorldFiles {
    fn paths(&self) -> Vec<PathBuf> {
        self.saved_as.as_deref().into_iter().chain(self.autosave.latest()).map(Path::to_owned).collect()
    }
}

/// The save that is being written.
struct Writing {
    world: usize,
    path: PathBuf,
    is_autosave: bool,
    task: Task<()>,
}

pub struct Saves {
    dir: DataDir,
    gpu: Gpu,
    worlds: Vec<WorldFiles>,
    /// The number of the open world.
    world: usize,
    writing: Option<Writing>,
    /// The worlds that wait for their turn to be autosaved. The last is next.
    due: Vec<usize>,
    /// A save that the person has asked for, until it is written or has been reported as failed.
    promised: Option<PathBuf>,
    /// The save that the window offers to continue, until the person has answered.
    last_farm: Option<PathBuf>,
}

impl Saves {
    pub async fn new(dir: DataDir, simulation: &Simulation, path: Option<&Path>) -> Self {
        let (worlds, world, writing, due, promised, last_farm) = Default::default();
        let mut saves = Self { dir, gpu: simulation.gpu().clone(), worlds, world, writing, due, promised, last_farm };
        saves.add_world(simulation, path).await;
        saves
    }

    pub fn dir(&self) -> &DataDir {
        &self.dir
    }

    pub fn world(&self) -> usize {
        self.world
    }

    pub fn last_farm(&self) -> Option<&Path> {
        self.last_farm.as_deref()
    }

    /// The name to offer in the Save dialog.
    pub async fn suggested_name(&self) -> String {
        let WorldFiles { saved_as, autosave, .. } = &self.worlds[self.world];
        match saved_as {
            Some(path) => path.strip_prefix(self.dir.folder_for("farm")).unwrap_or(path).to_string_lossy().into_owned(),
            None => self.dir.first_save_name(autosave.latest()).await,
        }
    }

    pub async fn own_save(&self) -> Option<PathBuf> {
        let WorldFiles { saved_as, saved_time, .. } = &self.worlds[self.world];
        let modified = storage::modified(saved_as.as_ref()?).await;
        saved_as.clone().filter(|_| modified.is_none() || modified == *saved_time)
    }

    pub fn scene_watcher(&mut self) -> &mut SceneWatcher {
        &mut self.worlds[self.world].scene_watcher
    }

    pub fn mark_edited(&mut self) {
        self.worlds[self.world].autosave.mark_unsaved();
    }

    pub async fn offer_last_farm(&mut self) {
        self.last_farm = self.dir.newest_in(&["saves", "autosaves"]).await.into_iter().next().map(|(_, path)| path);
    }

    pub fn dismiss_last_farm(&mut self) {
        self.last_farm = None;
    }

    /// `unsaved` is the world as it is left, if its autosave is under way. Should that fail, it is tried again from this.
    pub fn leave_world(&mut self, unsaved: Option<(Step, Head)>) {
        self.worlds[self.world].left_unsaved = unsaved.map(|(step, head)| (step, Arc::new(head)));
        self.last_farm = None;
    }

    /// Moves on to a world that has just been made, or opened from `path`.
    pub async fn add_world(&mut self, simulation: &Simulation, path: Option<&Path>) {
        let (saved_time, is_autosave) = match path {
            Some(path) => (storage::modified(path).await, self.dir.is_autosave(path).await),
            None => (None, false),
        };
        let latest = path.filter(|_| is_autosave).map(Path::to_owned);
        self.world = self.worlds.len();
        self.worlds.push(WorldFiles {
            saved_as: path.filter(|path| !is_autosave && has_extension(path, "farm")).map(Path::to_owned),
            saved_time,
            autosave: Autosave::new(latest, simulation.tick()),
            left_unsaved: None,
            scene_watcher: SceneWatcher::new(path, saved_time),
        });
    }

    /// Follows an undo or a redo. One that stays within a world is an edit of it.
    pub async fn return_to_world(&mut self, world: usize) {
        let files = &mut self.worlds[world];
        if std::mem::replace(&mut self.world, world) == world {
            files.autosave.mark_unsaved();
        }
        files.left_unsaved = None;
        files.scene_watcher.ignore_edits().await;
    }

    /// Starts to save the open world where the person has asked.
    pub async fn save(
        &mut self,
        path: PathBuf,
        simulation: &mut Simulation,
        notice: &mut Option<Notice>,
    ) -> Result<()> {
        let earlier = self.announce(Duration::MAX, notice).await;
        self.promised = Some(path.clone());
        earlier?;
        let pending = simulation.request_snapshot()?;
        let task = spawn_write(path.clone(), Vec::new(), async || pending.await);
        self.writing = Some(Writing { world: self.world, path: path.clone(), is_autosave: false, task });
        self.worlds.iter_mut().for_each(|files| drop(files.saved_as.take_if(|old| *old == path)));
        self.worlds[self.world].saved_as = Some(path);
        Ok(())
    }

    /// Starts an autosave of the open world if it needs one, and returns whether it does.
    pub async fn autosave(&mut self, simulation: &mut Simulation, notice: &mut Option<Notice>) -> Result<bool> {
        self.announce(Duration::MAX, notice).await?;
        let autosave = &mut self.worlds[self.world].autosave;
        let is_needed = autosave.is_needed(simulation.tick(), self.last_farm.is_some());
        if is_needed {
            let pending = simulation.request_snapshot()?;
            autosave.mark_started(simulation.tick());
            self.start_autosave(self.world, async || pending.await).await;
        }
        Ok(is_needed)
    }

    /// Notes how the last save ended, and starts the next autosave that is due. Returns how soon to call it again.
    pub async fn poll(
        &mut self,
        time: f64,
        simulation: &mut Simulation,
        notice: &mut Option<Notice>,
    ) -> Result<Option<Duration>> {
        self.announce(Duration::ZERO, notice).await?;
        if self.worlds[self.world].autosave.is_due(time) {
            self.due = self.worlds_to_autosave();
        }
        if let Some(world) = self.due.pop_if(|_| self.writing.is_none()) {
            self.autosave_world(world, simulation, notice).await?;
        }
        if self.writing.is_some() || !self.due.is_empty() {
            return Ok(Some(POLL_INTERVAL));
        }
        let autosave = &self.worlds[self.world].autosave;
        let has_work = autosave.is_needed(simulation.tick(), false) || self.worlds_to_autosave().len() > 1;
        Ok(has_work.then(|| Duration::from_secs_f64(autosave.seconds_until_due(time))))
    }

    /// Waits until every world that has unsaved work is on the disk.
    pub async fn save_all(&mut self, simulation: &mut Simulation, notice: &mut Option<Notice>) -> Result<()> {
        // An autosave that fails now is tried again below, but the person must hear of a save that they asked for.
        let is_asked_for = self.promised.is_some();
        let mut failure = self.collect(Duration::MAX).await.err().filter(|_| is_asked_for);
        for world in self.worlds_to_autosave().into_iter().rev() {
            let started = self.autosave_world(world, simulation, notice).await;
            failure = failure.or(started.and(self.collect(Duration::MAX).await).err());
        }
        failure.map_or(Ok(()), Err)
    }

    /// The open world, and then any whose autosave failed as it was left. The open one is written last, to be the newest.
    fn worlds_to_autosave(&self) -> Vec<usize> {
        let left = (0..self.worlds.len()).filter(|&world| self.worlds[world].left_unsaved.is_some());
        [self.world].into_iter().chain(left).collect()
    }

    async fn autosave_world(
        &mut self,
        world: usize,
        simulation: &mut Simulation,
        notice: &mut Option<Notice>,
    ) -> Result<()> {
        if let Some((step, head)) = self.worlds[world].left_unsaved.clone() {
            let (gpu, files) = (self.gpu.clone(), self.worlds[world].paths());
            let snapshot = async move || {
                if step.is_whole()
                    && let Ok(snapshot) = step.snapshot().await
                {
                    return Ok(snapshot);
                }
                // The step is only a list of commands, or it was lost with a device.
                let replayed =
                    async { rebuild(&head, &gpu, [&step].into_iter(), &files).await?.request_snapshot()?.await };
                gpu.guard(replayed).await
            };
            self.start_autosave(world, snapshot).await;
        } else if world == self.world {
            self.autosave(simulation, notice).await?;
        }
        Ok(())
    }

    async fn start_autosave(
        &mut self,
        world: usize,
        snapshot: impl AsyncFnOnce() -> Result<Snapshot> + Send + 'static,
    ) {
        let WorldFiles { autosave, saved_as, .. } = &self.worlds[world];
        let (path, stale) = self.dir.next_autosave(autosave.latest(), saved_as.as_deref()).await;
        let task = spawn_write(path.clone(), stale, snapshot);
        self.writing = Some(Writing { world, path, is_autosave: true, task });
    }

    /// Tells the person how the save under way has ended, if it does within `timeout`.
    pub async fn announce(&mut self, timeout: Duration, notice: &mut Option<Notice>) -> Result<()> {
        let outcome = self.collect(timeout).await.map(|news| *notice = news.or(notice.take()));
        report(notice, outcome, &self.gpu)
    }

    /// Records how the save under way has ended, if it does within `timeout`.
    async fn collect(&mut self, timeout: Duration) -> Result<Option<Notice>> {
        let Some(Writing { world, path, is_autosave, task }) = &self.writing else { return Ok(None) };
        let Some(outcome) = task.result_within(timeout).await else { return Ok(None) };
        let files = &mut self.worlds[*world];
        match (&outcome, is_autosave) {
            (Ok(()), true) => {
                files.autosave.mark_written(path.clone());
                files.left_unsaved = None;
            }
            (Ok(()), false) => files.saved_time = storage::modified(path).await,
            (Err(_), true) => files.autosave.mark_unsaved(),
            (Err(_), false) => {
                files.autosave.mark_unsaved();
                files.saved_as = None;
            }
        }
        let news = (!is_autosave).then(|| Notice::Info(format!("Saved {}", path.display())));
        let failure = match (is_autosave, *world == self.world) {
            (false, _) => "The save failed",
            (true, true) => "The autosave failed",
            (true, false) => "The autosave of a farm that you have left failed; Undo or Redo goes back to it",
        };
        self.writing = None;
        // A save that the GPU let down is made again on the next device.
        self.promised.take_if(|_| self.gpu.check().is_ok());
        outcome.map(|()| news).map_err(Error::while_doing(failure))
    }

    /// The saves from which the open world might be made again.
    pub async fn files_for_recovery(&mut self) -> Vec<PathBuf> {
        // If the save under way has failed, its world is marked as unsaved, and the notice of the restart says enough.
        let _ = self.collect(Duration::MAX).await;
        let newest = self.dir.newest_in(&["autosaves"]).await.into_iter().take(AUTOSAVES_TRIED);
        self.worlds[self.world].paths().into_iter().chain(newest.map(|(_, path)| path)).collect()
    }

    /// Moves to a fresh device, and returns the path of a save that the old one cut short.
    pub fn restart_on(&mut self, gpu: &Gpu) -> Option<PathBuf> {
        self.gpu = gpu.clone();
        self.promised.take()
    }
}

/// The `stale` files are removed once the save is written.
fn spawn_write(
    path: PathBuf,
    stale: Vec<PathBuf>,
    snapshot: impl AsyncFnOnce() -> Result<Snapshot> + Send + 'static,
) -> Task<()> {
    spawn(async move || {
        write_save_async(&snapshot().await?, &create_output(&path).await?).await?;
        for path in &stale {
            // One that cannot be removed is only one more to choose from.
            let _ = storage::remove(path).await;
        }
        Ok(())
    })
}
