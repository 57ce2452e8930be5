//! The [`Document`], through which every change to the open world goes. Opening or making another world replaces the
//! simulation but keeps the document, so that undo can go back to the old one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::clock::{Clock, Playback};
use super::history::{Direction, History};
use super::inspector::{Inspect, Inspector};
use super::loading::{Load, Loading};
use super::notice::{Notice, report};
use super::profile::Profile;
use super::readouts::Readouts;
use super::recovery::rebuild;
use super::saves::Saves;
use crate::app::data_dir::{DataDir, create_output};
use crate::config::{Command, Element, Scene, Setting, Stroke, Value};
use crate::files::export_scene_async;
use crate::{Gpu, PassTimes, Result, Simulation};

pub struct Document {
    simulation: Simulation,
    /// What "Make new world" would make: the scene, with every change made in the panel.
    draft: Scene,
    /// Commands wait here while a world is loading.
    commands: Vec<Command>,
    /// Time stands still while there is one.
    loading: Option<Loading>,
    history: History,
    saves: Saves,
    clock: Clock,
    readouts: Readouts,
    inspector: Inspector,
    profile: Profile,
    notice: Option<Notice>,
}

/// What the tools and the interface can read.
impl Document {
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub fn draft(&self) -> &Scene {
        &self.draft
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    pub fn data_dir(&self) -> &DataDir {
        self.saves.dir()
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn readouts(&self) -> &Readouts {
        &self.readouts
    }

    pub fn inspector(&self) -> &Inspector {
        &self.inspector
    }

    pub fn pass_times(&self) -> &PassTimes {
        self.profile.times()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        self.history.nearest(direction).is_some()
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Says what time is standing still for, if it is.
    pub fn waiting_for(&self) -> Option<&'static str> {
        let is_held = self.simulation.is_compiling() && !self.clock.is_paused();
        self.loading.as_ref().map(Loading::label).or(is_held.then_some("Getting ready…"))
    }

    /// Whether another frame would show something new.
    pub fn is_busy(&self) -> bool {
        !self.clock.is_paused() || self.is_loading() || self.readouts.is_busy() || self.inspector.is_busy()
    }
}

/// Editing the world, and running it.
impl Document {
    /// `path` is where the world came from.
    pub async fn new(simulation: Simulation, path: Option<&Path>, dir: DataDir) -> Self {
        Self {
            draft: simulation.origin(),
            commands: Vec::new(),
            loading: None,
            history: History::new(dir.root()),
            saves: Saves::new(dir, &simulation, path).await,
            clock: Clock::default(),
            readouts: Readouts::default(),
            inspector: Inspector::default(),
            profile: Profile::default(),
            notice: None,
            simulation,
        }
    }

    /// For drawing and reading back, which use the GPU's queue. Changes must go through the document, to be saved.
    pub fn simulation_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }

    pub fn set_notice(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }

    /// Shows an error to the person, and fails only if the GPU has.
    pub fn report(&mut self, outcome: Result<()>) -> Result<()> {
        report(&mut self.notice, outcome, self.simulation.gpu())
    }

    pub fn change_playback(&mut self, change: Playback) {
        self.clock.change(change);
    }

    pub fn change_inspector(&mut self, change: Inspect) {
        self.inspector.change(change);
    }

    pub fn time_passes(&mut self) {
        self.profile.keep_timing();
    }

    pub fn edit_draft(&mut self, setting: &Setting, value: &Value) {
        self.notice = self.draft.settings.set(setting, value).err().map(|error| Notice::Error(error.to_string()));
    }

    /// Changes a live setting, in this world and in the next.
    pub fn change_setting(&mut self, setting: &'static Setting, value: Value) {
        self.edit_draft(setting, &value);
        self.commands.push(Command::Set(setting, value));
    }

    /// Queues the strokes, and returns whether they began a step that can be undone.
    pub fn paint(&mut self, strokes: Vec<Stroke>, starts_undo_step: bool) -> Result<bool> {
        // A paste is many strokes, and is made whole or not at all.
        if let Some(error) = strokes.iter().find_map(|stroke| self.simulation.own_element(stroke.element).err()) {
            return self.report(Err(error.into())).map(|()| false);
        }
        let is_new_step = starts_undo_step && !strokes.is_empty();
        if is_new_step {
            self.history.remember(&mut self.simulation, self.saves.world())?;
            self.notice = None;
        }
        if strokes.iter().any(|stroke| stroke.element == Element::Queen) && !self.simulation.settings().colony_life {
            self.change_setting(Setting::named("colony.life")?, Value::Flag(true));
        }
        self.commands.extend(strokes.into_iter().map(Command::Paint));
        Ok(is_new_step)
    }

    pub async fn apply_commands(&mut self) -> Result<()> {
        for command in std::mem::take(&mut self.commands) {
            self.mark_readbacks_stale();
            self.saves.mark_edited();
            self.history.forget_redo();
            let outcome = self.simulation.apply_async(&command).await;
            self.report(outcome)?;
        }
        Ok(())
    }

    /// Runs the ticks that are due at `time`, in seconds, and starts to read back what the interface shows.
    pub async fn advance(&mut self, time: f64, pointer: Option<[u32; 2]>) -> Result<()> {
        let seconds = self.clock.start_frame(time);
        if self.is_loading() {
            return Ok(());
        }
        let ticks = if self.waiting_for().is_some() { 0 } else { self.clock.ticks_due(seconds) };
        if ticks > 0 {
            self.mark_readbacks_stale();
            self.simulation.follow_pointer_async(pointer, ticks).await?;
        }
        self.simulation.step_async(ticks).await?;
        self.readouts.request(&mut self.simulation, pointer, time)?;
        self.profile.update(&mut self.simulation, time)?;
        self.inspector.request(&mut self.simulation)
    }

    pub fn collect_readbacks(&mut self) -> Result<()> {
        self.readouts.collect().and_then(|()| self.inspector.collect())
    }

    fn mark_readbacks_stale(&mut self) {
        self.readouts.mark_stale();
        self.inspector.mark_stale();
    }
}

/// Replacing the world.
impl Document {
    pub async fn start_loading(&mut self, load: Load) -> Result<()> {
        if let Load::Open(_) = load {
            // It may be the very file that is being written.
            self.finish_saving().await?;
        }
        self.loading = Loading::start(load, &self.simulation, &self.draft, &self.history);
        Ok(())
    }

