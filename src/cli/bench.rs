//! `formicarium bench`: whole ticks of ordinary scenes, and the handling of large worlds, timed.

use std::time::Instant;

use indicatif::{ProgressFinish, ProgressIterator};

use super::print_line;
use crate::config::{Action, BUILTIN_SCENES, Command, Element, InputError, Scene, Shape, Stroke};
use crate::files::{Output, read_save, write_save};
use crate::{Error, Gpu, Result, Simulation};

const TICKS: u64 = 200;

#[derive(clap::Args)]
pub struct BenchArgs {
    /// Run only the rows whose names contain this
    #[arg(default_value = "")]
    filter: String,
    /// How many times to run each row; the median is shown
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=99))]
    repeats: u32,
    /// Print a JSON object for each row
    #[arg(long)]
    json: bool,
}

/// What is timed.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    Ticks,
    /// From the running world to a file that is safely on the disk, and back again.
    Save,
    Load,
}

struct Case {
    name: String,
    scene: Scene,
    /// Ticks run before the clock starts.
    warm_up: u64,
    job: Job,
}

fn cases() -> Result<Vec<Case>> {
    let case = |name: String, warm_up, toml: String| {
        Ok(Case { scene: Scene::parse(&name, &toml)?, name, warm_up, job: Job::Ticks })
    };
    let sand = |name: &str, side: u32, top: u32, rows: u32, fill: f64| {
        let toml = format!(
            "world = {{ width = {side}, height = {side}, terrain = 'empty' }}\nants.start_count = 0\n\
             action = [{{ paint = 'sand', rect = [0, {top}, {side}, {rows}], fill = {fill} }}]"
        );
        case(format!("{name} {side}"), 0, toml)
    };
    let colony = |name: &str, [width, height]: [u32; 2], ants: u32, budget: u32| {
        let toml = format!(
            "world = {{ width = {width}, height = {height} }}\nants = {{ start_count = {ants}, budget = {budget} }}"
        );
        case(name.into(), 300, toml)
    };
    let floor = |side: u32, ants: u32| {
        let toml = format!(
            "world = {{ width = {side}, height = {side}, view = 'top' }}\nants = {{ start_count = 0, budget = {ants} }}\n\
             action = [{{ paint = 'ants', rect = [0, 0, {side}, {side}], count = {ants} }}]"
        );
        case(format!("top view {ants}"), 300, toml)
    };
    let alive = |case: Result<Case>| {
        let Case { name, mut scene, warm_up, job } = case?;
        scene.settings.colony_life = true;
        let queen =
            Stroke::new(Element::Queen, Shape::Circle { centre: [scene.size().width as i32 / 2, 300], radius: 2 });
        scene.actions.insert(0, Action { tick: 0, until: 0, command: Command::Paint(queen) });
        scene.settings.ants_budget += 64;
        Ok(Case { name: name + " life", scene, warm_up, job })
    };
    let filed = |name: &str, job| floor(2048, 65_536).map(|case| Case { name: name.into(), job, ..case });
    let side_view = || colony("side view 65536", [2048, 1024], 65_536, 65_536);
    [
        sand("avalanche", 1024, 0, 512, 0.5),
        sand("avalanche", 2048, 0, 1024, 0.5),
        sand("settled", 2048, 820, 1228, 1.0),
        colony("budget 512", [1024, 576], 100, 512),
        colony("budget 1000000", [1024, 576], 100, 1_000_000),
        colony("small colony 4096", [4096, 4096], 100, 512),
        side_view(),
        alive(side_view()),
        floor(1024, 4096),
        floor(1024, 65_536),
        alive(floor(1024, 65_536)),
        Ok(Case { name: "meadow".into(), scene: BUILTIN_SCENES[0].scene(), warm_up: 300, job: Job::Ticks }),
        filed("save 2048", Job::Save),
        filed("load 2048", Job::Load),
    ]
    .into_iter()
    .collect()
}

fn seconds_for<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work().map(|_| start.elapsed().as_secs_f64())
}

/// Seconds for a tick or for the job, and the ants that were alive.
fn time(gpu: &Gpu, case: &Case) -> Result<(f64, u64)> {
    let mut simulation = Simulation::new(gpu, &case.scene)?;
    simulation.step(case.warm_up)?;
    let ants = simulation.stats()?.ants;
    if case.job == Job::Ticks {
        return Ok((seconds_for(|| simulation.step(TICKS).and_then(|()| simulation.finish()))? / TICKS as f64, ants));
    }
    let folder = tempfile::tempdir().map_err(Error::while_doing("cannot make a temporary folder"))?;
    let path = folder.path().join("bench.farm");
    let saving = seconds_for(|| write_save(&simulation.snapshot()?, &Output::new(&path)?))?;
    let load = || seconds_for(|| Simulation::restore(gpu, &read_save(&path)?)?.finish());
    Ok((if case.job == Job::Save { saving } else { load()? }, ants))
}

pub fn run(arguments: &BenchArgs) -> Result<()> {
    let all = cases()?;
    let chosen: Vec<_> = all.iter().filter(|case| case.name.contains(&arguments.filter)).collect();
    if chosen.is_empty() {
        return Err(InputError::unknown("row", &arguments.filter, all.iter().map(|case| case.name.as_str())).into());
    }
    let gpu = Gpu::new()?;
    if !arguments.json {
        print_line(format!("{}: the median of {} runs of {TICKS} ticks\n", gpu.name(), arguments.repeats))?;
        print_line(format!(
            "{:<22}{:>13}{:>9}{:>10}{:>12}{:>16}",
            "scene", "world", "ants", "ms/tick", "G cells/s", "M ant-steps/s"
        ))?;
    }
    // The rows take turns, so that a slow spell of the machine does not fall on one of them.
    let mut timings = vec![Vec::new(); chosen.len()];
    let turns = 0..chosen.len() * arguments.repeats as usize;
    for row in turns.map(|turn| turn % chosen.len()).progress().with_finish(ProgressFinish::AndClear) {
        timings[row].push(time(&gpu, chosen[row])?);
    }
    for (case, mut runs) in chosen.into_iter().zip(timings) {
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (seconds, ants) = runs[runs.len() / 2];
        let size = case.scene.size();
        let (ms, cell_rate, ant_rate) = (1e3 * seconds, size.cells() as f64 / seconds, ants as f64 / seconds);
        let (name, world) = (&case.name, format!("{} x {}", size.width, size.height));
        if case.job != Job::Ticks && arguments.json {
            print_line(serde_json::json!({
                "scene": name, "width": size.width, "height": size.height, "ants": ants, "adapter": gpu.name(), "ms": ms,
            }))?;
        } else if case.job != Job::Ticks {
            print_line(format!("{name:<22}{world:>13}{ants:>9}{ms:>10.0} ms in all"))?;
        } else if arguments.json {
            print_line(serde_json::json!({
                "scene": case.name, "width": size.width, "height": size.height, "ants": ants, "adapter": gpu.name(),
                "ms_per_tick": ms, "cells_per_second": cell_rate, "ant_steps_per_second": ant_rate,
            }))?;
        } else {
            print_line(format!(
                "{name:<22}{world:>13}{ants:>9}{ms:>10.3}{:>12.2}{:>16.2}",
                cell_rate / 1e9,
                ant_rate / 1e6
            ))?;
        }
    }
    Ok(())
}
