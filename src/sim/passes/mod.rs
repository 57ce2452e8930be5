//! The host side of each pass in shaders/sim: its kernels, and how many workgroups they need.

mod ants;
mod census;
mod inspect;
mod life;
mod paint;
mod pool;
mod sand;
mod sort;
mod survey;
mod water;
mod wildlife;

pub(super) use ants::Ants;
pub(super) use census::Census;
pub(super) use inspect::{Inspect, Inspecting};
pub use inspect::{Inspection, Pick};
pub(super) use life::Living;
pub(super) use paint::{ANY_AGE, CERTAIN, PAINTED_SCENT_RISE, Paint, StrokeParameters};
pub(super) use pool::Pool;
pub(super) use sand::{SETTLE_ROW_STRIDE, SWEEPS_TO_SEE_ALL, Sand};
pub(super) use sort::Sort;
pub(super) use survey::{Holdings, Survey, Surveying};
pub(super) use water::Water;
pub(super) use wildlife::Wildlife;

use super::buffers::Buffers;
use super::ground_constants;
use super::layout::Grid;
use crate::config::{Materials, Provision};
use crate::gpu::{Groups, Kernel, Recorder, Resources, ShaderLibrary};

/// What every pass works with.
pub(crate) struct Stage {
    pub recorder: Recorder,
    pub buffers: Buffers,
    pub grid: Grid,
    pub provision: Provision,
    pub has_regions: bool,
    pub has_room_for_crowd: bool,
    pub materials: &'static Materials,
    pub library: ShaderLibrary,
}

/// The passes that are made again whenever the provision grows.
pub(super) struct Passes {
    pub sand: Sand,
    pub water: Option<Water>,
    pub ants: Ants,
    pub pool: Pool,
    pub sort: Option<Sort>,
    pub living: Option<Living>,
    pub wildlife: Option<Wildlife>,
    pub holdings: Holdings,
    pub paint: Paint,
    pub census: Census,
    pub inspect: Inspect,
}

impl Passes {
    pub fn new(stage: &mut Stage) -> Self {
        let passes = Self {
            sand: Sand::new(stage),
            water: stage.provision.has_water.then(|| Water::new(stage)),
            paint: Paint::new(stage),
            ants: Ants::new(stage),
            pool: Pool::new(stage),
            sort: stage.has_room_for_crowd.then(|| Sort::new(stage)),
            living: stage.provision.has_life.then(|| Living::new(stage)),
            wildlife: stage.provision.has_wildlife.then(|| Wildlife::new(stage)),
            holdings: Holdings::new(stage, "survey"),
            census: Census::new(stage),
            inspect: Inspect::new(stage),
        };
        stage.recorder.start_compiling();
        passes
    }
}

impl Stage {
    fn kernel(&mut self, shader: &'static str, entry_point: &'static str) -> Kernel {
        self.kernel_surveying(shader, entry_point, "survey")
    }

    /// `survey` is the buffer that the shader's variable of that name stands for.
    fn kernel_surveying(&mut self, shader: &'static str, entry_point: &'static str, survey: &'static str) -> Kernel {
        self.bind(self.library.clone(), shader, entry_point, survey)
    }

    fn ground_kernel(&mut self, shader: &'static str, entry_point: &'static str) -> Kernel {
        let mut library = self.library.clone();
        library.generated += &ground_constants(self.provision, self.materials);
        self.bind(library, shader, entry_point, "survey")
    }

    fn bind(
        &mut self,
        library: ShaderLibrary,
        shader: &'static str,
        entry_point: &'static str,
        survey: &'static str,
    ) -> Kernel {
        let resources = Named { buffers: self.buffers.clone(), spans: self.recorder.uploads().clone(), survey };
        Kernel::new(&mut self.recorder, library, shader, entry_point, resources)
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

struct Named {
    buffers: Buffers,
    spans: wgpu::Buffer,
    survey: &'static str,
}

impl Resources for Named {
    fn binding(&self, name: &str) -> wgpu::BindingResource<'_> {
        match name {
            "spans" => &self.spans,
            "survey" => self.buffers.named(self.survey),
            _ => self.buffers.named(name),
        }
        .as_entire_binding()
    }
}
