//! Lists the adapters, ranks them, and says what limits a device is opened with.

use wgpu::{Adapter, DeviceType};

use crate::config::InputError;
use crate::{Error, Result};

/// No world splits its planes among more buffers than this leaves room for.
const MOST_STORAGE_BUFFERS: u32 = 32;
/// No shader reads more uniform variables than this.
pub(crate) const MOST_UNIFORMS: u32 = 4;

pub(crate) fn instance() -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    // Checking an indirect dispatch costs a dispatch of its own, and ours are bounded where they are written.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    // Left to itself, wgpu would fall back on FXC, which takes minutes over the wildlife passes and then fails.
    let has_static_dxc = cfg!(all(target_env = "msvc", not(target_arch = "aarch64")));
    descriptor.backend_options.dx12.shader_compiler =
        if has_static_dxc { wgpu::Dx12Compiler::StaticDxc } else { wgpu::Dx12Compiler::default_dynamic_dxc() };
    wgpu::Instance::new(descriptor.with_env())
}

pub(crate) fn none_found() -> Error {
    let advice = match std::env::consts::OS {
        "windows" => {
            "Install the latest driver from your GPU's maker. If it has DirectX 12 but no Vulkan, \
             put Microsoft's dxcompiler.dll beside this program"
        }
        "macos" => "This Mac must have Metal, which a virtual machine may lack",
        _ => {
            "Install your GPU's Vulkan driver, or Mesa's software driver \
             (on Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)"
        }
    };
    Error::Failure(format!("no graphics adapter was found. {advice}"))
}

/// Why the simulation cannot run on it, if it cannot.
pub(crate) fn shortcoming(adapter: &Adapter) -> Option<&'static str> {
    let has_compute = adapter.get_downlevel_capabilities().flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS);
    let is_able = has_compute && limits(&wgpu::Limits::default()).check_limits(&adapter.limits());
    (!is_able).then_some("too old: it falls short of what WebGPU asks of every GPU")
}

/// The least that wgpu lets a device have, but with as much as `offered` of the limits that size a world or a window.
pub(super) fn limits(offered: &wgpu::Limits) -> wgpu::Limits {
    wgpu::Limits {
        max_buffer_size: offered.max_buffer_size,
        max_storage_buffer_binding_size: offered.max_storage_buffer_binding_size,
        max_storage_buffers_per_shader_stage: offered.max_storage_buffers_per_shader_stage.min(MOST_STORAGE_BUFFERS),
        max_buffers_and_acceleration_structures_per_shader_stage: offered
            .max_buffers_and_acceleration_structures_per_shader_stage
            .min(MOST_STORAGE_BUFFERS + MOST_UNIFORMS),
        max_texture_dimension_2d: offered.max_texture_dimension_2d,
        ..wgpu::Limits::downlevel_defaults()
    }
}

/// How many storage buffers a pass may bind. Metal has one limit for those and the uniforms together.
pub(crate) fn most_storage_buffers(limits: &wgpu::Limits) -> u32 {
    let besides_uniforms =
        limits.max_buffers_and_acceleration_structures_per_shader_stage.saturating_sub(MOST_UNIFORMS);
    limits.max_storage_buffers_per_shader_stage.min(besides_uniforms).min(MOST_STORAGE_BUFFERS)
}

fn rank(kind: DeviceType) -> u8 {
    match kind {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    }
}

/// Lists the adapters, the best first. Among equals, wgpu's own order puts Vulkan first.
pub(crate) async fn best_first(instance: &wgpu::Instance) -> Result<Vec<Adapter>> {
    let mut adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
    adapters.sort_by_key(|adapter| (shortcoming(adapter).is_some(), rank(adapter.get_info().device_type)));
    if adapters.is_empty() { Err(none_found()) } else { Ok(adapters) }
}

/// Finds the index in `names` that `choice` means. It is a number that counts from 1, or else a part of a name.
pub(super) fn find(choice: &str, names: &[String]) -> std::result::Result<usize, InputError> {
    if let Some(number) = choice.parse().ok().filter(|number| (1..=names.len()).contains(number)) {
        return Ok(number - 1);
    }
    // A small number that is out of range is a mistake, and must not match a part of some model's name.
    let is_part_of =
        |name: &String| choice.parse::<u8>().is_err() && name.to_lowercase().contains(&choice.to_lowercase());
    let matches: Vec<_> = names.iter().enumerate().filter(|(_, name)| is_part_of(name)).collect();
    let fault = match matches[..] {
        [] => "no adapter",
        [(place, first), ..] if matches.iter().all(|(_, name)| *name == first) => return Ok(place),
        _ => "more than one adapter",
    };
    let list: Vec<_> = names.iter().zip(1..).map(|(name, number)| format!("{number} for {name}")).collect();
    Err(InputError::new(format!("`{choice}` names {fault}. Give {}", list.join(", or "))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adapter_is_chosen_by_number_or_by_an_unambiguous_part_of_its_name() {
        let names = ["GeForce RTX 4070", "GeForce RTX 4070", "Radeon 780M"].map(String::from);
        assert_eq!(["2", "4070", "radeon"].map(|choice| find(choice, &names)), [Ok(1), Ok(0), Ok(2)]);
        for (choice, fault) in [("4", "no adapter"), ("intel", "3 for Radeon"), ("r", "more than one")] {
            assert!(find(choice, &names).unwrap_err().to_string().contains(fault), "{choice}");
        }
    }
}
