//! Finds the adapters, and puts the best first.

use wgpu::{Adapter, DeviceType, Features};

use super::Sheet;
use crate::config::InputError;
use crate::{Error, Result};

pub(super) const NEEDED_FEATURES: Features =
    Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES.union(Features::TEXTURE_ATOMIC);

pub(crate) fn instance() -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    // Checking an indirect dispatch costs a dispatch of its own, and ours are bounded where they are written.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    wgpu::Instance::new(descriptor.with_env())
}

pub(crate) fn none_found() -> Error {
    let advice = "no graphics adapter was found. Install your GPU's Vulkan driver, or Mesa's software driver \
                  (on Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)";
    Error::Failure(advice.into())
}

/// Why the simulation cannot run on it, if it cannot.
pub(crate) fn shortcoming(adapter: &Adapter) -> Option<&'static str> {
    let abilities = adapter.get_texture_format_features(Sheet::FORMAT).flags;
    let is_able = abilities.contains(wgpu::TextureFormatFeatureFlags::STORAGE_READ_WRITE)
        && adapter.features().contains(NEEDED_FEATURES);
    (!is_able).then_some("too old: its shaders cannot change a texture in place")
}

/// Only sizes go beyond the defaults, so that a large world opens wherever it fits.
pub(super) fn limits(adapter: &Adapter) -> wgpu::Limits {
    let most = adapter.limits();
    wgpu::Limits {
        max_buffer_size: most.max_buffer_size,
        max_storage_buffer_binding_size: most.max_storage_buffer_binding_size,
        ..wgpu::Limits::default().using_resolution(most)
    }
}

fn rank(kind: DeviceType) -> u8 {
    match kind {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    }
}

/// Among equals, wgpu's own order puts Vulkan first.
pub(super) fn best_first(instance: &wgpu::Instance) -> Result<Vec<Adapter>> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    adapters.sort_by_key(|adapter| (shortcoming(adapter).is_some(), rank(adapter.get_info().device_type)));
    if adapters.is_empty() { Err(none_found()) } else { Ok(adapters) }
}

/// The place among `names` of the one that `choice` numbers, counting from 1, or else is a part of.
pub(super) fn find(choice: &str, names: &[String]) -> std::result::Result<usize, InputError> {
    if let Some(number) = choice.parse().ok().filter(|number| (1..=names.len()).contains(number)) {
        return Ok(number - 1);
    }
    // A small number is a mistaken place, not a part of some model's name.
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
