//! What a device has reported, and how often it may be replaced.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::Gpu;
use crate::error::report;
use crate::{Error, Result};

const SECONDS_TO_RESET: u32 = 8;

/// Devices that have failed and are still open.
static FAILED_DEVICES: AtomicUsize = AtomicUsize::new(0);

/// The first thing that went wrong on a device. Nothing that it does afterwards can be trusted.
#[derive(Default)]
pub(super) struct Fault(OnceLock<String>);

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

    pub fn set(&self, cause: impl ToString) {
        if self.0.set(cause.to_string()).is_ok() {
            FAILED_DEVICES.fetch_add(1, Ordering::Relaxed);
        }
    }
}

impl Drop for Fault {
    fn drop(&mut self) {
        FAILED_DEVICES.fetch_sub(self.0.get().is_some().into(), Ordering::Relaxed);
    }
}

/// Keeps quiet about the panics that [`Gpu::guard`] turns into errors.
pub(crate) fn hush_panics_of_failed_devices() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if FAILED_DEVICES.load(Ordering::Relaxed) == 0 {
            report(panic);
        }
    }));
}

impl Gpu {
    /// Fails if the device has reported any error so far.
    pub(crate) fn check(&self) -> Result<()> {
        self.fault.0.get().map_or(Ok(()), |fault| Err(Error::Failure(format!("the GPU failed: {fault}"))))
    }

    /// Marks it as failed.
    #[cfg(feature = "window")]
    pub(crate) fn fail(&self, cause: &str) -> Error {
        self.fault.set(cause);
        Error::Failure(cause.into())
    }

    /// wgpu and egui panic on meeting a lost device. Inside `work`, that is an error instead.
    pub(crate) fn guard<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            self.check()?;
            if FAILED_DEVICES.load(Ordering::Relaxed) > 0 {
                let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                report!("panicked while restarting: {}", text.unwrap_or_default());
            }
            resume_unwind(panic)
        })
    }

    /// Drops what was made on it, whether it has failed or not.
    pub(crate) fn discard<T>(&self, made: T) {
        // A failure has been reported already.
        let _ = self.guard(|| {
            drop(made);
            Ok(())
        });
    }

    /// Gives up this device and its memory, and calls `open` with a choice of adapter. A driver that is resetting
    /// needs a while, and must not be passed over for software meanwhile.
    pub(crate) fn replace<T>(&self, open: impl Fn(Option<&str>) -> Result<T>) -> Result<T> {
        self.device.destroy();
        let same = self.choice.clone().unwrap_or_else(|| self.name());
        let mut tries = (0..SECONDS_TO_RESET).map(|_| open(Some(&same)).inspect_err(|_| sleep(Duration::from_secs(1))));
        tries.find(Result::is_ok).unwrap_or_else(|| open(self.choice.as_deref()))
    }

    /// Does `work`. If the device fails meanwhile, this becomes a fresh one and `work` is called again.
    pub(crate) fn persevere<T>(&mut self, mut work: impl FnMut(&Self) -> Result<T>) -> Result<T> {
        let mut restarts = Restarts::default();
        loop {
            let outcome = self.guard(|| work(self));
            if !restarts.follow(&outcome, self)? {
                return outcome;
            }
            let fresh = self.replace(Self::chosen)?;
            self.clone().discard(std::mem::replace(self, fresh));
        }
    }
}

/// A device that keeps failing is given up on.
#[derive(Default)]
pub(crate) struct Restarts(Vec<Instant>);

impl Restarts {
    const MOST: usize = 3;

    #[cfg(feature = "window")]
    pub fn forget_those_older_than(&mut self, age: Duration) {
        self.0.retain(|time| time.elapsed() < age);
    }

    /// Whether one is to follow this outcome of work on `gpu`. If so, it says so.
    pub fn follow<T>(&mut self, outcome: &Result<T>, gpu: &Gpu) -> Result<bool> {
        let (Err(_), Err(fault)) = (outcome, gpu.check()) else { return Ok(false) };
        if self.0.len() == Self::MOST {
            return Err(Error::Failure(format!("{fault}, after {} restarts. `--adapter` picks another", Self::MOST)));
        }
        self.0.push(Instant::now());
        report!("Restarting, because {fault}");
        Ok(true)
    }
}
