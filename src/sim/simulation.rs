//! A running world: make one, apply commands, step it and read it back.

use super::buffers::{Buffers, Capacity, SURVEY_SKYLINE};
use super::layout::{Grid, decode};
use super::moment::Moment;
use super::passes::{Ants, Census, Paint, Sand, Stage, StrokeParameters, Survey};
use super::script::Script;
use super::terrain::Ground;
use super::{Snapshot, Stats, shader_library};
use crate::Result;
use crate::config::{Command, Element, InputError, Kind, Materials, Scene, Settings, Size, Span, Stroke, View, fixed};
use crate::gpu::{Gpu, Pending, Readback, Recorder};

/// A submission ends after about this many cells' worth of work, so that no driver takes it for a hang.
const WORK_PER_SUBMISSION: u64 = 1 << 26;
/// An ant's tick costs about as much as this many moving cells'.
const WORK_PER_ANT: u64 = 128;

/// A world on the GPU. The same scene and commands give the same bits on any adapter, however ticks are batched.
pub struct Simulation {
    pub(crate) stage: Stage,
    settings: Settings,
    script: Script,
    tick: u64,
    now: Moment,
    strokes_this_tick: u32,
    /// No more ants than this are alive. Only the GPU knows how many really are.
    most_ants: u32,
    /// Whether there has ever been an ant or a scent.
    is_alive: bool,
    unsubmitted_work: u64,
    sand: Sand,
    survey: Survey,
    paint: Paint,
    census: Census,
    ants: Ants,
}

impl Simulation {
    /// The world at tick 0, with that tick's actions applied.
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        let settings = scene.settings.clone();
        scene.check()?;
        Capacity::check(gpu, scene.size(), settings.ants_budget)?;

        let ground = Ground::new(scene);
        let grid = Grid::new(scene.size(), settings.ants_budget);
        let cells = grid.encode(&ground.map, settings.world_seed);
        let buffers =
            gpu.within_memory(|| Buffers::new(gpu, &grid, settings.ants_budget, &cells)).ok_or_else(|| {
                InputError::new(format!(
                    "{} has too little memory for a world of this size and `ants.budget`",
                    gpu.name()
                ))
            })?;
        let mut stage =
            Stage { recorder: Recorder::new(gpu), buffers, grid, library: shader_library(settings.world_view) };
        let mut now = Moment::default();
        now.begin_tick(0, settings.world_seed);
        stage.recorder.set(&grid);
        stage.recorder.set(&now);
        send_settings(&mut stage, &settings);

        let mut simulation = Self {
            sand: Sand::new(&mut stage)?,
            survey: Survey::new(&mut stage, "survey")?,
            paint: Paint::new(&mut stage)?,
            census: Census::new(&mut stage)?,
            ants: Ants::new(&mut stage)?,
            stage,
            settings,
            script: Script::new(&scene.actions),
            tick: 0,
            now,
            strokes_this_tick: 0,
            most_ants: 0,
            is_alive: false,
            unsubmitted_work: 0,
        };
        simulation.fix_horizon();
        let count = simulation.settings.ants_start_count;
        simulation.wake_ants(&ground.starting_places(simulation.settings.world_view, count), count, ground.home)?;
        simulation.apply_due_actions()?;
        simulation.stage.recorder.submit()?;
        Ok(simulation)
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn size(&self) -> Size {
        self.stage.grid.size()
    }

    /// As they are now, live changes included.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies a command before the next tick.
    pub fn apply(&mut self, command: &Command) -> Result<()> {
        match command {
            Command::Paint(stroke) => self.paint(stroke),
            Command::Set(setting, value) => {
                Command::set(setting, value)?;
                let was_packing = self.settings.sand_packing;
                self.settings.set(setting, value)?;
                send_settings(&mut self.stage, &self.settings);
                if self.settings.sand_packing == was_packing { Ok(()) } else { Sand::wake_all(&mut self.stage) }
            }
        }
    }

    /// Advances by `ticks`, applying the scene's actions as they come. It returns before the GPU has finished.
    pub fn step(&mut self, ticks: u64) -> Result<()> {
        for _ in 0..ticks {
            self.run_passes();
            self.tick += 1;
            self.strokes_this_tick = 0;
            self.now.begin_tick(self.tick, self.settings.world_seed);
            self.stage.recorder.set(&self.now);
            self.apply_due_actions()?;
            self.bound_submission(self.work_per_tick())?;
        }
        self.unsubmitted_work = 0;
        self.stage.recorder.submit()
    }

    /// One tick.
    fn run_passes(&mut self) {
        let Self { stage, now, settings, tick, .. } = self;
        let has_gravity = settings.world_view == View::Side;
        if has_gravity {
            for _ in 0..settings.sand_fall_speed {
                self.sand.sweep(stage, now);
            }
            if tick.is_multiple_of(Sand::TICKS_BETWEEN_SETTLINGS) {
                self.sand.settle(stage, now);
            }
        }
        if self.is_alive {
            if has_gravity && tick.is_multiple_of(Survey::TICKS_BETWEEN) {
                self.survey.run(stage, *tick);
            }
            self.ants.fade_scent(stage, now, fixed(settings.scent_fade), fixed(settings.dig_scent_fade));
            self.ants.step(stage, now, fixed(settings.ants_speed));
        }
    }

