//! A running world: make one, apply commands, step it and read it back.

use super::buffers::{Buffers, Plan, words};
use super::layout::{Grid, decode};
use super::moment::{Moment, TICKS_IN_A_BEAT};
use super::passes::{AntPasses, Holdings, Sand, Stage, StrokeParameters, Survey};
use super::script::Script;
use super::snapshot::Slots;
use super::terrain::Ground;
use super::totals::{ColonyTotal, SurveyHead, Total};
use super::{Ant, Capacity, Inspection, Phase, Pick, Snapshot, Stats, shader_library};
use crate::Result;
use crate::config::{
    Command, Element, InputError, Kind, Materials, Provision, Scene, Settings, Shape, Size, Span, Stroke, View, fixed,
};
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
    /// No more ants than this have been painted. Only the GPU knows how many are alive.
    most_ants: u32,
    /// Whether there has ever been an ant or a scent.
    is_active: bool,
    /// Whether the brush has ever removed ants, whose slots may fall vacant later.
    has_removed_ants: bool,
    /// All that the scene or a command has called for, now or later, so that the statistics keep their columns.
    foreseen: Provision,
    unsubmitted_work: u64,
    sand: Sand,
    survey: Survey,
    passes: AntPasses,
}

impl Simulation {
    /// The world at tick 0, with that tick's actions applied.
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        let settings = scene.settings.clone();
        scene.check()?;
        let foreseen = Provision::of(scene, u64::MAX);
        Capacity::check(gpu, scene.size(), settings.ants_budget, foreseen)?;

        let ground = Ground::new(scene);
        let (grid, provision) = (Grid::new(scene.size(), settings.ants_budget), Provision::of(scene, 0));
        let cells = grid.encode(&ground.map, settings.world_seed);
        let plan = Plan { grid, budget: settings.ants_budget, provision };
        let buffers = allocate(gpu, || Buffers::new(gpu, &plan, &cells))?;
        let library = shader_library(settings.world_view, provision);
        let mut stage = Stage { recorder: Recorder::new(gpu), buffers, grid, provision, library };
        let mut now = Moment::default();
        now.begin_tick(0, settings.world_seed);
        stage.recorder.set(&grid);
        stage.recorder.set(&now);
        send_settings(&mut stage, &settings);

        let mut simulation = Self {
            sand: Sand::new(&mut stage)?,
            survey: Survey::new(&mut stage, "survey")?,
            passes: AntPasses::new(&mut stage)?,
            stage,
            settings,
            script: Script::new(&scene.actions),
            tick: 0,
            now,
            strokes_this_tick: 0,
            most_ants: 0,
            is_active: false,
            has_removed_ants: false,
            foreseen,
            unsubmitted_work: 0,
        };
        simulation.fix_horizon();
        let count = simulation.settings.ants_start_count;
        let founders = Stroke { count, ..Stroke::new(Element::Ants, Shape::Circle { centre: [0; 2], radius: 0 }) };
        simulation.wake_ants(&ground.starting_places(simulation.settings.world_view, count), &founders, ground.home)?;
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

