//! Carries on after a lost device, by opening a fresh one and doing the work again. The window and the command line
//! both go through [`Restarts::retry`].

use std::time::Duration;

use super::adapter;
use super::device::Gpu;
use crate::error::report;
use crate::platform::time::{now, sleep};
use crate::{Error, Result};

const MOST_RESTARTS: usize = 3;
/// A driver that is resetting needs a while, and must not be passed over for a software one meanwhile.
const SECONDS_TO_RESET: u32 = 8;

/// Whatever holds a device, and can replace it.
pub(crate) trait DeviceOwner {
    fn gpu(&self) -> &Gpu;

    /// Moves to a fresh device on the adapter that is named, or else on the best.
    async fn reopen(&mut self, adapter: Option<&str>) -> Result<()>;
}

impl DeviceOwner for Gpu {
    fn gpu(&self) -> &Gpu {
        self
    }

    async fn reopen(&mut self, adapter: Option<&str>) -> Result<()> {
        Self::open(&adapter::instance(), adapter, None).await.map(|fresh| *self = fresh)
    }
}

/// Counts restarts, so that a device that keeps failing is given up on.
pub(crate) struct Restarts {
    times: Vec<Duration>,
    counted_for: Duration,
}

impl Restarts {
    pub fn counted_for(duration: Duration) -> Self {
        Self { times: Vec::new(), counted_for: duration }
    }

    /// Does `work`. If the device fails meanwhile, `owner` gets a fresh one and `work` is called again.
    pub async fn retry<O: DeviceOwner, T>(
        &mut self,
        owner: &mut O,
        mut work: impl AsyncFnMut(&mut O) -> Result<T>,
    ) -> Result<T> {
        loop {
            let gpu = owner.gpu().clone();
            let outcome = gpu.guard(work(owner)).await;
            let (Err(_), Err(fault)) = (&outcome, gpu.check()) else { return outcome };
            if gpu.fault.is_mistake() {
                return Err(fault);
            }
            self.times.retain(|&time| now() - time < self.counted_for);
            if self.times.len() == MOST_RESTARTS {
                return Err(Error::Failure(format!(
                    "{fault}, after {MOST_RESTARTS} restarts. `--adapter` picks another"
                )));
            }
            self.times.push(now());
            report!("Restarting, because {fault}");
            replace_device(owner, &gpu).await?;
            // This may be the last handle, and dropping a lost device may panic.
            gpu.discard(());
        }
    }
}

async fn replace_device(owner: &mut impl DeviceOwner, failed: &Gpu) -> Result<()> {
    // Its memory may be needed for the next.
    failed.device.destroy();
    let same = failed.choice.clone().unwrap_or_else(|| failed.name());
    for _ in 0..SECONDS_TO_RESET {
        if owner.reopen(Some(&same)).await.is_ok() {
            return Ok(());
        }
        sleep(Duration::from_secs(1)).await;
    }
    owner.reopen(failed.choice.as_deref()).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::{Groups, Kernel, Recorder, Resources, ShaderLibrary};

    struct NoBuffers;

    impl Resources for NoBuffers {
        fn binding(&self, name: &str) -> wgpu::BindingResource<'_> {
            unreachable!("a shader that does not compile asked for `{name}`")
        }
    }

    #[test]
    fn a_mistake_in_a_shader_is_reported_once_with_every_file_that_it_concerns() {
        let clash = "#import lib/math\nfn saturating_sub() {}";
        for (text, expected) in [
            ("\n#import lib/absent", ["shaders/trial.wgsl:2: ", "shaders/lib/absent.wgsl"]),
            (clash, ["shaders/trial.wgsl:2", "shaders/lib/math.wgsl:3"]),
        ] {
            let mut tries = 0;
            let outcome = Gpu::new().unwrap().retry_on_loss(|gpu| {
                tries += 1;
                let library = ShaderLibrary { files: vec![("trial", text.into())], ..Default::default() };
                let mut recorder = Recorder::new(gpu);
                let kernel = Kernel::new(&mut recorder, library, "trial", "main", NoBuffers);
                recorder.dispatch(&kernel, Groups::Fixed(1, 1));
                gpu.check()
            });
            let error = outcome.unwrap_err().to_string();
            assert!(tries == 1 && expected.iter().all(|part| error.contains(part)), "{tries} tries: {error}");
        }
    }
}
