//! `formicarium bench` times whole ticks of ordinary scenes, and operations such as saving on large worlds.

mod operations;
mod ticks;
mod timing;
mod worlds;

use super::console::{print_line, spinner};
use crate::config::{InputError, Size};
use crate::sim::{Capacity, Snapshot};
use crate::{Error, Gpu, Result, Simulation};
use operations::{OPERATIONS, Operation};
use ticks::Figures;
use worlds::World;

#[derive(clap::Args)]
pub struct BenchArgs {
    /// Run only the rows whose names contain this, or the one that has this name
    #[arg(default_value = "")]
    filter: String,
    /// How many times to run each row; the median is shown
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=99))]
    repeats: u32,
    /// Print a JSON object for each row
    #[arg(long)]
    json: bool,
}

struct Row<'a> {
    name: String,
    world: &'a World,
    /// If there is none, the row times ticks.
    operation: Option<Operation>,
    warmed_up: Option<Snapshot>,
    seconds: Vec<f64>,
}

impl<'a> Row<'a> {
    fn new(name: String, world: &'a World, operation: Option<Operation>) -> Self {
        Self { name, world, operation, warmed_up: None, seconds: Vec::new() }
    }

    /// Makes the same world at each call.
    fn begin(&mut self, gpu: &Gpu) -> Result<Simulation> {
        let snapshot = match &mut self.warmed_up {
            Some(snapshot) => snapshot,
            none => {
                let mut simulation = Simulation::new(gpu, &self.world.scene)?;
                simulation.step(self.world.warm_up)?;
                none.insert(simulation.snapshot()?)
            }
        };
        let mut simulation = Simulation::restore(gpu, snapshot)?;
        // What is done only once, such as the first survey, is not to be timed.
        simulation.step(self.world.warm_up.min(32)).and_then(|()| simulation.finish())?;
        Ok(simulation)
    }

    fn time(&mut self, gpu: &Gpu) -> Result<()> {
        let mut simulation = self.begin(gpu)?;
        let folder = tempfile::tempdir().map_err(Error::while_doing("cannot make a temporary folder"))?;
        self.seconds.push(match self.operation {
            Some(operation) => operation(gpu, &mut simulation, folder.path())?,
            None => ticks::seconds_for_each(&mut simulation)?,
        });
        Ok(())
    }

    /// Returns the figures as a line of the table, and as JSON.
    fn figures(&mut self, gpu: &Gpu) -> Result<(String, serde_json::Value)> {
        self.seconds.sort_by(f64::total_cmp);
        let (seconds, mut simulation) = (self.seconds[self.seconds.len() / 2], self.begin(gpu)?);
        let (Size { width, height }, ants) = (simulation.size(), simulation.stats()?.ants);
        let (text, mut json) = match self.operation {
            Some(_) => (format!("{:>9.1} ms in all", 1e3 * seconds), serde_json::json!({ "ms": 1e3 * seconds })),
            None => Figures::new(&mut simulation, seconds)
                .map(|figures| (figures.to_string(), serde_json::json!(figures)))?,
        };
        (json["scene"], json["adapter"]) = (self.name.clone().into(), gpu.name().into());
        (json["width"], json["height"], json["ants"]) = (width.into(), height.into(), ants.into());
        Ok((format!("{:<22}{:>12}{ants:>9}{text}", self.name, format!("{width} x {height}")), json))
    }
}

pub fn run(BenchArgs { filter, repeats, json }: &BenchArgs, adapter: Option<&str>) -> Result<()> {
    let (for_ticks, for_operations) = (worlds::for_ticks()?, worlds::for_operations()?);
    let mut rows: Vec<_> = for_ticks.iter().map(|world| Row::new(world.name.clone(), world, None)).collect();
    for (name, operation) in OPERATIONS {
        rows.extend(
            for_operations.iter().map(|world| Row::new(format!("{name} {}", world.name), world, Some(operation))),
        );
    }
    if !rows.iter().any(|row| row.name.contains(filter)) {
        return Err(InputError::unknown("row", filter, rows.iter().map(|row| row.name.as_str())).into());
    }
    // A row's whole name means that row alone.
    let is_exact = rows.iter().any(|row| row.name == *filter);
    rows.retain(|row| if is_exact { row.name == *filter } else { row.name.contains(filter) });

    let gpu = Gpu::chosen(adapter)?;
    let most_cells = Capacity::of(&gpu.device.limits()).cells;
    rows.retain(|Row { world, .. }| {
        is_exact || !(world.is_huge && gpu.is_software() || world.scene.size().cells() > most_cells)
    });
    let bandwidth = timing::copy_bandwidth(&gpu)?;
    if !json {
        print_line(format!(
            "{}, which copies {:.1} GB/s: each row is the median of {repeats}\n",
            gpu.name(),
            bandwidth / 1e9
        ))?;
        print_line(format!("{:<22}{:>12}{:>9}{}", "scene", "world", "ants", Figures::HEADING))?;
    }
    // The rows take turns, so that a slow spell of the machine does not fall on one of them.
    let count = rows.len();
    let turns = count * *repeats as usize;
    for turn in 0..turns {
        let _waiting = spinner(format!("{} of {turns}: {}", turn + 1, rows[turn % count].name));
        rows[turn % count].time(&gpu)?;
    }
    for row in &mut rows {
        let waiting = spinner("Timing the passes");
        let (line, mut object) = row.figures(&gpu)?;
        drop(waiting);
        object["copy_bytes_per_second"] = bandwidth.into();
        print_line(if *json { object.to_string() } else { line })?;
    }
    Ok(())
}
