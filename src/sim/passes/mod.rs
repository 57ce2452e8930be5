//! The host side of each pass in shaders/sim: its kernels, and how many workgroups they need.

mod ants;
mod census;
mod paint;
mod sand;
mod survey;

pub(super) use ants::Ants;
pub(super) use census::Census;
pub(super) use paint::{CERTAIN, PAINTED_SCENT_RISE, Paint, StrokeParameters};
pub(super) use sand::{SETTLE_ROW_STRIDE, SWEEPS_TO_SEE_ALL, Sand};
pub(super) use survey::{Survey, Surveying};

use super::buffers::Buffers;
use super::layout::Grid;
use crate::Result;
use crate::gpu::{Groups, Kernel, Recorder, ShaderLibrary};

/// What every pass works with.
pub(crate) struct Stage {
    pub recorder: Recorder,
    pub buffers: Buffers,
    pub grid: Grid,
    pub library: ShaderLibrary,
}

impl Stage {
    fn kernel(&mut self, shader: &'static str, entry_point: &str) -> Result<Kernel> {
        self.kernel_with(shader, entry_point, |name| name)
    }

    /// `alias` says which buffer each of the shader's variables stands for.
    fn kernel_with(&mut self, shader: &'static str, entry_point: &str, alias: impl Fn(&str) -> &str) -> Result<Kernel> {
        let uploads = self.recorder.uploads();
        let buffer =
            |name: &str| if name == "spans" { uploads.as_entire_binding() } else { self.buffers.binding(alias(name)) };
        let kernel = Kernel::new(&self.recorder, &self.library.assemble(shader), entry_point, buffer)?;
        // Software drivers compile at the first dispatch, which must not be in the middle of a run.
        self.recorder.dispatch(&kernel, Groups::Fixed(0, 0));
        Ok(kernel)
    }

    /// Runs `kernel`, whose workgroups are 64 wide, over at least `across` by `down` invocations.
    fn cover(&mut self, kernel: &Kernel, across: u32, down: u32) {
        self.recorder.dispatch(kernel, Groups::Fixed(across.div_ceil(64), down));
    }

    /// Runs `kernel` over the workgroups that the GPU has written at a launch offset.
    fn launch(&mut self, kernel: &Kernel, offset: u32) {
        self.recorder.dispatch(kernel, self.buffers.launch(offset));
    }
}
