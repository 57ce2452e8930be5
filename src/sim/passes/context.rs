//! Holds what every pass works with, which is the recorder, buffers and shader library of one world, and makes kernels.

use crate::config::{Materials, Provision};
use crate::gpu::{Groups, Kernel, Recorder, Resources, ShaderLibrary};
use crate::sim::layout::buffers::Buffers;
use crate::sim::layout::grid::Grid;

pub(crate) struct PassContext {
    pub recorder: Recorder,
    pub buffers: Buffers,
    pub grid: Grid,
    pub provision: Provision,
    pub has_regions: bool,
    /// Whether the budget allows a large population, which has a fast path and is sorted.
    pub allows_large_population: bool,
    pub materials: &'static Materials,
    pub library: ShaderLibrary,
    /// Declarations that only the terrain passes get.
    pub terrain_constants: String,
}

impl PassContext {
    /// Makes a kernel, and binds each of its variables to the buffer of the same name.
    pub(crate) fn kernel(&mut self, shader: &'static str, entry_point: &'static str) -> Kernel {
        self.kernel_surveying(shader, entry_point, "survey")
    }

    /// Like [`Self::kernel`], but it binds the named buffer to the shader's `survey` variable.
    pub(crate) fn kernel_surveying(
        &mut self,
        shader: &'static str,
        entry_point: &'static str,
        survey: &'static str,
    ) -> Kernel {
        self.bind(self.library.clone(), shader, entry_point, survey)
    }

    /// Like [`Self::kernel`], but the shader also gets `terrain_constants`.
    pub(crate) fn terrain_kernel(&mut self, shader: &'static str, entry_point: &'static str) -> Kernel {
        let mut library = self.library.clone();
        library.generated += &self.terrain_constants;
        self.bind(library, shader, entry_point, "survey")
    }

    fn bind(
        &mut self,
        library: ShaderLibrary,
        shader: &'static str,
        entry_point: &'static str,
        survey: &'static str,
    ) -> Kernel {
        let resources = NamedBuffers { buffers: self.buffers.clone(), spans: self.recorder.uploads().clone(), survey };
        Kernel::new(&mut self.recorder, library, shader, entry_point, resources)
    }

    /// Runs `kernel`, whose workgroups are 64 wide, over at least `across` by `down` invocations.
    pub(crate) fn cover(&mut self, kernel: &Kernel, across: u32, down: u32) {
        self.recorder.dispatch(kernel, Groups::Fixed(across.div_ceil(64), down));
    }

    /// Runs `kernel` over the workgroups that the GPU has written at a launch offset.
    pub(crate) fn launch(&mut self, kernel: &Kernel, offset: u32) {
        self.recorder.dispatch(kernel, self.buffers.launch(offset));
    }
}

struct NamedBuffers {
    buffers: Buffers,
    spans: wgpu::Buffer,
    survey: &'static str,
}

impl Resources for NamedBuffers {
    fn binding(&self, name: &str) -> wgpu::BindingResource<'_> {
        match name {
            "spans" => &self.spans,
            "survey" => self.buffers.named(self.survey),
            _ => self.buffers.named(name),
        }
        .as_entire_binding()
    }
}
