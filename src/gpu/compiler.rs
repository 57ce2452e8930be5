//! Compiles kernels on the spare cores, so that the first frame waits only for those that it needs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use super::Kernel;
use super::kernel::WeakKernel;

type Queue = Mutex<VecDeque<WeakKernel>>;

#[derive(Default)]
pub(super) struct Compiler {
    queue: Arc<Queue>,
    workers: Vec<JoinHandle<()>>,
    /// Enqueued since the last [`Self::finish`].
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
        self.workers.retain(|worker| !worker.is_finished());
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().max(2) - 1);
        let wanted = spare_cores.saturating_sub(self.workers.len()).max(1).min(lock(&self.queue).len());
        let queues = std::iter::repeat_n(Arc::clone(&self.queue), wanted);
        self.workers.extend(queues.map(|queue| std::thread::spawn(move || work(&queue))));
    }

    pub fn is_busy(&self) -> bool {
        !self.workers.iter().all(JoinHandle::is_finished)
    }

    /// Helps with what is left, and gives the kernels that are new since the last call.
    pub fn finish(&mut self) -> Vec<Kernel> {
        work(&self.queue);
        self.fresh.drain(..).filter_map(WeakKernel::upgrade).collect()
    }
}

/// A driver may crash if the program ends while it is compiling.
impl Drop for Compiler {
    fn drop(&mut self) {
        lock(&self.queue).clear();
        self.workers.drain(..).for_each(|worker| drop(worker.join()));
    }
}
