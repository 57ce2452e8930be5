//! Devices, shaders, dispatching and readback. Nothing here knows of ants.

pub(crate) mod adapter;
mod compiler;
mod device;
mod faults;
mod kernel;
mod readback;
mod recorder;
mod shader;
mod stopwatch;

pub use device::Gpu;
#[cfg(feature = "window")]
pub(crate) use faults::Restarts;
pub(crate) use faults::hush_panics_of_failed_devices;
pub(crate) use kernel::{Kernel, Resources};
pub use readback::Pending;
pub(crate) use readback::Readback;
pub(crate) use recorder::{Groups, Recorder};
#[cfg(test)]
pub(crate) use shader::functions;
pub(crate) use shader::planes::{PlaneSizes, Planes, Split, largest_binding};
pub(crate) use shader::shared_struct::{Uniform, WgslType, shared_struct};
pub(crate) use shader::{Binding, Shader, ShaderLibrary};
pub use stopwatch::PassTimes;
