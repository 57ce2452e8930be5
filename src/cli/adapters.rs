//! `formicarium adapters` lists the GPUs, with the largest world that each can hold.

use super::console::print_line;
use crate::Result;
use crate::gpu::{Gpu, adapter};
use crate::sim::Capacity;

pub fn list() -> Result<()> {
    Gpu::adapters()?.iter().zip(1..).try_for_each(|(adapter, number)| {
        let wgpu::AdapterInfo { name, backend, device_type, driver_info, .. } = adapter.get_info();
        let capacity @ Capacity { cells, ants, .. } = Capacity::of(&adapter.limits());
        let side = capacity.side();
        let room = format!("largest world {side} x {side} ({cells} cells), largest ant budget {ants}");
        let room = adapter::shortcoming(adapter).unwrap_or(&room);
        print_line(format!("{name}\n  number {number}: {device_type:?} on {backend}, driver {driver_info}\n  {room}"))
    })
}
