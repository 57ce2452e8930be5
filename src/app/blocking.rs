//! Lets a test drive the sandbox with no window. These calls block where the window awaits.
#![allow(clippy::disallowed_methods)]

use std::path::Path;

use super::Sandbox;
use super::data_dir::DataDir;
use crate::files::Start;
use crate::platform::task::block_on;
use crate::{Gpu, Result, Simulation};

impl Sandbox {
    /// `path` is where `start` came from. Saves, pictures and preferences are kept in `folder`.
    pub fn new(gpu: &Gpu, start: &Start, path: Option<&Path>, folder: &Path) -> Result<Self> {
        block_on(Self::open(gpu, start, path, DataDir::new(folder)))
    }

    /// Offers to continue the newest save, if there is one.
    pub fn offer_last_farm(&mut self) {
        block_on(self.document().offer_last_farm());
    }

    /// The world, once all that has been asked for is done.
    pub fn simulation(&mut self) -> &mut Simulation {
        // A failure of the GPU is reported again by the next frame.
        let _ = block_on(self.finish_jobs());
        self.document().simulation_mut()
    }

    /// Does all that the window does for one frame, except drawing the world.
    pub fn frame(&mut self, ui: &mut egui::Ui) -> Result<()> {
        let time = ui.input(|input| input.time);
        self.show(ui)?;
        block_on(self.update(time))?;
        block_on(self.poll_files(time)).map(drop)
    }

    /// Saves what would be lost, and the preferences, and waits until all is on the disk.
    pub fn close(&mut self) -> Result<()> {
        block_on(self.close_async())
    }
}
