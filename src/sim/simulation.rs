//! A running world: how one is made, and which passes run in each tick.

use super::codegen::{shader_library, terrain_constants};
use super::layout::buffers::{Buffers, words};
use super::layout::capacity::Capacity;
use super::layout::counters::{SurveyHead, Total};
use super::layout::grid::StripRow;
use super::layout::part::Part;
use super::layout::uniforms::{SLOW_TICK_PERIOD, TickUniforms};
use super::passes::Passes;
use super::passes::colony::Inventory;
use super::passes::context::PassContext;
use super::passes::liquid::Liquid;
use super::passes::population::Population;
use super::passes::sort::Sort;
use super::passes::survey::Survey;
use super::passes::terrain::Terrain;
use super::script::Script;
use super::snapshot::Snapshot;
use super::snapshot::head::{Head, Progress};
use super::worldgen::Ground;
use crate::Result;
use crate::config::{Element, InputError, Provision, Scene, Settings, Shape, Size, Stroke, View, fixed};
use crate::gpu::{Gpu, Recorder};

/// A submission ends after about this many cells' worth of work, so that no driver takes it for a hang.
const WORK_PER_SUBMISSION: u64 = 1 << 26;
/// An ant's tick costs about as much as this many moving cells'.
const WORK_PER_ANT: u64 = 128;

/// A world on the GPU. The same scene and commands give the same bits on any adapter, however ticks are batched.
pub struct Simulation {
    pub(crate) context: PassContext,
    /// The command log: the scene, with every command that has been applied added to its actions.
    pub(super) story: Scene,
    pub(super) settings: Settings,
    pub(super) script: Script,
    pub(super) progress: Progress,
    pub(super) now: TickUniforms,
    /// Every feature that the scene or a command calls for, now or later, so that the statistics keep their columns.
    pub(super) foreseen: Provision,
    unsubmitted_work: u64,
    pub(super) population: Population,
    pub(super) survey: Survey,
    pub(super) passes: Passes,
}

impl Simulation {
    pub(crate) async fn new_async(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        scene.check()?;
        Capacity::check(gpu, scene.size(), scene.settings.ants_budget, Provision::of(scene, u64::MAX))?;
        let ground = Ground::new(scene);
        let mut now = TickUniforms::default();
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
        let mut simulation = Self::assemble(gpu, head, &cells, Script::new(&scene.actions)).await?;

        simulation.fix_horizon();
        let count = scene.settings.ants_start_count;
        let founders = Stroke { count, ..Stroke::new(Element::Ants, Shape::Circle { centre: [0; 2], radius: 0 }) };
        simulation.spawn_ants(&ground.starting_places(scene.settings.world_view, count), &founders, ground.home)?;
        simulation.apply_due_actions().await?;
        simulation.context.recorder.submit()?;
        Ok(simulation)
    }

    pub(crate) async fn restore_async(gpu: &Gpu, snapshot: &Snapshot) -> Result<Self> {
        let head = snapshot.head.clone();
        Capacity::check(gpu, head.story.size(), head.settings.ants_budget, Provision::of(&head.story, u64::MAX))?;
        let script = Script::after(&head.story.actions, head.progress.tick);
        let mut simulation = Self::assemble(gpu, head, snapshot.cells(), script).await?;
        simulation.population.add(snapshot.part::<u32>(Part::Totals)[Total::SLOTS as usize]);
        snapshot.upload(&mut simulation.context);
        simulation.passes.compact.relaunch(&mut simulation.context);
        simulation.context.recorder.submit()?;
        Ok(simulation)
    }

    async fn assemble(gpu: &Gpu, head: Head, cells: &[StripRow], script: Script) -> Result<Self> {
        let plan = head.plan();
        let Head { story, settings, progress, now, provision } = head;
        let buffers = allocate(gpu, || Buffers::new(gpu, &plan, cells)).await?;
        let library = shader_library(settings.world_view, provision, story.materials, buffers.splits());
        let mut context = PassContext {
            recorder: Recorder::new(gpu),
            buffers,
            grid: plan.grid,
            provision,
            has_regions: !story.regions.is_empty(),
            allows_large_population: plan.allows_large_population(),
            materials: story.materials,
            library,
            terrain_constants: terrain_constants(provision, story.materials),
        };
        Terrain::rescan_awake_flags(&context, &now);
        context.recorder.set(&plan.grid);
        context.recorder.set(&now);
        send_settings(&mut context, &settings);
        Ok(Self {
            survey: Survey::new(&mut context, "survey"),
            passes: Passes::new(&mut context),
            foreseen: Provision::of(&story, u64::MAX),
            context,
            story,
            settings,
            script,
            progress,
            now,
            unsubmitted_work: 0,
            population: Population::default(),
        })
    }

    /// How many ticks it has run.
    pub fn tick(&self) -> u64 {
        self.progress.tick
    }

    /// The world's size in cells.
    pub fn size(&self) -> Size {
        self.context.grid.size()
    }

    /// The settings as they are now, live changes included.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// It waits only while the GPU is far behind, or for a shader that is still being compiled.
    pub(crate) async fn step_async(&mut self, ticks: u64) -> Result<()> {
        for _ in 0..ticks {
            self.context.recorder.finish_compiling();
            self.run_passes();
            self.progress.tick += 1;
            self.progress.strokes_this_tick = 0;
            self.now.begin_tick(self.progress.tick, self.settings.world_seed);
            self.now.wild_ticks =
                if self.settings.wildlife_enabled { self.now.wild_ticks.saturating_add(1) } else { 0 };
            if self.settings.sky_enabled {
                self.now.advance_sky(&self.settings);
            }
            self.context.recorder.set(&self.now);
            self.apply_due_actions().await?;
            if self.context.allows_large_population && self.progress.tick.is_multiple_of(Population::TICKS_BETWEEN) {
                self.population.update(&mut self.context)?;
            }
            self.submit_if_large(self.work_per_tick())?;
            self.context.recorder.throttle().await?;
        }
        self.unsubmitted_work = 0;
        self.context.recorder.submit()?;
        self.context.recorder.throttle().await
    }

