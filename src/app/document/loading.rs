//! Makes, opens or restores a world in the background, so that the window never waits long for it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::history::{Direction, History};
use crate::config::Scene;
use crate::files::{Start, attach_map};
use crate::platform::task::{Task, spawn};
use crate::{Result, Simulation};

/// A way to replace the world.
#[derive(Clone, PartialEq)]
pub enum Load {
    /// Makes a world from the draft.
    New,
    Clear,
    /// Opens whatever can be named on the command line.
    Open(PathBuf),
    /// Undoes or redoes one step.
    Step(Direction),
}

impl Load {
    pub fn path(&self) -> Option<&Path> {
        if let Self::Open(path) = self { Some(path) } else { None }
    }
}

pub struct Loading {
    load: Load,
    task: Task<Simulation>,
}

impl Loading {
    /// Returns `None` if there is nothing to undo or redo.
    pub fn start(load: Load, current: &Simulation, draft: &Scene, history: &History) -> Option<Self> {
        let gpu = current.gpu().clone();
        let task = match load.clone() {
            Load::New => {
                // An unchanged map is not read again, since it may have come in a save, with no file behind it.
                let has_new_map = draft.settings.world_map != current.settings().world_map;
                let mut scene = draft.clone();
                spawn(async move || {
                    if has_new_map {
                        attach_map(&mut scene).await?;
                    }
                    Simulation::new_async(&gpu, &scene).await
                })
            }
            Load::Clear => {
                let scene = current.origin().emptied();
                spawn(async move || Simulation::new_async(&gpu, &scene).await)
            }
            Load::Open(path) => spawn(async move || {
                let mut start = Start::open_async(&path).await?;
                start.complete_async().await?;
                start.begin_async(&gpu).await
            }),
            Load::Step(direction) => {
                let step = history.nearest(direction)?.clone();
                let bottleneck = history.bottleneck(direction.opposite()).cloned();
                spawn(async move || {
                    if let Some(bottleneck) = bottleneck {
                        bottleneck.wait().await;
                    }
                    step.restore(&gpu).await
                })
            }
        };
        Some(Self { load, task })
    }

    /// Takes it out of `slot` and returns its outcome, if it ends within `timeout`.
    pub async fn finish(slot: &mut Option<Self>, timeout: Duration) -> Option<(Load, Result<Simulation>)> {
        let outcome = slot.as_ref()?.task.result_within(timeout).await?;
        Some((slot.take()?.load, outcome))
    }

    pub fn label(&self) -> &'static str {
        match self.load {
            Load::Open(_) => "Opening…",
            Load::New | Load::Clear => "Making the world…",
            Load::Step(Direction::Undo) => "Undoing…",
            Load::Step(Direction::Redo) => "Redoing…",
        }
    }
}
