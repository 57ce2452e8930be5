//! Devices, shaders, dispatching and readback. Nothing here knows of ants.

pub(crate) mod adapter;
mod bounds;
mod compiler;
mod device;
mod faults;
mod kernel;
mod planes;
mod readback;
mod recorder;
mod shader;
mod shared_struct;
mod stopwatch;

pub use device::Gpu;
#[cfg(feature = "window")]
pub(crate) use faults::Restarts;
pub(crate) use faults::hush_panics_of_failed_devices;
pub(crate) use kernel::{Kernel, Resources};
pub(crate) use planes::{PlaneSizes, Planes, Split, largest_binding};
pub use readback::Pending;
pub(crate) use readback::Readback;
pub(crate) use recorder::{Groups, Recorder};
#[cfg(test)]
pub(crate) use shader::functions;
pub(crate) use shader::{Binding, Shader, ShaderLibrary};
pub(crate) use shared_struct::{Uniform, WgslType, shared_struct};
pub use stopwatch::PassTimes;
