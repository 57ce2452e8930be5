//! Notices when the scene file that a world came from is edited, so that it can be reloaded.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::platform::storage::{has_extension, modified};

/// How often files, and the tasks that write them, are checked.
pub const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub struct SceneWatcher {
    path: Option<PathBuf>,
    modified: Option<SystemTime>,
    last_poll: f64,
}

impl SceneWatcher {
    /// It watches nothing unless `path` is a scene file.
    pub fn new(path: Option<&Path>, modified: Option<SystemTime>) -> Self {
        Self { path: path.filter(|path| has_extension(path, "toml")).map(Path::to_owned), modified, last_poll: 0.0 }
    }

    pub fn next_poll(&self) -> Option<Duration> {
        self.path.as_ref().map(|_| POLL_INTERVAL)
    }

    /// Returns the file if it has been written again. An editor may remove it for a moment, which is not an edit.
    pub async fn poll(&mut self, time: f64) -> Option<PathBuf> {
        let path = self.path.as_ref().filter(|_| time - self.last_poll >= POLL_INTERVAL.as_secs_f64())?;
        self.last_poll = time;
        let now = modified(path).await?;
        (self.modified.replace(now) != Some(now)).then(|| path.clone())
    }

    /// Accepts the file as it is, for when this program may have written it.
    pub async fn ignore_edits(&mut self) {
        if let Some(path) = &self.path {
            self.modified = modified(path).await;
        }
    }
}
