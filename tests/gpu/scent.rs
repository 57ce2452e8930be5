//! Laying, spreading, fading and following scent.

use formicarium::config::Scent;
use formicarium::sim::State;

use crate::support::farm::{Farm, rect};

/// One ant that leaves home, at the left end of a bare floor, and walks straight along it.
fn walker(toml: &str) -> Farm {
    let mut farm = Farm::empty(300, 16, &format!("dig.enabled = false\nants.turning = 0\n{toml}"));
    farm.paint('H', rect(0, 15, 1, 1)).add_ants(rect(0, 15, 1, 1), 1);
    farm
}

fn marked_cells(farm: &mut Farm, scent: Scent) -> Vec<[u32; 2]> {
    let (snapshot, size) = (farm.snapshot(), farm.0.size());
    let cells = (0..size.height).flat_map(|y| (0..size.width).map(move |x| [x, y]));
    cells.filter(|&[x, y]| snapshot.scent(scent, x, y) > 0.0).collect()
}

#[test]
fn the_store_runs_down_along_the_trail_until_it_is_empty() {
    let snapshot = walker("scent = { store = 100, fade = 0, spread = 0 }").run(200).snapshot();
    for x in [10, 50, 90] {
        assert!((snapshot.scent(Scent::Home, x, 15) - f64::from(100 - x)).abs() < 2.0);
    }
    assert_eq!(snapshot.scent(Scent::Home, 110, 15), 0.0);
}

#[test]
fn the_store_refills_at_each_source() {
    let mut farm = walker("scent = { store = 100, fade = 0.25, spread = 0 }");
    farm.paint('F', rect(60, 15, 1, 1)).run(1000).run_until(200, |farm| farm.only_ant().state == State::Deposit);
    let snapshot = farm.run(5).snapshot();
    assert!(snapshot.scent(Scent::Home, 2, 15) > 95.0);
    assert!(snapshot.scent(Scent::Food, 58, 15) > 75.0);
    assert!(snapshot.scent(Scent::Food, 58, 15) > snapshot.scent(Scent::Food, 30, 15));
}

#[test]
fn a_slow_ants_trail_still_leads_to_its_source() {
    let snapshot = walker("ants.speed = 0.1\nscent.fade = 1").run(500).snapshot();
    assert!((3..45).all(|x| snapshot.scent(Scent::Home, x, 15) > snapshot.scent(Scent::Home, x + 1, 15)));
}

#[test]
fn scent_fades_at_the_rate_set_to_exactly_nothing() {
    let mut farm = walker("scent = { store = 100, fade = 0.25 }");
    let before = farm.run(30).set("ants.speed", "0").snapshot().scent(Scent::Home, 10, 15);
    assert_eq!(farm.run(40).snapshot().scent(Scent::Home, 10, 15), before - 10.0);
    assert_eq!(farm.set("scent.fade", "2").run(10).snapshot().scent(Scent::Home, 10, 15), before - 30.0);
    assert!(marked_cells(farm.run(40), Scent::Home).is_empty());
}

#[test]
fn marks_keep_their_strength_when_the_scent_clock_restarts() {
    // At this rate of fading the clock reaches its limit at tick 8192.
    let mut farm = walker("ants.speed = 0\nscent = { store = 8000, fade = 8 }");
    let before = farm.run(8100).set("ants.speed", "1").run(50).snapshot().scent(Scent::Home, 10, 15);
    assert!(before > 7000.0);
    assert_eq!(farm.set("ants.speed", "0").run(100).snapshot().scent(Scent::Home, 10, 15), before - 800.0);
}

#[test]
fn scent_spreads_as_far_as_the_setting_says() {
    for spread in 0..=2 {
        let marked = marked_cells(walker(&format!("scent.spread = {spread}")).run(250), Scent::Home);
        assert_eq!(marked.iter().filter(|cell| cell[0] > 5).map(|cell| 15 - cell[1]).max(), Some(spread));
    }
}

#[test]
fn scent_never_spreads_through_a_solid() {
    let mut farm = Farm::empty(40, 40, "world.view = 'top'\nscent.spread = 2");
    let wall = formicarium::config::Shape::Line { from: [0, 0], to: [39, 39], radius: 0 };
    farm.paint('#', wall).paint('H', rect(18, 20, 1, 1)).add_ants(rect(18, 20, 1, 1), 300);
    let marked = marked_cells(farm.run(400), Scent::Home);
    assert!(marked.len() > 700 && marked.iter().all(|[x, y]| x < y));
}

#[test]
fn with_scent_off_none_is_laid() {
    let mut farm = Farm::new("world = { width = 100, height = 60 }\nants.start_count = 30\nscent.enabled = false");
    assert!(farm.run(600).stats().food_delivered > 0);
    assert!(Scent::ALL.iter().all(|&scent| marked_cells(&mut farm, scent).is_empty()));
}

fn deliveries(seed: u32, toml: &str) -> u64 {
    let world = format!("world = {{ width = 200, height = 120, view = 'top', seed = {seed} }}\nants.start_count = 100");
    Farm::new(&format!("{world}\n{toml}")).run(2000).stats().food_delivered
}

#[test]
fn empty_ants_follow_food_scent_only_above_the_threshold() {
    for seed in 1..=3 {
        let (following, deaf) = (deliveries(seed, ""), deliveries(seed, "scent.threshold = 1500"));
        assert!(following > 3 * deaf, "{following} against {deaf}");
    }
}

#[test]
fn a_carrier_that_has_never_been_home_follows_the_home_scent_there() {
    let mut farm = walker("");
    farm.run(280).paint('f', rect(150, 15, 1, 1)).add_ants(rect(149, 15, 1, 1), 1).set("ants.turning", "1");
    farm.run_until(160, |farm| farm.ants()[1].state == State::Deposit);
}

#[test]
fn the_eraser_takes_scent_away() {
    let mut farm = Farm::empty(40, 16, "");
    let paintable = || Scent::ALL.iter().filter(|scent| !scent.needs_life());
    for &scent in paintable() {
        assert_eq!(marked_cells(farm.paint_scent(scent, rect(0, 0, 40, 16)), scent).len(), 640);
    }
    farm.paint('.', rect(0, 0, 30, 16));
    assert!(paintable().all(|&scent| marked_cells(&mut farm, scent).len() == 160));
}
