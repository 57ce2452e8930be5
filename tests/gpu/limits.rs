//! Worlds at the limits of what a device can bind.

use formicarium::config::Scene;
use formicarium::render::{Look, picture};
use formicarium::sim::Capacity;
use formicarium::{Gpu, Simulation};

use crate::support::farm::{Farm, GPU, rect, scene};

/// Scent takes a buffer for each two planes. The first budget does the same for ants, and the second cuts each in two.
#[test]
fn state_that_is_split_among_buffers_gives_the_same_world_and_picture() {
    let text = "world = { width = 512, height = 340 }\nants.start_count = 2600\nants.budget = ";
    let limits = wgpu::Limits {
        max_storage_buffer_binding_size: 1_400_000,
        max_storage_buffers_per_shader_stage: 30,
        max_buffers_and_acceleration_structures_per_shader_stage: 34,
        ..Default::default()
    };
    let narrow = Gpu::with_limits(&limits).unwrap();
    for (budget, ants) in [(40_000, 1), (90_000, 86_000)] {
        let [split, whole] = [&narrow, &*GPU].map(|gpu| {
            let mut farm = Farm(Simulation::new(gpu, &scene(&format!("{text}{budget}"))).unwrap());
            farm.add_ants(rect(0, 0, 512, 130), ants).run(20).set("colony.life", "true");
            farm.paint_for(2, "ants", rect(240, 120, 30, 9), 40).run(20);
            let mut farm = Farm(Simulation::restore(gpu, &farm.snapshot()).unwrap());
            farm.remove_ants(rect(0, 0, 500, 340)).add_ants(rect(200, 120, 99, 9), 1).run(60);
            let drawn = picture(&mut farm.0, &Look::default(), 1).unwrap();
            (farm.0.state_hash().unwrap(), drawn.rows().skip(140).flatten().copied().collect::<Vec<_>>())
        });
        assert!(split == whole, "with a budget of {budget}");
    }
}

#[test]
fn a_side_may_be_as_long_as_the_manual_says_on_any_device() {
    let gpu = Gpu::with_limits(&wgpu::Limits::default()).unwrap();
    for (width, height) in [(64, 16384), (16384, 64)] {
        let world = format!("world = {{ width = {width}, height = {height}, terrain = 'empty' }}");
        let mut farm = Farm(Simulation::new(&gpu, &scene(&world)).unwrap());
        farm.paint('s', rect(width - 9, height - 20, 1, 1)).run(40);
        let fallen = [farm.cells('s'), farm.cells('S')].concat();
        assert_eq!(fallen, [[width as u32 - 9, height as u32 - 1]]);
    }
}

#[test]
fn a_device_holds_what_it_says_and_refuses_more_by_name() {
    let limits = wgpu::Limits::default();
    let (gpu, most) = (Gpu::with_limits(&limits).unwrap(), Capacity::of(&limits));
    let world = |side: u32, budget: u32, more: &str| {
        let text = format!("world = {{ width = {side}, height = {side} }}\nants.budget = {budget}\n{more}");
        let mut world = Simulation::new(&gpu, &Scene::parse("test", &text)?)?;
        world.step(2).and_then(|()| world.finish())
    };
    world(most.side(), most.ants, "").unwrap();
    let refusals = [
        (world(most.side() + 1, 9, ""), "`world.width` x `world.height`"),
        (world(64, most.ants + 1, ""), "`ants.budget`"),
        (world(most.side(), 9, "colony.life = true"), "life"),
    ];
    for (refusal, cause) in refusals {
        assert!(
            matches!(refusal, Err(formicarium::Error::Input(error)) if error.to_string().contains(cause)),
            "{cause}"
        );
    }
}
