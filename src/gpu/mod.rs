//! Devices, shaders, dispatching and readback. Nothing here knows of ants.

mod compiler;
mod device;
mod kernel;
mod planes;
mod readback;
mod recorder;
mod shader;
mod shared_struct;
mod sheet;
mod stopwatch;

pub use device::Gpu;
pub(crate) use kernel::{Kernel, Resources};
pub(crate) use planes::Planes;
pub use readback::Pending;
pub(crate) use readback::Readback;
pub(crate) use recorder::{Groups, Recorder};
pub(crate) use shader::{Binding, Shader, ShaderLibrary};
pub(crate) use shared_struct::{Uniform, WgslType, shared_struct};
pub(crate) use sheet::{Sheet, Texel};
pub use stopwatch::PassTimes;
