//! The library's calls that block until the GPU has answered. Each wraps the `async` call that the window uses.
#![allow(clippy::disallowed_methods)]

use std::time::Duration;

use super::adapter;
use super::device::Gpu;
use super::readback::Pending;
use super::recovery::Restarts;
use crate::platform::task::block_on;
use crate::{Error, Result};

impl Gpu {
    /// Opens the best adapter that will open: a discrete GPU if there is one, and software at worst. Needs no display.
    pub fn new() -> Result<Self> {
        Self::chosen(None)
    }

    /// Opens one of [`Self::adapters`] by its number, counting from 1, or by a part of its name; or else the best.
    pub fn chosen(choice: Option<&str>) -> Result<Self> {
        block_on(Self::open(&adapter::instance(), choice, None))
    }

    /// Like [`Self::new`], but as if the adapter offered only these limits. `Limits::default()` is what every browser has.
    pub fn with_limits(offered: &wgpu::Limits) -> Result<Self> {
        block_on(Self::open_on(Self::new()?.adapter, adapter::limits(offered), wgpu::Features::empty()))
            .map_err(Error::Failure)
    }

    /// Every adapter on this machine, the best first.
    pub fn adapters() -> Result<Vec<wgpu::Adapter>> {
        block_on(adapter::best_first(&adapter::instance()))
    }

    /// Does `work`. If the device fails meanwhile, this becomes a fresh one and `work` is called again.
    pub(crate) fn retry_on_loss<T>(&mut self, mut work: impl FnMut(&Self) -> Result<T>) -> Result<T> {
        block_on(Restarts::counted_for(Duration::MAX).retry(self, async |gpu| work(gpu)))
    }
}

impl<T> Pending<T> {
    /// Blocks until it is there.
    pub fn wait(self) -> Result<T> {
        block_on(self.finish())
    }
}
