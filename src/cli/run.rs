//! `formicarium run` runs a scene with no window, writes the outputs that were asked for, and prints the final statistics.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::console::{print_line, progress_bar, spinner};
use super::interruption::Interruption;
use super::sampler::{Sampler, Samples, Series};
use super::scene_args::SceneArgs;
use crate::config::{InputError, Scene};
use crate::error::report;
use crate::files::{Film, Output, Start, Table, has_extension, is_same_file, map_image, write_save};
use crate::platform::task::block_on;
use crate::render::{Look, picture};
use crate::{Error, Gpu, Result, Simulation};

const LARGEST_PICTURE_PIXELS: u64 = 1 << 28;
/// The progress bar moves, and Ctrl+C is heard, about this often.
const BATCH_TIME: Duration = Duration::from_millis(100);
const SECONDS_BETWEEN_SNAPSHOTS: u64 = 60;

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
    /// Tests use this to snapshot sooner, and on a software driver.
    #[arg(long, hide = true)]
    snapshot_seconds: Option<u64>,
}

fn png_path(text: &str) -> std::result::Result<PathBuf, &'static str> {
    let is_other = image::ImageFormat::from_path(text).is_ok_and(|format| format != image::ImageFormat::Png);
    if is_other { Err("pictures and maps are written as PNG, so name it .png") } else { Ok(text.into()) }
}

fn farm_path(text: &str) -> std::result::Result<PathBuf, &'static str> {
    let is_farm = has_extension(Path::new(text), "farm");
    if is_farm { Ok(text.into()) } else { Err("a save is known by its name, so end that with .farm") }
}

pub fn run(arguments: &RunArgs, adapter: Option<&str>) -> Result<()> {
    let waiting = spinner("Getting ready");
    let mut run = Run::new(arguments)?;
    let mut gpu = Gpu::chosen(adapter)?;
    drop(waiting);
    let outcome = gpu.retry_on_loss(|gpu| run.run_to_end(gpu));
    // Whatever went wrong, a recording is left whole as far as it got.
    let finished = run.samples.finish();
    if let (Ok(_), Some(error)) = (&outcome, run.failure) {
        return Err(Error::Failure(format!("{error}; the run stopped at tick {}", run.furthest_tick)));
    }
    let Some(figures) = outcome.and_then(|figures| finished.map(|()| figures))? else { return Ok(()) };
    print_line(serde_json::Value::from(figures))?;

    let (done, seconds) = (run.furthest_tick - run.first_tick, run.elapsed.as_secs_f64());
    let per_tick = if done == 0 { 0.0 } else { 1000.0 * seconds / done as f64 };
    let decimals = if per_tick > 0.0 && per_tick < 0.1 { 4 } else { 2 };
    let timing = format!("{done} ticks in {seconds:.2} s ({per_tick:.decimals$} ms/tick) on {}", gpu.name());
    if done < arguments.ticks {
        return Err(Error::Failure(format!(
            "interrupted; the outputs are whole up to tick {}\n{timing}",
            run.furthest_tick
        )));
    }
    report!("{timing}");
    Ok(())
}

/// All of a run that outlives a device.
struct Run<'a> {
    arguments: &'a RunArgs,
    /// What a fresh device starts from.
    last_snapshot: Start,
    first_tick: u64,
    furthest_tick: u64,
    elapsed: Duration,
    interruption: Interruption,
    samples: Samples,
    /// Whether a table goes to stdout and there is no final output, so that the run can end with its reader.
    is_all_on_stdout: bool,
    /// A sample that could not be written. It ends the run, but the final outputs are still made.
    failure: Option<Error>,
    map: Option<Output>,
    picture: Option<Output>,
    save: Option<Output>,
}

impl<'a> Run<'a> {
    /// Refuses now whatever could not be written later.
    fn new(arguments: &'a RunArgs) -> Result<Self> {
        let RunArgs { scene, stats, ants, map, picture, save, record, zoom, .. } = arguments;
        let start = scene.load(Scene::default)?;
        if start.size().cells() * u64::from(*zoom).pow(2) > LARGEST_PICTURE_PIXELS {
            let limit = format!("--zoom: a picture may have at most {LARGEST_PICTURE_PIXELS} pixels");
            return Err(InputError::new(limit).into());
        }
        // A save may be run on and written over, since it is replaced whole.
        let is_saved_over = |input: &&Path| save.as_ref().is_some_and(|save| is_same_file(save, input));
        let (inputs, first_tick): (Vec<_>, _) = match &start {
            Start::Scene(start) => {
                (scene.path().into_iter().chain([Path::new(&start.settings.world_map)]).collect(), 0)
            }
            Start::Save(start, _) => {
                (scene.path().filter(|input| !is_saved_over(input)).into_iter().collect(), start.tick())
            }
        };
        let gif = record.as_deref().filter(|path| path.extension().is_some() && !path.is_dir());
        let [stats, ants, map, picture, save] = [stats, ants, map, picture, save].map(Option::as_deref);
        let [stats, ants, map, picture, save, _] =
            block_on(Output::each([stats, ants, map, picture, save, gif], &inputs))?;
        let is_all_on_stdout = stats.iter().chain(&ants).any(Output::is_stdout)
            && [&map, &picture, &save].into_iter().all(Option::is_none);
        let samples = Samples {
            stats: stats.map(Table::new).map(Series::new),
            ants: ants.map(Table::new).map(Series::new),
            film: record.as_deref().map(|path| block_on(Film::new(path))).transpose()?.map(Series::new),
        };
        let (furthest_tick, elapsed) = (first_tick, Duration::ZERO);
        Ok(Self {
            arguments,
            last_snapshot: start,
            first_tick,
            furthest_tick,
            elapsed,
            interruption: Interruption::default(),
            samples,
            is_all_on_stdout,
            failure: None,
            map,
            picture,
            save,
        })
    }

