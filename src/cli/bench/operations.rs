//! Times what a person does besides watching: starting, painting, undoing, saving and so on.

use std::fmt::Write;
use std::path::Path;

use super::timing::seconds_for;
use crate::config::{Command, Element, Scene, Shape, Stroke};
use crate::files::{Film, Output, Start, map_image, read_save, write_save};
use crate::platform::task::block_on;
use crate::render::{Camera, Look, Photographer};
use crate::{Gpu, Result, Simulation};

/// Takes a world and a folder of its own, and gives the seconds that it took.
pub type Operation = fn(&Gpu, &mut Simulation, &Path) -> Result<f64>;

pub const OPERATIONS: [(&str, Operation); 10] = [
    ("start", start),
    ("brush", brush),
    ("fill", fill),
    ("undo", undo),
    ("save", save),
    ("load", load),
    ("import", import),
    ("record", record),
    ("stats", stats),
    ("actions", actions),
];

/// Goes from no device to the first picture, at the window's size.
fn start(gpu: &Gpu, world: &mut Simulation, _: &Path) -> Result<f64> {
    let camera = Camera::fitting(world.size(), [980.0, 720.0]);
    seconds_for(|| {
        let gpu = Gpu::chosen(gpu.choice.as_deref())?;
        let mut simulation = Simulation::new(&gpu, world.story())?;
        Photographer::new(&gpu, [980, 720])?.request(&mut simulation, &camera, &Look::default())?.wait()
    })
}

fn paint(world: &mut Simulation, shape: Shape) -> Result<()> {
    world.apply(&Command::Paint(Stroke::new(Element::named("sand")?, shape))).and_then(|()| world.finish())
}

fn brush(_: &Gpu, world: &mut Simulation, _: &Path) -> Result<f64> {
    seconds_for(|| paint(world, Shape::Line { from: [110, 110], to: [310, 130], radius: 100 }))
}

/// Fills all the air that the corner is joined to.
fn fill(_: &Gpu, world: &mut Simulation, _: &Path) -> Result<f64> {
    seconds_for(|| {
        let air = world.request_map()?.wait()?.region_of([0, 0]);
        paint(world, Shape::Spans(air.into()))
    })
}

/// Takes a snapshot, and restores it.
fn undo(gpu: &Gpu, world: &mut Simulation, _: &Path) -> Result<f64> {
    seconds_for(|| Simulation::restore(gpu, &world.snapshot()?)?.finish())
}

/// The time lasts until the save is safely on the disk.
fn save(_: &Gpu, world: &mut Simulation, folder: &Path) -> Result<f64> {
    seconds_for(|| write_save(&world.snapshot()?, &Output::new(&folder.join("world.farm"))?))
}

fn load(gpu: &Gpu, world: &mut Simulation, folder: &Path) -> Result<f64> {
    save(gpu, world, folder)?;
    seconds_for(|| Simulation::restore(gpu, &read_save(&folder.join("world.farm"))?)?.finish())
}

fn import(gpu: &Gpu, world: &mut Simulation, folder: &Path) -> Result<f64> {
    let path = folder.join("world.png");
    Output::new(&path)?.write_png(&map_image(&world.request_map()?.wait()?, world.story().materials))?;
    seconds_for(|| {
        let mut start = Start::open(&path)?;
        start.complete()?;
        start.begin(gpu)?.finish()
    })
}

/// Times the second frame of a GIF, a second after the first.
fn record(gpu: &Gpu, world: &mut Simulation, folder: &Path) -> Result<f64> {
    let (mut film, mut photographer) =
        (block_on(Film::new(&folder.join("world.gif")))?, Photographer::of_worlds(gpu, world.size(), 1)?);
    let mut frame = |world: &mut Simulation| {
        block_on(film.add(&photographer.request(world, &Camera::whole(1), &Look::default())?.wait()?))
    };
    frame(world)?;
    world.step(60).and_then(|()| world.finish())?;
    seconds_for(|| frame(world))
}

/// Gives the mean of 50 ticks, each followed by reading the statistics.
fn stats(_: &Gpu, world: &mut Simulation, _: &Path) -> Result<f64> {
    world.stats()?;
    Ok(seconds_for(|| (0..50).try_for_each(|_| world.step(1).and_then(|()| world.stats().map(drop))))? / 50.0)
}

/// Reads and runs a scene of that size with 100,000 dabs of sand in 1,000 ticks.
fn actions(gpu: &Gpu, world: &mut Simulation, _: &Path) -> Result<f64> {
    let crate::config::Size { width, height } = world.size();
    let mut text = format!("world = {{ width = {width}, height = {height} }}\n");
    for dab in 0..100_000 {
        let (tick, x, y) = (dab / 100, dab * 37 % width, dab * 11 % (height / 3));
        let _ = writeln!(
            text,
            "[[action]]\ntick = {tick}\npaint = '{}'\ncircle = [{x}, {y}, 2]",
            ["sand", "air"][dab as usize % 2]
        );
    }
    seconds_for(|| {
        let mut simulation = Simulation::new(gpu, &Scene::parse("actions", &text)?)?;
        simulation.step(1000).and_then(|()| simulation.finish())
    })
}
