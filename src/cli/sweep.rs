//! `formicarium sweep` runs one scene for every mix of some settings and for several seeds, and writes one table.

use std::path::{Path, PathBuf};

use super::console::{progress_bar, spinner};
use super::scene_args::SceneArgs;
use crate::config::{Command, InputError, Provision, Scene, Setting, Value};
use crate::error::report;
use crate::files::{Output, Start, Table};
use crate::platform::task::block_on;
use crate::{Gpu, Result, Simulation};

const MOST_RUNS: u64 = 1 << 32;

#[derive(clap::Args)]
pub struct SweepArgs {
    #[command(flatten)]
    scene: SceneArgs,
    /// A setting and the values to try. Give it again for every mix of several
    #[arg(long, value_name = "KEY=A,B,C")]
    vary: Vec<String>,
    /// Runs of each mix, counting up from the scene's seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// How many ticks each run lasts
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: u64,
    /// Also write a row at the start, and after every so many ticks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    every: Option<u64>,
    /// Do only the Ith of N equal parts, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    shard: [u32; 2],
    /// Where to write the table, instead of stdout
    #[arg(long, value_name = "F.csv")]
    out: Option<PathBuf>,
}

fn shard(text: &str) -> std::result::Result<[u32; 2], &'static str> {
    let numbers =
        text.split_once('/').and_then(|(part, parts)| Some([part.trim().parse().ok()?, parts.trim().parse().ok()?]));
    numbers.filter(|&[part, parts]| (1..=parts).contains(&part)).ok_or("expected I/N with I from 1 to N, such as 2/8")
}

struct Factor {
    setting: &'static Setting,
    values: Vec<Value>,
}

impl Factor {
    fn parse(text: &str) -> std::result::Result<Self, InputError> {
        let (key, values) =
            text.split_once('=').ok_or_else(|| InputError::new("expected KEY=A,B,C, such as ants.speed=0.5,1,2"))?;
        let setting = Setting::named(key.trim())?;
        if setting.key == "world.seed" {
            return Err(InputError::new("for seeds, use --seed and --seeds"));
        }
        let values = values.split(',').map(|value| setting.domain.check(setting.key, &Value::from_argument(value)));
        Ok(Self { setting, values: values.collect::<std::result::Result<_, _>>()? })
    }
}

/// Every run of a sweep, in order: seeds change fastest, and then the last factor.
struct Runs {
    base: Scene,
    factors: Vec<Factor>,
    seeds: u64,
    count: u64,
}

impl Runs {
    fn new(arguments: &SweepArgs) -> Result<Self> {
        let Start::Scene(base) = arguments.scene.load(Scene::default)? else {
            return Err(InputError::new("a sweep starts from a scene, since a save has already used its seed").into());
        };
        let mut factors = Vec::<Factor>::new();
        for text in &arguments.vary {
            let factor = Factor::parse(text).map_err(|error| error.at(format_args!("--vary {text}")))?;
            if factors.iter().any(|other| other.setting == factor.setting) {
                return Err(InputError::new(format!("`{}` is varied twice", factor.setting.key)).into());
            }
            factors.push(factor);
        }
        let seeds = u64::from(arguments.seeds);
        let count = factors.iter().fold(seeds, |count, factor| count.saturating_mul(factor.values.len() as u64));
        if count >= MOST_RUNS {
            return Err(InputError::new(format!("a sweep must have fewer than {MOST_RUNS} runs")).into());
        }
        Ok(Self { base: *base, factors, seeds, count })
    }

    fn scene(&self, run: u64) -> Result<Scene> {
        let (mut start, mut mix) = (Start::from(self.base.clone()), run / self.seeds);
        for Factor { setting, values } in self.factors.iter().rev() {
            start.set(setting, &values[(mix % values.len() as u64) as usize])?;
            mix /= values.len() as u64;
        }
        start.complete()?;
        let Start::Scene(mut scene) = start else { unreachable!("it was made from a scene") };
        scene.settings.world_seed = scene.settings.world_seed.wrapping_add((run % self.seeds) as u32);
        Ok(*scene)
    }

    /// The features that any run needs, so that every row has the same columns. One that cannot be run is refused now.
    fn provision(&self) -> Result<Provision> {
        let changes = |factor: &Factor| {
            Vec::from_iter(factor.values.iter().map(|value| Command::Set(factor.setting, value.clone())))
        };
        let changes = self.factors.iter().flat_map(changes);
        let mut provision = changes.fold(Provision::of(&self.base, u64::MAX), |so_far, change| so_far.with(&change));
        for run in (0..self.count).step_by(self.seeds as usize) {
            provision.has_water |= Provision::of(&self.scene(run)?, u64::MAX).has_water;
        }
        Ok(provision)
    }

    /// The columns that say which run a row is from.
    fn labels(&self, Scene { settings, .. }: &Scene) -> Vec<(String, String)> {
        let label = |Factor { setting, .. }: &Factor| match settings.get(setting) {
            Value::Text(text) => (setting.key.to_owned(), crate::files::as_text(&text)),
            other => (setting.key.to_owned(), other.to_string()),
        };
        self.factors.iter().map(label).chain([("seed".to_owned(), settings.world_seed.to_string())]).collect()
    }
}

pub fn run(arguments: &SweepArgs, adapter: Option<&str>) -> Result<()> {
    let waiting = spinner("Getting ready");
    let runs = Runs::new(arguments)?;
    let provision = runs.provision()?;
    let inputs: Vec<_> = arguments.scene.path().into_iter().chain([Path::new(&runs.base.settings.world_map)]).collect();
    let [output] = block_on(Output::each([arguments.out.as_deref()], &inputs))?;
    let mut gpu = Gpu::chosen(adapter)?;
    let columns = |scene: &Scene, simulation: &mut Simulation| -> Result<(Vec<String>, Vec<String>)> {
        let figures = simulation.stats()?.with_columns_for(provision).columns().into_iter();
        Ok(runs.labels(scene).into_iter().chain(figures.map(|(name, value)| (name, value.to_string()))).unzip())
    };
    let mut table = Table::new(output.unwrap_or_else(Output::stdout));
    drop(waiting);
    report!("Running on {}", gpu.name());

    let [part, parts] = arguments.shard.map(u64::from);
    let shard = runs.count * (part - 1) / parts..runs.count * part / parts;
    if shard.is_empty() {
        let first = runs.scene(0)?;
        let (names, _) = gpu.retry_on_loss(|gpu| columns(&first, &mut Simulation::new(gpu, &first)?))?;
        return table.append(names, None::<()>);
    }
    let progress = progress_bar(shard.end - shard.start, "runs, {eta} left");
    progress.tick();
    for run in progress.wrap_iter(shard) {
        let scene = runs.scene(run)?;
        let samples = arguments.every.into_iter().flat_map(|every| (0..arguments.ticks).step_by(every as usize));
        let mut unwritten = samples.chain([arguments.ticks]).peekable();
        gpu.retry_on_loss(|gpu| {
            let mut simulation = Simulation::new(gpu, &scene)?;
            while let Some(tick) = unwritten.peek().filter(|_| !table.is_unread()) {
                simulation.step(tick - simulation.tick())?;
                let (names, values) = columns(&scene, &mut simulation)?;
                progress.suspend(|| table.append(names, [values]))?;
                unwritten.next();
            }
            Ok(())
        })?;
        if table.is_unread() {
            break;
        }
    }
    Ok(())
}