    /// Runs from the last snapshot to the end. Returns the final statistics, unless nobody is left to read them.
    fn run_to_end(&mut self, gpu: &Gpu) -> Result<Option<serde_json::Map<String, serde_json::Value>>> {
        let Some(mut simulation) = self.advance(gpu)? else { return Ok(None) };
        let _waiting = spinner("Writing");
        if let Some(output) = &self.save {
            write_save(&simulation.snapshot()?, output)?;
        }
        if let Some(output) = &self.map {
            output.write_png(&map_image(&simulation.request_map()?.wait()?, simulation.story().materials))?;
        }
        if let Some(output) = &self.picture {
            output.write_png(&picture(&mut simulation, &Look::default(), self.arguments.zoom)?)?;
        }
        let columns = simulation.stats()?.columns().into_iter().map(|(name, value)| (name, value.into()));
        Ok(Some(columns.chain([("state_hash".into(), simulation.state_hash()?.into())]).collect()))
    }

    /// Runs the ticks, sampling at the start, every so often and at the end. It gives up if all that it has to write is
    /// a table on stdout that nobody reads any more.
    fn advance(&mut self, gpu: &Gpu) -> Result<Option<Simulation>> {
        let RunArgs { ticks, every, zoom, snapshot_seconds, .. } = *self.arguments;
        // A software device is never lost, and has no memory to spare for a copy.
        let snapshot_seconds = snapshot_seconds.or((!gpu.is_software()).then_some(SECONDS_BETWEEN_SNAPSHOTS));
        let waiting = spinner("Getting ready");
        let mut simulation = self.last_snapshot.begin(gpu)?;
        let mut sampler = Sampler::new(&mut self.samples, gpu, &simulation, zoom)?;
        let every = if sampler.is_idle() { u64::MAX } else { every };
        let mut done = simulation.tick() - self.first_tick;
        if done == 0 {
            sampler.sample(&mut simulation)?;
        }
        // This also compiles what the statistics need, before the timing starts.
        simulation.stats().and_then(|_| simulation.finish())?;
        drop(waiting);
        // Until now Ctrl+C has simply stopped the program, which leaves an old save alone.
        self.interruption.listen().map_err(Error::while_doing("cannot listen for Ctrl+C"))?;

        let progress = progress_bar(ticks, "ticks, {eta} left");
        let (start, earlier) = (Instant::now(), self.elapsed);
        let (mut snapshot_time, mut batch) = (start, 1);
        // It cannot stop short of what the outputs already hold.
        while done < ticks && (simulation.tick() < self.furthest_tick || !self.interruption.is_requested()) {
            let (count, batch_start) = (batch.min(every - done % every).min(ticks - done), Instant::now());
            simulation.step(count)?;
            batch = if batch_start.elapsed() < BATCH_TIME { (2 * count).max(batch) } else { batch.div_ceil(2) };
            done += count;
            (self.furthest_tick, self.elapsed) = (self.furthest_tick.max(simulation.tick()), earlier + start.elapsed());
            progress.set_position(done);
            if done.is_multiple_of(every)
                && done < ticks
                && let Err(error) = sampler.sample(&mut simulation)
            {
                return gpu.check().map(|()| self.failure = Some(error)).map(|()| Some(simulation));
            }
            if self.is_all_on_stdout && sampler.is_unread() {
                return Ok(None);
            }
            if snapshot_seconds.is_some_and(|seconds| snapshot_time.elapsed().as_secs() >= seconds) {
                sampler.flush()?;
                self.last_snapshot = Start::Save(Box::new(simulation.snapshot()?), Vec::new());
                snapshot_time = Instant::now();
            }
        }
        simulation.finish()?;
        self.elapsed = earlier + start.elapsed();
        let sampled = sampler.sample(&mut simulation).and_then(|()| sampler.flush());
        gpu.check().map(|()| self.failure = sampled.err()).map(|()| Some(simulation))
    }
}
