//! Makes a world again when its simulation is gone, as after a lost device, from the nearest copy and its command log.

use std::path::PathBuf;

use super::history::Step;
use crate::files::read_save_async;
use crate::sim::{Head, Replay};
use crate::{Gpu, Result, Simulation};

/// Replays from the first of `steps` that can be read or from one of the saves in `files`, whichever is latest.
pub async fn rebuild(
    head: &Head,
    gpu: &Gpu,
    steps: impl Iterator<Item = &Step>,
    files: &[PathBuf],
) -> Result<Simulation> {
    let mut replay = Replay::new(head);
    for step in steps {
        if let Ok(snapshot) = step.snapshot().await {
            replay.offer(snapshot);
            break;
        }
    }
    for path in files {
        read_save_async(path).await.into_iter().for_each(|snapshot| replay.offer(snapshot));
    }
    replay.run(gpu, Replay::RECOVERY_TIME).await
}
