//! Devices, shaders, dispatching and readback. Nothing here knows of ants.

pub(crate) mod adapter;
mod blocking;
mod compiler;
mod device;
mod fault;
mod kernel;
mod pipeline;
mod readback;
mod recorder;
mod recovery;
mod shader;
mod stopwatch;

pub use device::Gpu;
pub(crate) use fault::{catch_panic, hush_panics_of_failed_devices};
pub(crate) use kernel::{Binding, Kernel};
pub(crate) use pipeline::Resources;
pub use readback::Pending;
pub(crate) use readback::Readback;
pub(crate) use recorder::{Groups, Recorder};
pub(crate) use recovery::{DeviceOwner, Restarts};
#[cfg(test)]
pub(crate) use shader::functions;
pub(crate) use shader::planes::{PlaneSizes, Planes, Split, largest_binding};
pub(crate) use shader::shared_struct::{Uniform, WgslType, shared_struct};
pub(crate) use shader::{Shader, ShaderLibrary};
pub use stopwatch::PassTimes;