    /// Blocks until the GPU has done all that it has been given.
    pub fn finish(&mut self) -> Result<()> {
        self.stage.recorder.submit()?;
        self.stage.recorder.gpu().wait(None)
    }

    /// Starts counting, without waiting for the result.
    pub fn request_stats(&mut self) -> Result<Pending<Stats>> {
        self.census.run(&mut self.stage, self.tick);
        Stats::request(&mut self.stage, self.tick, self.settings.world_view)
    }

    pub fn stats(&mut self) -> Result<Stats> {
        self.request_stats()?.wait()
    }

    /// Asks what one cell holds, without waiting. A cell outside the world counts as the nearest inside it.
    pub fn request_kind(&mut self, [x, y]: [u32; 2]) -> Result<Pending<Kind>> {
        let Stage { recorder, buffers, grid, .. } = &mut self.stage;
        let (x, y) = (x.min(grid.width - 1), y.min(grid.height - 1));
        let [strip, row] = Grid::texel_of(x, y);
        let readback = Readback::of_texture(recorder, buffers.cells.texture(), row..row + 1)?;
        Ok(Pending::new(readback, move |words| decode(&bytemuck::cast_slice(&words)[strip as usize], x).kind))
    }

    /// The living ants, in order of id.
    pub fn ants(&mut self) -> Result<Vec<super::Ant>> {
        Ok(super::Ant::unpack_all(&super::snapshot::read_ants(&mut self.stage)?))
    }

    /// Reads back all logical state.
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        Snapshot::read(&mut self.stage, self.tick, self.now, &self.settings, self.is_alive)
    }

    pub(crate) fn most_ants(&self) -> u32 {
        self.most_ants
    }

    pub(crate) fn moment(&self) -> &Moment {
        &self.now
    }

    fn fix_horizon(&mut self) {
        self.survey.run(&mut self.stage, self.tick);
        let Stage { recorder, buffers, .. } = &mut self.stage;
        let skyline = 4 * u64::from(SURVEY_SKYLINE);
        recorder.encoder().copy_buffer_to_buffer(&buffers.survey, skyline, &buffers.horizon, 0, buffers.horizon.size());
    }

    fn apply_due_actions(&mut self) -> Result<()> {
        self.script.due(self.tick).iter().try_for_each(|command| self.apply(command))
    }

    fn paint(&mut self, stroke: &Stroke) -> Result<()> {
        let spans = stroke.shape.spans(self.size());
        self.strokes_this_tick += 1;
        let parameters = StrokeParameters::new(self.strokes_this_tick, stroke.fill);
        match stroke.element {
            Element::Ants => self.wake_ants(&spans, stroke.count, None)?,
            Element::Material(id) => {
                let kind = Materials::builtin().get(id).form(stroke.packed).kind;
                self.paint.material(&mut self.stage, &spans, parameters, kind)?;
                if kind == Kind::AIR && self.is_alive {
                    self.paint.erase_scent(&mut self.stage, &spans, parameters)?;
                }
            }
            Element::Scent(scent) => {
                self.start_life();
                let peak = self.now.next_painted_scent(scent, stroke.shape, self.settings.scent_store);
                self.paint.scent(&mut self.stage, &spans, parameters, scent, peak)?;
            }
        }
        self.bound_submission(spans.iter().map(|span| u64::from(span.last.abs_diff(span.first)) + 1).sum())
    }

    /// Starts the passes that a world with no ants and no scent does without.
    fn start_life(&mut self) {
        if !std::mem::replace(&mut self.is_alive, true) {
            self.survey.run(&mut self.stage, self.tick);
        }
    }

    fn wake_ants(&mut self, spans: &[Span], count: u32, home: Option<[u32; 2]>) -> Result<()> {
        let count = count.min(self.settings.ants_budget);
        if count == 0 || spans.is_empty() {
            return Ok(());
        }
        self.start_life();
        self.most_ants = (self.most_ants + count).min(self.settings.ants_budget);
        self.paint.ants(&mut self.stage, spans, count, home)
    }

    fn work_per_tick(&self) -> u64 {
        let Settings { sand_fall_speed, ants_speed, .. } = self.settings;
        let rounds = ants_speed.ceil().max(1.0) as u64;
        self.size().cells() * u64::from(sand_fall_speed) + u64::from(self.most_ants) * WORK_PER_ANT * rounds
    }

    fn bound_submission(&mut self, work: u64) -> Result<()> {
        self.unsubmitted_work += work;
        if self.unsubmitted_work < WORK_PER_SUBMISSION {
            return self.stage.recorder.make_room();
        }
        self.unsubmitted_work = 0;
        self.stage.recorder.submit()
    }
}

fn send_settings(stage: &mut Stage, settings: &Settings) {
    stage.recorder.set_bytes("settings", bytemuck::cast_slice(&settings.words()));
}
