//! How trails form, shorten and retire. `just acceptance` has the full-size forms.

use formicarium::config::{Scent, Shape};
use formicarium::sim::State;

use crate::support::farm::{Farm, rect};
use crate::support::trials::Trial;

fn floor(ants: u32, toml: &str) -> Farm {
    let mut farm = Farm::empty(200, 120, &format!("world.view = 'top'\n{toml}"));
    farm.paint('H', rect(100, 60, 1, 1)).add_ants(rect(100, 60, 1, 1), ants);
    farm
}

fn ants_in(farm: &mut Farm, [left, top, right, bottom]: [u32; 4]) -> usize {
    farm.ants()
        .iter()
        .filter(|ant| (left..right).contains(&ant.cell[0]) && (top..bottom).contains(&ant.cell[1]))
        .count()
}

#[test]
fn the_top_view_has_no_gravity_or_digging_and_ants_start_at_home() {
    let mut farm = Farm::new("world = { width = 100, height = 60, view = 'top' }\nants.start_count = 50");
    let home = farm.cells('H')[0];
    assert!(farm.ants().iter().all(|ant| (0..2).all(|axis| ant.cell[axis].abs_diff(home[axis]) <= 3)));
    let before = farm.paint('s', rect(5, 5, 9, 9)).paint('w', rect(80, 5, 9, 9)).map();
    assert!(farm.run(500).map() == before);
}

#[test]
fn a_trail_round_a_wall_is_near_the_shortest_and_far_better_than_no_scent() {
    for seed in 1..=2 {
        let [with, without] = [true, false].map(|has_scent| {
            let mut trial = Trial::behind_a_wall("top", 100, 250, seed, has_scent);
            let deliveries = trial.run(3000).deliveries(1000);
            trial.assert_few_are_stuck();
            deliveries
        });
        let ideal = 250 * 1000 / 200;
        assert!(2 * with >= ideal && with >= 3 * without, "{with} and {without}");
    }
}

#[test]
fn a_trail_over_a_wall_recruits() {
    for seed in 1..=2 {
        let [with, without] = [true, false]
            .map(|has_scent| Trial::behind_a_wall("side", 140, 80, seed, has_scent).run(3000).deliveries(3000));
        assert!(without > 0 && 2 * with >= 3 * without, "{with} and {without}");
    }
}

#[test]
fn a_trail_runs_through_a_tunnel() {
    let mut farm = Farm::empty(200, 100, "dig.enabled = false");
    farm.paint('#', rect(0, 40, 200, 60)).paint('.', Shape::Line { from: [100, 40], to: [160, 80], radius: 1 });
    farm.paint('F', rect(161, 81, 1, 1)).paint('H', rect(30, 40, 1, 1)).add_ants(rect(30, 40, 1, 1), 50);
    assert!(Trial::new(farm).run(2000).deliveries(1400) > 100, "the ideal is 270");
}

#[test]
fn memory_alone_brings_a_forager_back_to_food() {
    let deliveries = |memory: f64| {
        let mut farm = floor(60, &format!("scent.enabled = false\nants.memory = {memory}"));
        farm.paint('F', rect(140, 60, 2, 2)).run(3000).stats().food_delivered
    };
    assert!(deliveries(1.0) > 4 * deliveries(0.0), "{} against {}", deliveries(1.0), deliveries(0.0));
}

#[test]
fn a_spent_trail_is_warned_against_and_dropped_and_the_next_food_is_found() {
    // With no fading, only the repellent can retire the trail.
    let mut farm = floor(200, "scent.fade = 0");
    farm.paint('F', rect(170, 60, 2, 2)).run(1500);
    assert!(ants_in(&mut farm, [100, 45, 175, 75]) > 150);

    let snapshot = farm.paint('.', rect(170, 60, 2, 2)).run(1000).snapshot();
    assert!(snapshot.scent(Scent::Repellent, 168, 60) > snapshot.scent(Scent::Food, 168, 60));
    assert!(ants_in(&mut farm, [120, 45, 175, 75]) < 40);

    let before = farm.set("scent.fade", "0.25").paint('F', rect(30, 30, 2, 2)).stats().food_delivered;
    assert!(farm.run(2000).stats().food_delivered > before + 800);
}

#[test]
fn a_trail_to_spent_food_fades_to_nothing() {
    let mut farm = floor(100, "scent.fade = 2");
    let snapshot = farm.paint('f', rect(140, 56, 8, 8)).run(4000).snapshot();
    assert_eq!(farm.stats().food_delivered, 64);
    assert!(
        (0..200).all(
            |x| (0..120).all(|y| snapshot.scent(Scent::Food, x, y) + snapshot.scent(Scent::Repellent, x, y) == 0.0)
        )
    );
}

#[test]
fn a_wall_hides_food_from_feelers_even_if_it_is_thin_and_slanted() {
    let mut farm = Farm::empty(40, 40, "world.view = 'top'\nants.sensing = 24");
    farm.paint('#', Shape::Line { from: [0, 0], to: [39, 39], radius: 0 }).paint('F', rect(24, 10, 6, 6));
    farm.add_ants(rect(0, 30, 10, 10), 100);
    assert!((0..200).all(|_| farm.run(1).ants().iter().all(|ant| ant.state == State::Wander)));
}

#[test]
fn painted_food_scent_leads_ants_the_way_it_was_drawn() {
    let mut farm = floor(100, "");
    for (from, to) in [([100, 60], [100, 20]), ([100, 20], [30, 20])] {
        farm.paint_scent(Scent::Food, Shape::Line { from, to, radius: 2 });
    }
    assert!(ants_in(farm.run(150), [15, 5, 45, 35]) > 60);
}

#[test]
fn painted_repellent_turns_ants_back() {
    let beyond = |is_painted: bool| {
        let mut farm = floor(200, "");
        if is_painted {
            farm.paint_scent(Scent::Repellent, Shape::Line { from: [120, 0], to: [120, 119], radius: 3 });
        }
        ants_in(farm.run(600), [125, 0, 200, 120])
    };
    assert!(beyond(true) * 5 < beyond(false), "{} against {}", beyond(true), beyond(false));
}

#[test]
fn personality_keeps_each_ant_to_one_job() {
    let ever_forage = |personality: f64| {
        let toml = format!(
            "world = {{ width = 900, height = 300 }}\nants = {{ start_count = 60, personality = {personality} }}\ndig.area_per_ant = 400"
        );
        let mut farm = Farm::new(&toml);
        let sightings = (0..60).flat_map(|_| farm.run(200).ants());
        sightings
            .filter(|ant| ant.state == State::Forage)
            .map(|ant| ant.id)
            .collect::<std::collections::HashSet<_>>()
            .len()
    };
    assert!(ever_forage(1.0) < 28 && ever_forage(0.0) > 36, "{} against {}", ever_forage(1.0), ever_forage(0.0));
}
