//! `formicarium run`: a scene with no window.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{SceneArgs, print_line, spinner};
use crate::Result;
use crate::config::{InputError, Scene};
use crate::files::{AntsTable, Film, Output, Start, StatsTable, has_extension, map_image, write_save};
use crate::gpu::{Gpu, Pending};
use crate::render::{Camera, Look, Photographer, picture};
use crate::sim::{Simulation, Stats};

const LARGEST_PICTURE_PIXELS: u64 = 1 << 28;
/// The progress bar moves about this often.
const BATCH_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    scene: SceneArgs,
    /// How many ticks to run; 60 are a second at normal speed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: u64,
    /// Ticks between samples for --stats, --ants and --record
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..))]
    every: u64,
    /// Write the statistics of each sample
    #[arg(long, value_name = "F.csv")]
    stats: Option<PathBuf>,
    /// Write a row for each ant in each sample
    #[arg(long, value_name = "F.csv")]
    ants: Option<PathBuf>,
    /// Write the final materials, a pixel for each cell
    #[arg(long, value_name = "F.png", value_parser = png_path)]
    map: Option<PathBuf>,
    /// Write the final world as the window draws it
    #[arg(long, value_name = "F.png", value_parser = png_path)]
    picture: Option<PathBuf>,
    /// Write a picture of each sample, as a GIF or as numbered PNGs in a folder
    #[arg(long, value_name = "F.gif|DIR")]
    record: Option<PathBuf>,
    /// Write the final world, to be opened or run on later
    #[arg(long, value_name = "F.farm", value_parser = farm_path)]
    save: Option<PathBuf>,
    /// Pixels to a cell in --picture and --record
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=64))]
    zoom: u32,
}

fn png_path(text: &str) -> std::result::Result<PathBuf, &'static str> {
    let is_other = image::ImageFormat::from_path(text).is_ok_and(|format| format != image::ImageFormat::Png);
    if is_other { Err("pictures and maps are written as PNG, so name it .png") } else { Ok(text.into()) }
}

fn farm_path(text: &str) -> std::result::Result<PathBuf, &'static str> {
    let is_farm = has_extension(Path::new(text), "farm");
    if is_farm { Ok(text.into()) } else { Err("a save is known by its name, so end that with .farm") }
}

pub fn run(arguments: &RunArgs) -> Result<()> {
    let waiting = spinner("Getting ready");
    let start = arguments.scene.load(Scene::default)?;
    if start.size().cells() * u64::from(arguments.zoom).pow(2) > LARGEST_PICTURE_PIXELS {
        return Err(
            InputError::new(format!("--zoom: a picture may have at most {LARGEST_PICTURE_PIXELS} pixels")).into()
        );
    }
    let RunArgs { stats, ants, map, picture: picture_path, save, record, .. } = arguments;
    // A save may be run on and written over, since it is replaced whole.
    let is_saved_over =
        |input: &&Path| save.as_ref().is_some_and(|save| save.canonicalize().ok() == input.canonicalize().ok());
    let inputs: Vec<_> = match &start {
        Start::Scene(scene) => {
            arguments.scene.path().into_iter().chain([Path::new(&scene.settings.world_map)]).collect()
        }
        Start::Save(..) => arguments.scene.path().filter(|input| !is_saved_over(input)).into_iter().collect(),
    };
    let gif = record.as_deref().filter(|path| path.extension().is_some() && !path.is_dir());
    let [stats, ants, map, picture_output, save] = [stats, ants, map, picture_path, save].map(Option::as_deref);
    let [stats, ants, map, picture_output, save, _] =
        Output::each([stats, ants, map, picture_output, save, gif], &inputs)?;
    let film = record.as_deref().map(Film::new).transpose()?;
    let gpu = Gpu::new()?;
    let mut simulation = start.begin(&gpu)?;
    let photographer =
        film.as_ref().map(|_| Photographer::of_worlds(&gpu, start.size(), arguments.zoom)).transpose()?;
    drop(start);
    let first_stats = simulation.stats()?;
    let mut sampler = Sampler {
        stats: stats.map(|output| StatsTable::new(output, &first_stats)).transpose()?,
        ants: ants.map(AntsTable::new).transpose()?,
        film: film.zip(photographer),
        camera: Camera::whole(arguments.zoom),
        pending: VecDeque::new(),
    };

    sampler.sample(&mut simulation)?;
    simulation.finish()?;
    drop(waiting);

    let elapsed = advance(&mut simulation, &mut sampler, arguments)?.as_secs_f64();

    let waiting = spinner("Writing");
    save.map_or(Ok(()), |output| write_save(&simulation.snapshot()?, &output))?;
    sampler.film.map_or(Ok(()), |(film, _)| film.finish())?;
    if let Some(output) = map {
        output.write_png(&map_image(&simulation.request_map()?.wait()?, simulation.story().materials))?;
    }
    if let Some(output) = picture_output {
        output.write_png(&picture(&mut simulation, &Look::default(), arguments.zoom)?)?;
    }
    let columns = simulation.stats()?.columns().into_iter().map(|(name, value)| (name, value.into()));
    let hash = simulation.state_hash()?;
    drop(waiting);
    print_line(serde_json::Value::Object(columns.chain([("state_hash".into(), hash.into())]).collect()))?;
    let per_tick = if arguments.ticks == 0 { 0.0 } else { 1000.0 * elapsed / arguments.ticks as f64 };
    let decimals = if per_tick > 0.0 && per_tick < 0.1 { 4 } else { 2 };
    eprintln!("{} ticks in {elapsed:.2} s ({per_tick:.decimals$} ms/tick) on {}", arguments.ticks, gpu.name());
    Ok(())
}

