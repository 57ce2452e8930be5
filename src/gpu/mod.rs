//! Devices, shaders, dispatching and readback. Nothing here knows of ants.

pub(crate) mod adapter;
mod blocking;
#[cfg(feature = "bounds-checks")]
mod bounds_checks;
mod compiler;
mod device;
mod fault;
mod kernel;
mod pipeline;
mod planes;
mod readback;
mod recorder;
mod recovery;
mod shader;
mod stopwatch;

pub use device::Gpu;
pub(crate) use fault::{catch_panic, hush_panics_of_failed_devices};
pub(crate) use kernel::Kernel;
pub(crate) use pipeline::Resources;
pub(crate) use planes::Planes;
pub use readback::Pending;
pub(crate) use readback::Readback;
pub(crate) use recorder::{Groups, Recorder};
pub(crate) use recovery::{DeviceOwner, Restarts};
#[cfg(test)]
pub(crate) use shader::functions;
pub(crate) use shader::shared_struct::{Uniform, WgslType, shared_struct};
pub(crate) use shader::split::{PlaneSizes, Split, largest_binding};
pub(crate) use shader::{Binding, Shader, ShaderLibrary};
pub use stopwatch::PassTimes;
