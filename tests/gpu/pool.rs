//! The pool of ants, and the brush that wakes them.

use std::collections::HashSet;

use formicarium::config::Shape;
use formicarium::sim::Ant;
use formicarium::{Error, Simulation};

use crate::support::farm::{Farm, GPU, rect, scene};

#[test]
fn the_default_world_starts_with_four_ants_on_the_surface_by_home() {
    let mut farm = Farm::new("");
    let [x, y] = farm.cells('H')[0];
    let ants = farm.ants();
    assert_eq!(ants.len(), 4);
    assert!(ants.iter().all(|ant| ant.cell[1] == y - 1 && ant.cell[0].abs_diff(x) < 10), "{ants:?}");
}

#[test]
fn the_brush_wakes_exactly_the_number_asked_for_until_the_pool_is_full() {
    let mut farm = Farm::empty(64, 64, "ants.budget = 500");
    let circle = Shape::Circle { centre: [30, 30], radius: 9 };
    for (count, total) in [(1, 1), (0, 1), (63, 64), (400, 464), (100, 500), (u32::MAX, 500)] {
        assert_eq!(farm.add_ants(circle.clone(), count).stats().ants, total);
    }
    assert_eq!(farm.ants().iter().map(|ant| ant.id).collect::<HashSet<_>>().len(), 500);
}

#[test]
fn ants_wake_only_in_the_open_cells_under_the_brush_and_in_all_of_them() {
    let mut farm = Farm::from_picture(
        "..#s.wH...
         .SF..f#...
         ....D.....",
        "",
    );
    farm.add_ants(rect(1, -5, 7, 7), 200).assert_looks_like(
        ".a#sawaa..
         .SFaaf#a..
         ....D.....",
    );
}

#[test]
fn no_ant_wakes_under_a_brush_that_is_all_in_solid_ground_or_off_the_map() {
    let mut farm = Farm::new("ants.start_count = 0");
    assert_eq!(farm.add_ants(rect(10, 400, 50, 50), 10).add_ants(rect(-90, 0, 50, 50), 10).stats().ants, 0);
}

#[test]
fn a_pool_of_millions_fills_and_runs() {
    let mut farm = Farm::empty(512, 512, "ants.budget = 2100000");
    let before = farm.add_ants(rect(0, 0, 512, 100), 3_000_000).ants();
    let after = farm.run(2).ants();
    assert_eq!(after.len(), 2_100_000);
    assert!(before.iter().zip(&after).all(|(before, after)| after.cell == [before.cell[0], before.cell[1] + 2]));
}

#[test]
fn dormant_slots_change_nothing() {
    let hash = |budget: u32| {
        let toml = format!("world.width = 200\nworld.height = 100\nants.start_count = 100\nants.budget = {budget}");
        Farm::new(&toml).run(300).snapshot().state_hash()
    };
    assert_eq!(hash(100), hash(5_000_000));
}

#[test]
fn starting_with_more_ants_than_the_budget_is_refused() {
    let refusal = Simulation::new(&GPU, &scene("ants.start_count = 513")).err();
    assert!(matches!(refusal, Some(Error::Input(error)) if error.to_string().contains("ants.budget")));
}

#[test]
fn the_removing_brush_takes_exactly_the_ants_under_it_and_frees_their_slots() {
    let mut farm = Farm::empty(300, 300, "world.view = 'top'\nants.budget = 200000");
    let is_spared = |cell: [u32; 2]| cell.map(|axis| (axis as i32 - 150).pow(2)).iter().sum::<i32>() > 140 * 140;
    let ids_and_cells = |ants: Vec<Ant>| ants.iter().map(|ant| (ant.id, ant.cell)).collect::<Vec<_>>();
    let mut expected = ids_and_cells(farm.add_ants(rect(0, 0, 300, 300), 200_000).run(3).ants());
    expected.retain(|&(_, cell)| is_spared(cell));
    assert_eq!(ids_and_cells(farm.remove_ants(Shape::Circle { centre: [150, 150], radius: 140 }).ants()), expected);
    assert_eq!(farm.stats().ants_removed, 200_000 - expected.len() as u64);

    let refilled = farm.add_ants(rect(0, 0, 9, 9), u32::MAX).ants();
    assert_eq!((refilled.len(), refilled[expected.len()].id), (200_000, 200_000));
}

#[test]
fn a_removed_ant_drops_its_cargo() {
    let mut farm = Farm::new("world = { width = 200, height = 100 }\nants.start_count = 200");
    let carried = |farm: &mut Farm| farm.stats().materials.iter().map(|material| material.carried).sum::<u64>();
    assert!(carried(farm.run(1000)) > 20);
    assert_eq!(farm.set("ants.speed", "0").remove_ants(rect(0, 0, 200, 100)).stats().ants, 0);
    farm.audit(80, 8);
    assert_eq!((carried(&mut farm), farm.add_ants(rect(0, 0, 9, 9), 600).stats().ants), (0, 512));
}
