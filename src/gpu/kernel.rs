//! A kernel is a compute entry point that is bound to its buffers. It is compiled when it is first needed, or sooner by
//! `compiler.rs`. `pipeline.rs` makes one from a shader.

use std::sync::{Arc, LazyLock, Weak};

use wgpu::naga::AddressSpace;

use super::shader::Binding;

/// The part of a kernel that is the same for every set of buffers, and so is compiled once for a device.
pub(super) struct Program {
    pub name: String,
    pub pipeline: wgpu::ComputePipeline,
    pub layout: wgpu::BindGroupLayout,
    pub bindings: Vec<Binding>,
}

pub(super) struct Compiled {
    pub program: Arc<Program>,
    pub bind_group: wgpu::BindGroup,
}

impl Compiled {
    /// The uniform variables that it reads, in binding order.
    pub fn uniforms(&self) -> impl Iterator<Item = &str> {
        let uniforms = self.program.bindings.iter().filter(|binding| binding.space == AddressSpace::Uniform);
        uniforms.map(|binding| binding.name.as_str())
    }
}

type Lazy = LazyLock<Option<Compiled>, Box<dyn FnOnce() -> Option<Compiled> + Send>>;

pub(crate) struct Kernel(Arc<Lazy>);

impl Kernel {
    pub(super) fn lazy(compile: impl FnOnce() -> Option<Compiled> + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(compile))))
    }

    /// Compiles it if need be, or waits for the worker that is doing so. If that fails, the device has the fault.
    pub(super) fn compiled(&self) -> Option<&Compiled> {
        self.0.as_ref().as_ref()
    }

    pub(super) fn downgrade(&self) -> WeakKernel {
        WeakKernel(Arc::downgrade(&self.0))
    }
}

/// The compiler holds these, so that a kernel that has been replaced is not compiled, and does not keep its buffers.
#[derive(Clone)]
pub(super) struct WeakKernel(Weak<Lazy>);

impl WeakKernel {
    pub fn upgrade(self) -> Option<Kernel> {
        self.0.upgrade().map(Kernel)
    }
}
