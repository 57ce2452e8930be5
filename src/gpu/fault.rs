//! Records the first error on a device, and turns the panics that wgpu and egui raise on a lost device into that error.

use std::any::Any;
use std::fmt::Display;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::Poll;

use crate::error::report;
use crate::{Error, Result};

/// How many devices have failed and are still open.
static FAILED_DEVICES: AtomicUsize = AtomicUsize::new(0);

/// The first thing that went wrong on a device. Nothing that it does afterwards can be trusted.
#[derive(Default)]
pub(super) struct Fault(OnceLock<Cause>);

struct Cause {
    message: String,
    /// Whether it is a mistake in a shader, which a fresh device would only meet again.
    is_mistake: bool,
}

impl Fault {
    pub fn watch(device: &wgpu::Device) -> Arc<Self> {
        let fault = Arc::new(Self::default());
        let (weak, twin) = (Arc::downgrade(&fault), Arc::downgrade(&fault));
        device.on_uncaptured_error(Arc::new(move |error| weak.upgrade().iter().for_each(|fault| fault.set(&error))));
        device.set_device_lost_callback(move |_, _| {
            twin.upgrade().iter().for_each(|fault| fault.set("the device was lost"))
        });
        fault
    }

    pub fn set(&self, cause: impl Display) {
        self.record(Cause { message: format!("the GPU failed: {cause}"), is_mistake: false });
    }

    pub fn set_mistake(&self, error: &Error) {
        self.record(Cause { message: error.to_string(), is_mistake: true });
    }

    pub fn is_mistake(&self) -> bool {
        self.0.get().is_some_and(|cause| cause.is_mistake)
    }

    fn record(&self, cause: Cause) {
        if self.0.set(cause).is_ok() {
            FAILED_DEVICES.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn check(&self) -> Result<()> {
        self.0.get().map_or(Ok(()), |cause| Err(Error::Failure(cause.message.clone())))
    }

    /// Returns the fault if `work` panics because of it.
    pub fn guard<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        catch_unwind(AssertUnwindSafe(work)).or_else(|panic| self.explain(panic))
    }

    /// Returns the fault as the cause of a panic. If the device is sound, the panic goes on.
    pub fn explain<T>(&self, panic: Box<dyn Any + Send>) -> Result<T> {
        self.check()?;
        if FAILED_DEVICES.load(Ordering::Relaxed) > 0 {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            report!("panicked while restarting: {}", text.unwrap_or_default());
        }
        resume_unwind(panic)
    }
}

impl Drop for Fault {
    fn drop(&mut self) {
        FAILED_DEVICES.fetch_sub(self.0.get().is_some().into(), Ordering::Relaxed);
    }
}

/// Keeps quiet about the panics that [`Fault::explain`] turns into errors.
pub(crate) fn hush_panics_of_failed_devices() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if FAILED_DEVICES.load(Ordering::Relaxed) == 0 {
            report(panic);
        }
    }));
}

/// This is [`catch_unwind`] for a future.
pub(crate) async fn catch_panic<T>(work: impl Future<Output = T>) -> std::thread::Result<T> {
    let mut work = std::pin::pin!(work);
    poll_fn(|context| match catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(context))) {
        Ok(poll) => poll.map(Ok),
        Err(panic) => Poll::Ready(Err(panic)),
    })
    .await
}
