//! `formicarium adapters`.

use super::print_line;
use crate::Result;
use crate::gpu::Gpu;
use crate::sim::Capacity;

pub fn list() -> Result<()> {
    Gpu::adapters()?.iter().try_for_each(|adapter| {
        let wgpu::AdapterInfo { name, backend, device_type, driver_info, .. } = adapter.get_info();
        let capacity @ Capacity { cells, ants, .. } = Capacity::of(&adapter.limits());
        let side = capacity.side();
        print_line(format!(
            "{name}\n  {device_type:?} on {backend}, driver {driver_info}\n  \
             largest world {side} x {side} ({cells} cells), largest ant budget {ants}"
        ))
    })
}