/// Runs all the ticks, sampling every so often and at the end. Returns the time that they took.
fn advance(simulation: &mut Simulation, sampler: &mut Sampler, arguments: &RunArgs) -> Result<Duration> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} ticks, {eta} left").expect("a valid template");
    let progress = ProgressBar::new(arguments.ticks).with_style(style);
    let every = if sampler.is_idle() { u64::MAX } else { arguments.every };
    let start = Instant::now();
    let (mut done, mut batch) = (0, 16);
    while done < arguments.ticks {
        let ticks = batch.min(every - done % every).min(arguments.ticks - done);
        let batch_start = Instant::now();
        simulation.step(ticks)?;
        batch = if batch_start.elapsed() < BATCH_TIME { (2 * ticks).max(batch) } else { batch.div_ceil(2) };
        done += ticks;
        progress.set_position(done);
        if done % every == 0 && done < arguments.ticks {
            sampler.sample(simulation)?;
        }
    }
    simulation.finish()?;
    let elapsed = start.elapsed();

    progress.finish_and_clear();
    if done > 0 {
        sampler.sample(simulation)?;
    }
    sampler.write_stats(0)?;
    Ok(elapsed)
}

struct Sampler {
    stats: Option<StatsTable>,
    ants: Option<AntsTable>,
    film: Option<(Film, Photographer)>,
    camera: Camera,
    /// A few samples are left in flight, so that the GPU need not stop for each.
    pending: VecDeque<Pending<Stats>>,
}

impl Sampler {
    fn is_idle(&self) -> bool {
        self.stats.is_none() && self.ants.is_none() && self.film.is_none()
    }

    fn sample(&mut self, simulation: &mut Simulation) -> Result<()> {
        if self.stats.is_some() {
            self.pending.push_back(simulation.request_stats()?);
        }
        if let Some(table) = &mut self.ants {
            table.append(simulation.tick(), &simulation.ants()?)?;
        }
        if let Some((film, photographer)) = &mut self.film {
            film.add(&photographer.request(simulation, &self.camera, &Look::default())?.wait()?)?;
        }
        self.write_stats(8)
    }

    fn write_stats(&mut self, most_pending: usize) -> Result<()> {
        let Some(table) = &mut self.stats else { return Ok(()) };
        let due = self.pending.len().saturating_sub(most_pending);
        self.pending.drain(..due).try_for_each(|pending| table.append(&pending.wait()?))
    }
}
