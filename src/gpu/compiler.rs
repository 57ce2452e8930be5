//! Compiles kernels on the spare cores, so that the first frame waits only for those that it needs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::kernel::{Kernel, WeakKernel};
use crate::platform::task::Workers;

type Queue = Mutex<VecDeque<WeakKernel>>;

#[derive(Default)]
pub(super) struct Compiler {
    queue: Arc<Queue>,
    workers: Workers,
    /// The kernels that have been enqueued since the last [`Self::finish`].
    fresh: Vec<WeakKernel>,
}

fn lock(queue: &Queue) -> MutexGuard<'_, VecDeque<WeakKernel>> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

fn work(queue: &Queue) {
    std::iter::from_fn(|| lock(queue).pop_front())
        .filter_map(WeakKernel::upgrade)
        .for_each(|kernel| _ = kernel.compiled());
}

impl Compiler {
    pub fn enqueue(&mut self, kernel: WeakKernel) {
        lock(&self.queue).push_back(kernel.clone());
        self.fresh.push(kernel);
    }

    pub fn start(&mut self) {
        let (queue, jobs) = (Arc::clone(&self.queue), lock(&self.queue).len());
        self.workers.start(jobs, move || work(&queue));
    }

    pub fn is_busy(&self) -> bool {
        self.workers.is_busy()
    }

    /// Helps with what is left, and gives the kernels that are new since the last call.
    pub fn finish(&mut self) -> Vec<Kernel> {
        work(&self.queue);
        self.fresh.drain(..).filter_map(WeakKernel::upgrade).collect()
    }
}

/// The workers are then waited for, since a driver may crash if the program ends while it is compiling.
impl Drop for Compiler {
    fn drop(&mut self) {
        lock(&self.queue).clear();
    }
}