    /// Puts the world that is loading in place, if it comes within `timeout`. If so, returns whether it is another
    /// world, rather than this one at another time.
    pub async fn finish_loading(&mut self, timeout: Duration) -> Result<Option<bool>> {
        let Some((load, loaded)) = Loading::finish(&mut self.loading, timeout).await else { return Ok(None) };
        let world = self.saves.world();
        let outcome = match (loaded, &load) {
            (Ok(simulation), _) => self.replace_world(simulation, &load).await,
            (Err(error), Load::Step(direction)) => {
                // A step that cannot be restored must not bar the way to the rest.
                self.history.forget_nearest(*direction);
                Err(error)
            }
            (Err(error), _) => Err(error),
        };
        let is_another_world = outcome.is_ok().then_some(self.saves.world() != world);
        self.report(outcome).map(|()| is_another_world)
    }

    async fn replace_world(&mut self, simulation: Simulation, load: &Load) -> Result<()> {
        let Self { simulation: old, history, saves, notice, .. } = self;
        let world = saves.world();
        let step = if let Load::Step(direction) = *load { Some(direction) } else { None };
        let destination = step.and_then(|direction| history.nearest(direction)).map(|step| step.world);
        let is_leaving = destination != Some(world);
        let is_autosaving = is_leaving && saves.autosave(old, notice).await?;
        let old_step = match step {
            Some(direction) => history.record_move(direction, old, world)?,
            None => history.remember(old, world)?,
        };
        if is_leaving {
            saves.leave_world(is_autosaving.then(|| (old_step, old.head())));
            // Whatever was begun meanwhile was meant for the world that is going.
            (self.commands, self.readouts.history, self.inspector) = Default::default();
        }
        match destination {
            Some(world) => saves.return_to_world(world).await,
            None => saves.add_world(&simulation, load.path()).await,
        }
        if *load != Load::Clear {
            self.draft = simulation.origin();
        }
        self.set_simulation(simulation);
        Ok(())
    }

    fn set_simulation(&mut self, simulation: Simulation) {
        self.readouts.rewind(simulation.tick());
        self.inspector.mark_stale();
        self.profile = Profile::default();
        self.clock.forget_tick_cost();
        self.simulation = simulation;
    }

    /// Makes the world again on a fresh device. Returns the path of a save that the failure cut short, if any.
    pub async fn restart_on(&mut self, gpu: &Gpu) -> Result<Option<PathBuf>> {
        Loading::finish(&mut self.loading, Duration::MAX).await;
        let files = self.saves.files_for_recovery().await;
        let simulation = rebuild(&self.simulation.head(), gpu, self.history.steps(Direction::Undo), &files).await?;
        let text = format!("The GPU failed, and was restarted. Carrying on from tick {}.", simulation.tick());
        (self.notice, self.inspector) = (Some(Notice::Error(text)), Inspector::default());
        self.set_simulation(simulation);
        Ok(self.saves.restart_on(gpu))
    }
}

/// Files. `saves.rs` has the details.
impl Document {
    pub async fn offer_last_farm(&mut self) {
        self.saves.offer_last_farm().await;
    }

    pub fn dismiss_last_farm(&mut self) {
        self.saves.dismiss_last_farm();
    }

    pub async fn save(&mut self, path: PathBuf) -> Result<()> {
        self.saves.save(path, &mut self.simulation, &mut self.notice).await
    }

    /// The file that the world was saved to or opened from, unless something else has written it since.
    pub async fn own_save(&mut self) -> Result<Option<PathBuf>> {
        self.finish_saving().await?;
        Ok(self.saves.own_save().await)
    }

    pub async fn export(&mut self, path: &Path) -> Result<()> {
        export_scene_async(&self.simulation, &create_output(path).await?).await?;
        self.saves.scene_watcher().ignore_edits().await;
        let text = format!("Exported {}, to be run for {} ticks", path.display(), self.simulation.tick());
        self.notice = Some(Notice::Info(text));
        Ok(())
    }

    pub async fn finish_saving(&mut self) -> Result<()> {
        self.saves.announce(Duration::MAX, &mut self.notice).await
    }

    pub async fn save_all(&mut self) -> Result<()> {
        self.saves.save_all(&mut self.simulation, &mut self.notice).await
    }

    /// Returns how soon to call this and [`Self::edited_scene`] again.
    pub async fn poll_files(&mut self, time: f64) -> Result<Option<Duration>> {
        let next_save = self.saves.poll(time, &mut self.simulation, &mut self.notice).await?;
        Ok(next_save.into_iter().chain(self.saves.scene_watcher().next_poll()).min())
    }

    pub async fn edited_scene(&mut self, time: f64) -> Option<PathBuf> {
        self.saves.scene_watcher().poll(time).await
    }
}