    /// Applies a command before the next tick. One that is refused changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<()> {
        self.provide(self.stage.provision.with(command))?;
        self.foreseen = self.foreseen.with(command);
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
        let Self { stage, now, settings, tick, passes, .. } = self;
        let has_gravity = settings.world_view == View::Side;
        if has_gravity {
            for _ in 0..settings.sand_fall_speed {
                self.sand.sweep(stage, now);
            }
            if tick.is_multiple_of(Sand::TICKS_BETWEEN_SETTLINGS) {
                self.sand.settle(stage, now);
            }
        }
        if !self.is_active {
            return;
        }
        if has_gravity && tick.is_multiple_of(Survey::TICKS_BETWEEN) {
            self.survey.run(stage, *tick);
        }
        let living = passes.living.as_ref().filter(|_| settings.colony_life);
        if tick.is_multiple_of(Holdings::TICKS_BETWEEN) {
            passes.holdings.run(stage);
            if let Some(living) = living.filter(|_| has_gravity) {
                living.watch_nests(stage);
            }
        }
        passes.ants.fade_scent(stage, now, settings);
        passes.ants.step(stage, now, fixed(settings.ants_speed));
        if tick.is_multiple_of(TICKS_IN_A_BEAT.into()) {
            if let Some(living) = living {
                living.beat(stage);
            }
            if settings.colony_life || self.has_removed_ants {
                passes.pool.tidy(stage);
            }
        }
    }

    /// Blocks until the GPU has done all that it has been given.
    pub fn finish(&mut self) -> Result<()> {
        self.stage.recorder.submit()?;
        self.stage.recorder.gpu().wait(None)
    }

    /// Starts counting, without waiting for the result.
    pub fn request_stats(&mut self) -> Result<Pending<Stats>> {
        self.passes.census.run(&mut self.stage, self.tick);
        Stats::request(&mut self.stage, self.tick, self.settings.world_view, self.foreseen)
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

    /// Looks for one ant, without waiting.
    pub fn request_ant(&mut self, pick: Pick) -> Result<Pending<Option<Inspection>>> {
        self.passes.inspect.request(&mut self.stage, pick)
    }

    /// The living adults, in order of id.
    pub fn ants(&mut self) -> Result<Vec<Ant>> {
        Ok(Slots::read(&mut self.stage)?.unpack(|phase| phase == Phase::Adult))
    }

    /// The adults, and the brood and corpses that nobody is carrying, in order of id.
    pub fn everyone(&mut self) -> Result<Vec<Ant>> {
        Ok(Slots::read(&mut self.stage)?.unpack(|phase| phase != Phase::Gone))
    }

    /// Reads back all logical state.
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        Snapshot::read(&mut self.stage, self.tick, self.now, &self.settings, self.is_active)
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
        let skyline = words(SurveyHead::WORDS);
        recorder.encoder().copy_buffer_to_buffer(&buffers.survey, skyline, &buffers.horizon, 0, buffers.horizon.size());
    }

    /// Makes room for more colonies or for life, keeping all that there is.
    fn provide(&mut self, provision: Provision) -> Result<()> {
        if provision == self.stage.provision {
            return Ok(());
        }
        let (stage, budget) = (&mut self.stage, self.settings.ants_budget);
        let gpu = stage.recorder.gpu().clone();
        Capacity::check(&gpu, stage.grid.size(), budget, provision)?;
        let larger = allocate(&gpu, || stage.buffers.enlarged(&gpu, &Plan { grid: stage.grid, budget, provision }))?;
        larger.inherit(&stage.buffers, &mut stage.recorder);
        (stage.buffers, stage.provision) = (larger, provision);
        stage.library = shader_library(self.settings.world_view, provision);
        self.passes = AntPasses::new(stage)?;
        // Among rivals a nest is measured another way, which must not look like a collapse.
        self.passes.holdings.run(stage);
        stage.recorder.encoder().clear_buffer(
            &stage.buffers.totals,
            words(Total::COLONIES + ColonyTotal::USUAL_AREA),
            Some(words(1)),
        );
        Ok(())
    }

    fn apply_due_actions(&mut self) -> Result<()> {
        self.script.due(self.tick).iter().try_for_each(|command| self.apply(command))
    }

    fn paint(&mut self, stroke: &Stroke) -> Result<()> {
        let spans = stroke.shape.spans(self.size());
        self.strokes_this_tick += 1;
        let parameters = StrokeParameters::new(self.strokes_this_tick, stroke);
        match stroke.element {
            Element::Ants | Element::Queen => self.wake_ants(&spans, stroke, None)?,
            Element::NoAnts => {
                self.has_removed_ants = true;
                self.passes.paint.remove_ants(&mut self.stage, &spans, parameters)?;
                self.passes.pool.tidy(&mut self.stage);
            }
            Element::Material(id) => {
                let kind = Materials::builtin().get(id).form(stroke.packed).kind;
                self.passes.paint.material(&mut self.stage, &spans, parameters, kind)?;
                if kind == Kind::AIR && self.is_active {
                    self.passes.paint.erase_scent(&mut self.stage, &spans, parameters)?;
                }
            }
            Element::Scent(scent) if scent.needs_life() => {
                return Err(InputError::new(format!("the {} scent cannot be painted", scent.name())).into());
            }
            Element::Scent(scent) => {
                self.activate();
                let peak = self.now.next_painted_scent(scent, stroke.shape, self.settings.scent_store);
                self.passes.paint.scent(&mut self.stage, &spans, parameters, scent, peak)?;
            }
        }
        self.bound_submission(spans.iter().map(|span| u64::from(span.last.abs_diff(span.first)) + 1).sum())
    }

    /// Starts the passes that a world with no ants and no scent does without.
    fn activate(&mut self) {
        if !std::mem::replace(&mut self.is_active, true) {
            self.survey.run(&mut self.stage, self.tick);
        }
    }

    fn wake_ants(&mut self, spans: &[Span], stroke: &Stroke, home: Option<[u32; 2]>) -> Result<()> {
        let count = stroke.count.min(self.settings.ants_budget);
        if count == 0 || spans.is_empty() {
            return Ok(());
        }
        self.activate();
        self.most_ants = (self.most_ants + count).min(self.settings.ants_budget);
        self.passes.paint.ants(&mut self.stage, spans, StrokeParameters::new(0, stroke), count, home)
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

fn allocate(gpu: &Gpu, make: impl FnOnce() -> Buffers) -> std::result::Result<Buffers, InputError> {
    let refusal = || format!("{} has too little memory for a world of this size and `ants.budget`", gpu.name());
    gpu.within_memory(make).ok_or_else(|| InputError::new(refusal()))
}

fn send_settings(stage: &mut Stage, settings: &Settings) {
    stage.recorder.set_bytes("settings", bytemuck::cast_slice(&settings.words()));
}
