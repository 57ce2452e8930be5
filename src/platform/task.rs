//! Runs slow work in the background, so that frames go on meanwhile. On the desktop each task has its own thread.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::JoinHandle;
use std::time::Duration;

pub use pollster::block_on;

use crate::{Error, Result};

/// The result of work that was given to [`spawn`]. The work goes on if this is dropped.
pub struct Task<T>(Receiver<Result<T>>);

pub fn spawn<T: Send + 'static>(work: impl AsyncFnOnce() -> Result<T> + Send + 'static) -> Task<T> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || drop(sender.send(block_on(work()))));
    Task(receiver)
}

impl<T> Task<T> {
    /// Returns the result, once only, or `None` if the task is still running after `timeout`.
    pub async fn result_within(&self, timeout: Duration) -> Option<Result<T>> {
        match self.0.recv_timeout(timeout) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Error::Failure("a background task crashed".into()))),
        }
    }
}

/// Threads that share a queue of jobs among the spare cores. Dropping this waits for them.
#[derive(Default)]
pub struct Workers(Vec<JoinHandle<()>>);

impl Workers {
    /// Calls `work` on each core that is spare, or else on one more thread, but on no more threads than `jobs`.
    pub fn start(&mut self, jobs: usize, work: impl FnOnce() + Clone + Send + 'static) {
        self.0.retain(|worker| !worker.is_finished());
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().max(2) - 1);
        let wanted = spare_cores.saturating_sub(self.0.len()).max(1).min(jobs);
        self.0.extend(std::iter::repeat_n(work, wanted).map(std::thread::spawn));
    }

    pub fn is_busy(&self) -> bool {
        !self.0.iter().all(JoinHandle::is_finished)
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|worker| drop(worker.join()));
    }
}