    /// Records the passes of one tick.
    fn run_passes(&mut self) {
        if self.settings.world_view == View::Side {
            self.run_terrain_passes();
        }
        if self.progress.is_active {
            self.run_ant_and_wildlife_passes();
        }
    }

    fn run_terrain_passes(&mut self) {
        let Self { context, now, settings, passes: Passes { terrain, liquid, .. }, .. } = self;
        for _ in 0..settings.sand_fall_speed {
            terrain.sand(context, now);
        }
        let is_settling = self.progress.tick.is_multiple_of(Terrain::TICKS_BETWEEN_SETTLINGS);
        if let Some(liquid) = liquid.as_ref().filter(|_| now.tick.is_multiple_of(Liquid::TICKS_BETWEEN_LEVELLINGS)) {
            liquid.level(context, now);
        }
        if is_settling {
            terrain.settle(context, now);
        }
        let Some(liquid) = liquid else { return };
        if is_settling {
            liquid.soak(context, now);
        }
        if settings.sky_enabled && now.tick.is_multiple_of(Liquid::TICKS_BETWEEN_WEATHERINGS) {
            liquid.weather(context);
        }
    }

    fn run_ant_and_wildlife_passes(&mut self) {
        let is_large = self.population.is_large();
        let Self { context, now, settings, progress: Progress { tick, has_removed_ants, .. }, passes, .. } = self;
        let has_gravity = settings.world_view == View::Side;
        if has_gravity && tick.is_multiple_of(Survey::TICKS_BETWEEN) {
            self.survey.run(context, *tick);
        }
        let colony = passes.colony.as_ref().filter(|_| settings.colony_life);
        if tick.is_multiple_of(Inventory::TICKS_BETWEEN) {
            passes.inventory.run(context);
            if let Some(colony) = colony.filter(|_| has_gravity) {
                colony.repair(context);
            }
        }
        if let Some(sort) = passes.sort.as_ref().filter(|_| is_large && tick.is_multiple_of(Sort::TICKS_BETWEEN)) {
            sort.run(context);
        }
        passes.ants.fade_scent(context, now, settings);
        passes.ants.step(context, now, fixed(settings.ants_speed), is_large);
        let wildlife = passes.wildlife.as_ref();
        wildlife.inspect(|wildlife| wildlife.roam(context));
        if tick.is_multiple_of(SLOW_TICK_PERIOD.into()) {
            colony.inspect(|colony| colony.publish(context));
            wildlife.inspect(|wildlife| wildlife.publish(context));
            colony.inspect(|colony| colony.plan_and_apply(context));
            wildlife.inspect(|wildlife| wildlife.plan_and_apply(context));
            if settings.colony_life || *has_removed_ants || wildlife.is_some() {
                passes.compact.run(context);
            }
        }
    }

    /// Whether a step would first wait for shaders. They are compiled in the background, at the start and when a
    /// command first calls for life, water or the like.
    pub fn is_compiling(&self) -> bool {
        self.context.recorder.is_compiling()
    }

    pub(super) async fn finish_async(&mut self) -> Result<()> {
        self.context.recorder.finish_compiling();
        self.context.recorder.finish().await
    }

    pub(crate) fn gpu(&self) -> &Gpu {
        self.context.recorder.gpu()
    }

    pub(crate) fn most_ants(&self) -> u32 {
        self.progress.most_ants
    }

    pub(crate) fn tick_uniforms(&self) -> &TickUniforms {
        &self.now
    }

    fn fix_horizon(&mut self) {
        self.survey.run(&mut self.context, self.progress.tick);
        let PassContext { recorder, buffers, .. } = &mut self.context;
        let skyline = words(SurveyHead::WORDS);
        recorder.encoder().copy_buffer_to_buffer(&buffers.survey, skyline, &buffers.horizon, 0, buffers.horizon.size());
    }

    fn work_per_tick(&self) -> u64 {
        let Settings { sand_fall_speed, ants_speed, .. } = self.settings;
        let rounds = ants_speed.ceil().max(1.0) as u64;
        self.size().cells() * u64::from(sand_fall_speed) + u64::from(self.progress.most_ants) * WORK_PER_ANT * rounds
    }

    pub(super) fn submit_if_large(&mut self, work: u64) -> Result<()> {
        self.unsubmitted_work += work;
        if self.unsubmitted_work < WORK_PER_SUBMISSION {
            return self.context.recorder.make_room();
        }
        self.unsubmitted_work = 0;
        self.context.recorder.submit()
    }
}

pub(super) async fn allocate(gpu: &Gpu, make: impl FnOnce() -> Buffers) -> std::result::Result<Buffers, InputError> {
    let refusal = || format!("{} has too little memory for a world of this size and `ants.budget`", gpu.name());
    gpu.within_memory(make).await.ok_or_else(|| InputError::new(refusal()))
}

pub(super) fn send_settings(context: &mut PassContext, settings: &Settings) {
    context.recorder.set_bytes("settings", bytemuck::cast_slice(&settings.words()));
}
