//! `formicarium sweep`: one scene, run for every mix of some settings and for several seeds.

use std::io::Write;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::SceneArgs;
use crate::config::{Command, InputError, Provision, Scene, Setting, Value};
use crate::files::{Output, Start};
use crate::{Error, Gpu, Result, Simulation};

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

/// The last factor changes fastest.
fn mix(base: &Scene, factors: &[Factor], mut index: u64) -> Result<Scene> {
    let mut start = Start::from(base.clone());
    for Factor { setting, values } in factors.iter().rev() {
        start.set(setting, &values[(index % values.len() as u64) as usize])?;
        index /= values.len() as u64;
    }
    start.complete()?;
    let Start::Scene(scene) = start else { unreachable!("it was made from a scene") };
    Ok(*scene)
}

pub fn run(arguments: &SweepArgs) -> Result<()> {
    let Start::Scene(base) = arguments.scene.load(Scene::default)? else {
        return Err(InputError::new("a sweep starts from a scene, since a save has already used its seed").into());
    };
    let parse = |text: &String| Factor::parse(text).map_err(|error| error.at(format_args!("--vary {text}")));
    let factors = arguments.vary.iter().map(parse).collect::<std::result::Result<Vec<_>, _>>()?;
    if let Some((_, twice)) = factors
        .iter()
        .enumerate()
        .find(|(index, factor)| factors[..*index].iter().any(|other| other.setting == factor.setting))
    {
        return Err(InputError::new(format!("`{}` is varied twice", twice.setting.key)).into());
    }
    let (seeds, mixes) = (
        u64::from(arguments.seeds),
        factors.iter().fold(1_u64, |mixes, factor| mixes.saturating_mul(factor.values.len() as u64)),
    );
    if mixes.saturating_mul(seeds) >= MOST_RUNS {
        return Err(InputError::new(format!("a sweep must have fewer than {MOST_RUNS} runs")).into());
    }
    // A mix that cannot be run is refused now. Every row has the columns that any mix needs.
    let changes =
        factors.iter().flat_map(|factor| factor.values.iter().map(|value| Command::Set(factor.setting, value.clone())));
    let mut provision = changes.fold(Provision::of(&base, u64::MAX), |so_far, change| so_far.with(&change));
    for index in 0..mixes {
        provision.has_water |= Provision::of(&mix(&base, &factors, index)?, u64::MAX).has_water;
    }

    let inputs: Vec<_> = arguments.scene.path().into_iter().chain([Path::new(&base.settings.world_map)]).collect();
    let [output] = Output::each([arguments.out.as_deref()], &inputs)?;
    let gpu = Gpu::new()?;
    let columns =
        |simulation: &mut Simulation| simulation.stats().map(|stats| stats.with_columns_for(provision).columns());
    let names = columns(&mut Simulation::new(&gpu, &mix(&base, &factors, 0)?)?)?.into_iter().map(|(name, _)| name);
    let file: Box<dyn Write> =
        if let Some(output) = &output { Box::new(output.create()?) } else { Box::new(std::io::stdout()) };
    let mut table = csv::Writer::from_writer(file);
    let mut write = |row: Vec<String>| {
        table.write_record(row).and_then(|()| Ok(table.flush()?)).map_err(Error::while_doing("cannot write the table"))
    };
    write(
        factors.iter().map(|factor| factor.setting.key.to_owned()).chain(["seed".to_owned()]).chain(names).collect(),
    )?;

    let [part, parts] = arguments.shard.map(u64::from);
    let runs = mixes * seeds * (part - 1) / parts..mixes * seeds * part / parts;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left").expect("a valid template");
    let progress = ProgressBar::new(runs.end - runs.start).with_style(style);
    for run in progress.wrap_iter(runs) {
        let mut scene = mix(&base, &factors, run / seeds)?;
        scene.settings.world_seed = scene.settings.world_seed.wrapping_add((run % seeds) as u32);
        let varied = factors.iter().map(|factor| match scene.settings.get(factor.setting) {
            Value::Text(text) => crate::files::as_text(&text),
            other => other.to_string(),
        });
        let labels: Vec<_> = varied.chain([scene.settings.world_seed.to_string()]).collect();
        let mut simulation = Simulation::new(&gpu, &scene)?;
        let samples = arguments.every.into_iter().flat_map(|every| (0..arguments.ticks).step_by(every as usize));
        for tick in samples.chain([arguments.ticks]) {
            simulation.step(tick - simulation.tick())?;
            let figures = columns(&mut simulation)?.into_iter().map(|(_, value)| value.to_string());
            progress.suspend(|| write(labels.iter().cloned().chain(figures).collect()))?;
        }
    }
    progress.finish_and_clear();
    Ok(())
}
