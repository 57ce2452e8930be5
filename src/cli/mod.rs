//! The command line, with one subcommand to a file. It runs only on the desktop, so it may block.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod adapters;
mod bench;
mod console;
mod experiment;
mod interruption;
mod run;
mod sampler;
mod scene_args;
mod sweep;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::{BUILTIN_SCENES, InputError, Settings};
use crate::error::report;
use crate::{Error, Result};
use console::print_line;
use scene_args::SceneArgs;

/// An ant farm that runs on the GPU. With no command, opens the window on SCENE, or on `meadow`.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    scene: SceneArgs,
    /// The GPU to use: its number in `formicarium adapters`, or a part of its name [default: the best]
    #[arg(long, global = true, value_name = "N|NAME")]
    adapter: Option<String>,
    /// This is accepted only so that the error can point to `run`.
    #[arg(long, hide = true)]
    ticks: Option<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Run a scene with no window, and print its final statistics as JSON
    Run(Box<run::RunArgs>),
    /// Print every setting as commented TOML
    Config,
    /// List the built-in scenes
    Scenes,
    /// List the GPUs found, with the largest world and ant budget that each can hold
    Adapters,
    /// Measure speed on this machine
    Bench(bench::BenchArgs),
    /// Rerun published experiments on ants, and write a report
    Experiment(experiment::ExperimentArgs),
    /// Run a scene for several settings and seeds, and write one CSV
    Sweep(sweep::SweepArgs),
}

/// The whole program. The exit status is 0 when done, 2 for bad input and 1 for any other failure.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let adapter = arguments.adapter.as_deref();
    crate::gpu::hush_panics_of_failed_devices();
    if cfg!(target_os = "linux")
        && arguments.task.is_some()
        && std::env::var_os("XDG_RUNTIME_DIR").is_none_or(|path| path.is_empty())
    {
        // Mesa looks for a Wayland display in that folder, and prints an error if it is not set. A whole path needs none.
        // SAFETY: no other thread has been started yet.
        unsafe { std::env::set_var("WAYLAND_DISPLAY", "/dev/null") };
    }
    let outcome = match arguments.task {
        Some(_) if !arguments.scene.is_empty() || arguments.ticks.is_some() => {
            Err(InputError::new("the scene and its options go after the command, as in `formicarium run SCENE`").into())
        }
        None if arguments.ticks.is_some() => Err(InputError::new("--ticks goes with `formicarium run`").into()),
        None => window(&arguments.scene, adapter),
        Some(Task::Run(arguments)) => run::run(&arguments, adapter),
        Some(Task::Config) => print_line(Settings::default().to_commented_toml()),
        Some(Task::Scenes) => BUILTIN_SCENES
            .iter()
            .try_for_each(|scene| print_line(format!("{:<13} {}", scene.name, scene.description()))),
        Some(Task::Adapters) => adapters::list(),
        Some(Task::Bench(arguments)) => bench::run(&arguments, adapter),
        Some(Task::Experiment(arguments)) => experiment::run(&arguments, adapter),
        Some(Task::Sweep(arguments)) => sweep::run(&arguments, adapter),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    report!("error: {error}");
    ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
}

#[cfg(feature = "window")]
fn window(scene: &SceneArgs, adapter: Option<&str>) -> Result<()> {
    use crate::platform::{event_loop, os};
    os::without_console(|| {
        let start = scene.load(|| BUILTIN_SCENES[0].scene())?;
        event_loop::run(async |events| crate::app::run(events, start, scene.path(), scene.is_empty(), adapter).await)
    })
}

#[cfg(not(feature = "window"))]
fn window(_: &SceneArgs, _: Option<&str>) -> Result<()> {
    Err(Error::Failure("this build has no window; use `formicarium run`".into()))
}
