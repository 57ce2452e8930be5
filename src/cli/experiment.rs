//! `formicarium experiment` reruns published experiments on ants, and writes a report.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;

use super::console::{print_line, progress_bar};
use crate::config::InputError;
use crate::error::report;
use crate::experiments::{Condition, EXPERIMENTS, Experiment, Notebook, Trial, markdown_table, write_report};
use crate::files::Output;
use crate::render::{Look, picture};
use crate::{Gpu, Result};

/// These worlds are too small to keep even a software driver busy, so trials run side by side, on a device each.
const WORKERS: usize = 2;
/// About how wide a picture is.
const PICTURE_PIXELS: u32 = 1000;

#[derive(clap::Args)]
pub struct ExperimentArgs {
    /// One experiment; with none, all of them
    name: Option<String>,
    /// Trials of each condition [default: 30 for the two on choice, and 5 for the rest]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    seeds: Option<u32>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 4001)]
    seed: u32,
    /// The folder for readings.csv and report.html. Trials that it already has are not run again
    #[arg(long, value_name = "DIR", default_value = "experiments")]
    out: PathBuf,
}

type Job = (&'static Experiment, &'static Condition, u32);

pub fn run(arguments: &ExperimentArgs, adapter: Option<&str>) -> Result<()> {
    let ExperimentArgs { name, seeds, seed: first_seed, out } = arguments;
    let chosen: Vec<_> = EXPERIMENTS
        .iter()
        .filter(|experiment| name.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(experiment.name)))
        .collect();
    if let (Some(name), []) = (name, &chosen[..]) {
        return Err(
            InputError::unknown("experiment", name, EXPERIMENTS.iter().map(|experiment| experiment.name)).into()
        );
    }
    std::fs::create_dir_all(out).map_err(|error| InputError::new(format!("cannot make {}: {error}", out.display())))?;
    let notebook = Notebook::open(&out.join("readings.csv"))?;
    write_report(&notebook, out)?;

    let mut jobs = Vec::<Job>::new();
    for experiment in chosen {
        for seed in (0..seeds.unwrap_or(experiment.seeds)).map(|trial| first_seed.wrapping_add(trial)) {
            let undone =
                experiment.conditions.iter().filter(|condition| !notebook.has(experiment.name, condition.name, seed));
            jobs.extend(undone.map(|condition| (experiment, condition, seed)));
        }
    }
    let progress = progress_bar(jobs.len() as u64, "trials, {elapsed}: {msg}");
    let gpus = (0..jobs.len().min(WORKERS)).map(|_| Gpu::chosen(adapter)).collect::<Result<Vec<_>>>()?;
    gpus.first().inspect(|gpu| report!("Running on {}", gpu.name()));
    let (jobs, notebook) = (Mutex::new(jobs.into_iter()), Mutex::new(notebook));
    std::thread::scope(|scope| {
        let workers: Vec<_> =
            gpus.into_iter().map(|gpu| scope.spawn(|| work(gpu, &jobs, &notebook, out, &progress))).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a trial does not panic"))
    })?;
    progress.finish_and_clear();
    print_line(markdown_table(&notebook.into_inner().unwrap_or_else(PoisonError::into_inner)))?;
    report!("The report is {}", out.join("report.html").display());
    Ok(())
}

fn work(
    mut gpu: Gpu,
    jobs: &Mutex<impl Iterator<Item = Job>>,
    notebook: &Mutex<Notebook>,
    folder: &Path,
    progress: &ProgressBar,
) -> Result<()> {
    for (experiment, condition, seed) in std::iter::from_fn(|| jobs.lock().ok()?.next()) {
        progress.set_message(experiment.name);
        let mut trial = gpu.retry_on_loss(|gpu| Trial::run(gpu, experiment.name, condition, seed))?;
        let mut notebook = notebook.lock().unwrap_or_else(PoisonError::into_inner);
        let path = folder.join(experiment.name).with_extension("png");
        if condition.name == experiment.conditions[0].name && !path.exists() {
            let zoom = (PICTURE_PIXELS / trial.simulation.size().width).max(1);
            Output::new(&path)?.write_png(&picture(&mut trial.simulation, &Look::default(), zoom)?)?;
        }
        notebook.add(trial.readings)?;
        write_report(&notebook, folder)?;
        progress.inc(1);
        if progress.is_hidden() {
            report!(
                "{} of {}: {}, {}, seed {seed}",
                progress.position(),
                progress.length().unwrap_or(0),
                experiment.name,
                condition.name
            );
        }
    }
    Ok(())
}
