//! A running world: making one, and stepping it.

use serde::{Deserialize, Serialize};

use super::buffers::{Buffers, words};
use super::headcount::Headcount;
use super::layout::StripRow;
use super::moment::{Moment, TICKS_IN_A_BEAT};
use super::passes::{Holdings, Passes, Sand, Sort, Stage, Survey, Water};
use super::script::Script;
use super::snapshot::Head;
use super::terrain::Ground;
use super::totals::{SurveyHead, Total};
use super::{Capacity, Part, Snapshot, shader_library};
use crate::Result;
use crate::config::{Element, InputError, Provision, Scene, Settings, Shape, Size, Stroke, View, fixed};
use crate::gpu::{Gpu, Recorder};

/// A submission ends after about this many cells' worth of work, so that no driver takes it for a hang.
const WORK_PER_SUBMISSION: u64 = 1 << 26;
/// An ant's tick costs about as much as this many moving cells'.
const WORK_PER_ANT: u64 = 128;

/// What the host keeps count of, besides [`Moment`].
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub tick: u64,
    pub strokes_this_tick: u32,
    /// No more ants than this have been painted. Only the GPU knows how many are alive.
    pub most_ants: u32,
    /// Whether there has ever been an ant, a scent, a sky or a creature.
    pub is_active: bool,
    /// Whether the brush has ever removed ants, whose slots may fall vacant later.
    pub has_removed_ants: bool,
    /// How many actions the scene began with. Those after them were applied as commands.
    pub scripted: usize,
    /// Whether the story lacks commands that were too many for a save; how many; and a hash of them.
    pub is_story_cut_short: bool,
    pub left_out: usize,
    pub left_out_hash: u32,
}

/// A world on the GPU. The same scene and commands give the same bits on any adapter, however ticks are batched.
pub struct Simulation {
    pub(crate) stage: Stage,
    /// The scene, with every command that has been applied added to its actions.
    pub(super) story: Scene,
    pub(super) settings: Settings,
    pub(super) script: Script,
    pub(super) progress: Progress,
    pub(super) now: Moment,
    /// All that the story calls for, now or later, so that the statistics keep their columns.
    pub(super) foreseen: Provision,
    unsubmitted_work: u64,
    pub(super) headcount: Headcount,
    pub(super) survey: Survey,
    pub(super) passes: Passes,
}

impl Simulation {
    /// The world at tick 0, with that tick's actions applied.
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        scene.check()?;
        Capacity::check(gpu, scene.size(), scene.settings.ants_budget, Provision::of(scene, u64::MAX))?;
        let ground = Ground::new(scene);
        let mut now = Moment::default();
        now.begin_tick(0, scene.settings.world_seed);
        now.set_sky(None, &scene.settings);
        let progress = Progress {
            scripted: scene.actions.len(),
            is_active: scene.settings.sky_enabled || scene.settings.wildlife_enabled,
            ..Default::default()
        };
        let head = Head {
            story: scene.clone(),
            settings: scene.settings.clone(),
            progress,
            now,
            provision: Provision::of(scene, 0),
        };
        let cells = head.grid().encode(&ground.map, scene.settings.world_seed);
        let mut simulation = Self::assemble(gpu, head, &cells, Script::new(&scene.actions))?;

        simulation.fix_horizon();
        let count = scene.settings.ants_start_count;
        let founders = Stroke { count, ..Stroke::new(Element::Ants, Shape::Circle { centre: [0; 2], radius: 0 }) };
        simulation.wake_ants(&ground.starting_places(scene.settings.world_view, count), &founders, ground.home)?;
        simulation.apply_due_actions()?;
        simulation.stage.recorder.submit()?;
        Ok(simulation)
    }

    /// The world of a snapshot, which goes on exactly as the one that it was taken from.
    pub fn restore(gpu: &Gpu, snapshot: &Snapshot) -> Result<Self> {
        let head = snapshot.head.clone();
        Capacity::check(gpu, head.story.size(), head.settings.ants_budget, Provision::of(&head.story, u64::MAX))?;
        let script = Script::after(&head.story.actions, head.progress.tick);
        let mut simulation = Self::assemble(gpu, head, snapshot.cells(), script)?;
        simulation.headcount.add(snapshot.part::<u32>(Part::Totals)[Total::SLOTS as usize]);
        snapshot.upload(&mut simulation.stage);
        simulation.passes.pool.relaunch(&mut simulation.stage);
        simulation.stage.recorder.submit()?;
        Ok(simulation)
    }

    fn assemble(gpu: &Gpu, head: Head, cells: &[StripRow], script: Script) -> Result<Self> {
        let plan = head.plan();
        let Head { story, settings, progress, now, provision } = head;
        let buffers = allocate(gpu, || Buffers::new(gpu, &plan, cells))?;
        let library = shader_library(settings.world_view, provision, story.materials, buffers.splits());
        let mut stage = Stage {
            recorder: Recorder::new(gpu),
            buffers,
            grid: plan.grid,
            provision,
            has_regions: !story.regions.is_empty(),
            has_room_for_crowd: plan.has_room_for_crowd(),
            materials: story.materials,
            library,
        };
        Sand::look_at_every_row(&stage, &now);
        stage.recorder.set(&plan.grid);
        stage.recorder.set(&now);
        send_settings(&mut stage, &settings);
        Ok(Self {
            survey: Survey::new(&mut stage, "survey"),
            passes: Passes::new(&mut stage),
            foreseen: Provision::of(&story, u64::MAX),
            stage,
            story,
            settings,
            script,
            progress,
            now,
            unsubmitted_work: 0,
            headcount: Headcount::default(),
        })
    }

    /// How many ticks it has run.
    pub fn tick(&self) -> u64 {
        self.progress.tick
    }

    /// In cells.
    pub fn size(&self) -> Size {
        self.stage.grid.size()
    }

    /// As they are now, live changes included.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Advances by `ticks`, applying the scene's actions as they come. It returns before the GPU has finished.
    pub fn step(&mut self, ticks: u64) -> Result<()> {
        for _ in 0..ticks {
            self.stage.recorder.finish_compiling();
            self.run_passes();
            self.progress.tick += 1;
            self.progress.strokes_this_tick = 0;
            self.now.begin_tick(self.progress.tick, self.settings.world_seed);
            self.now.wild_ticks =
                if self.settings.wildlife_enabled { self.now.wild_ticks.saturating_add(1) } else { 0 };
            if self.settings.sky_enabled {
                self.now.advance_sky(&self.settings);
            }
            self.stage.recorder.set(&self.now);
            self.apply_due_actions()?;
            if self.stage.has_room_for_crowd && self.progress.tick.is_multiple_of(Headcount::TICKS_BETWEEN) {
                self.headcount.update(&mut self.stage)?;
            }
            self.bound_submission(self.work_per_tick())?;
        }
        self.unsubmitted_work = 0;
        self.stage.recorder.submit()
    }

    /// One tick.
    fn run_passes(&mut self) {
        if self.settings.world_view == View::Side {
            self.move_matter();
        }
        if self.progress.is_active {
            self.move_the_living();
        }
    }

    fn move_matter(&mut self) {
        let Self { stage, now, settings, passes: Passes { sand, water, .. }, .. } = self;
        for _ in 0..settings.sand_fall_speed {
            sand.sweep(stage, now);
        }
        let is_settling = self.progress.tick.is_multiple_of(Sand::TICKS_BETWEEN_SETTLINGS);
        if let Some(water) = water.as_ref().filter(|_| now.tick.is_multiple_of(Water::TICKS_BETWEEN_LEVELLINGS)) {
            water.level(stage, now);
        }
        if is_settling {
            sand.settle(stage, now);
        }
        let Some(water) = water else { return };
        if is_settling {
            water.soak(stage, now);
        }
        if settings.sky_enabled && now.tick.is_multiple_of(Water::TICKS_BETWEEN_WEATHERINGS) {
            water.weather(stage);
        }
    }

    fn move_the_living(&mut self) {
        let is_crowd = self.headcount.is_crowd();
        let Self { stage, now, settings, progress: Progress { tick, has_removed_ants, .. }, passes, .. } = self;
        let has_gravity = settings.world_view == View::Side;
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
        if let Some(sort) = passes.sort.as_ref().filter(|_| is_crowd && tick.is_multiple_of(Sort::TICKS_BETWEEN)) {
            sort.run(stage);
        }
        passes.ants.fade_scent(stage, now, settings);
        passes.ants.step(stage, now, fixed(settings.ants_speed), is_crowd);
        let wildlife = passes.wildlife.as_ref();
        wildlife.inspect(|wildlife| wildlife.roam(stage));
        if tick.is_multiple_of(TICKS_IN_A_BEAT.into()) {
            living.inspect(|living| living.post(stage));
            wildlife.inspect(|wildlife| wildlife.post(stage));
            living.inspect(|living| living.beat(stage));
            wildlife.inspect(|wildlife| wildlife.beat(stage));
            if settings.colony_life || *has_removed_ants || wildlife.is_some() {
                passes.pool.tidy(stage);
            }
        }
    }

    /// Whether a step would first wait for shaders. They are compiled in the background, at the start and when a
    /// command first calls for life, water or the like.
    pub fn is_compiling(&self) -> bool {
        self.stage.recorder.is_compiling()
    }

    /// Blocks until the shaders are compiled and the GPU has done all that it has been given.
    pub fn finish(&mut self) -> Result<()> {
        self.stage.recorder.finish_compiling();
        self.stage.recorder.finish()
    }

    pub(crate) fn most_ants(&self) -> u32 {
        self.progress.most_ants
    }

    pub(crate) fn moment(&self) -> &Moment {
        &self.now
    }

    fn fix_horizon(&mut self) {
        self.survey.run(&mut self.stage, self.progress.tick);
        let Stage { recorder, buffers, .. } = &mut self.stage;
        let skyline = words(SurveyHead::WORDS);
        recorder.encoder().copy_buffer_to_buffer(&buffers.survey, skyline, &buffers.horizon, 0, buffers.horizon.size());
    }

    fn work_per_tick(&self) -> u64 {
        let Settings { sand_fall_speed, ants_speed, .. } = self.settings;
        let rounds = ants_speed.ceil().max(1.0) as u64;
        self.size().cells() * u64::from(sand_fall_speed) + u64::from(self.progress.most_ants) * WORK_PER_ANT * rounds
    }

    pub(super) fn bound_submission(&mut self, work: u64) -> Result<()> {
        self.unsubmitted_work += work;
        if self.unsubmitted_work < WORK_PER_SUBMISSION {
            return self.stage.recorder.make_room();
        }
        self.unsubmitted_work = 0;
        self.stage.recorder.submit()
    }
}

pub(super) fn allocate(gpu: &Gpu, make: impl FnOnce() -> Buffers) -> std::result::Result<Buffers, InputError> {
    let refusal = || format!("{} has too little memory for a world of this size and `ants.budget`", gpu.name());
    gpu.within_memory(make).ok_or_else(|| InputError::new(refusal()))
}

pub(super) fn send_settings(stage: &mut Stage, settings: &Settings) {
    stage.recorder.set_bytes("settings", bytemuck::cast_slice(&settings.words()));
}
