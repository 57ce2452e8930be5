//! How a living colony divides its work, and what comes of it.

use formicarium::sim::{Ant, State, Task};

use crate::support::farm::{Farm, extent, rect};
use crate::support::life::life;

const AGELESS: &str = "colony.lifespan = 1000000\n";
const YOUNG: &str = "age = 0";
const OLD: &str = "age = 520000";

#[test]
fn the_young_nurse_and_dig_and_the_old_forage() {
    let mut farm = Farm::homestead([300, 200], 200, "", AGELESS).with_queen().with_feeder(140);
    let seen: Vec<_> = (0..40).flat_map(|look| farm.run(if look == 0 { 8000 } else { 100 }).ants()).collect();
    let [young, old] = [false, true].map(|is_old| {
        let cohort: Vec<_> = seen.iter().filter(|ant| life(ant).is_old == is_old).collect();
        let carries = |ant: &Ant, name: &str| ant.cargo.is_some_and(|cargo| cargo.name == name);
        let works: [&dyn Fn(&Ant) -> bool; 3] =
            [&|ant| ant.state == State::Nurse, &|ant| carries(ant, "sand"), &|ant| carries(ant, "food")];
        works.map(|work| cohort.iter().filter(|ant| work(ant)).count() as f64 / cohort.len() as f64)
    });
    assert!(young[0] > 2.0 * old[0] && young[1] > 1.5 * old[1] && old[2] > 2.0 * young[2], "{young:?} and {old:?}");
}

#[test]
fn the_young_dig_on_a_slant_and_the_old_straight_down() {
    let steepness = |age| {
        let nests = (1..=3).map(|seed| {
            let toml = format!("{AGELESS}colony.needs = 0\nworld.seed = {seed}");
            let mut farm = Farm::homestead([300, 400], 100, age, &toml);
            farm.watch(200, 20_000, |farm| farm.stats().nest_area > 500);
            let nest = farm.nest_cells();
            [0, 1].map(|axis| extent(&nest, axis)).map(|(least, most)| f64::from(most - least))
        });
        let [width, depth] = nests.fold([0.0; 2], |sum, nest| [sum[0] + nest[0], sum[1] + nest[1]]);
        depth / width
    };
    let (young, old) = (steepness(YOUNG), steepness(OLD));
    assert!(old > 1.4 * young, "{young} and {old}");
}

#[test]
fn each_slider_moves_ants_to_its_task() {
    for (key, task) in [("foraging", Task::Forage), ("digging", Task::Dig), ("nursing", Task::Nurse)] {
        let [low, high] = ["0.02", "1"].map(|leaning| {
            let mut farm = Farm::homestead([300, 200], 80, YOUNG, "").with_queen().with_feeder(140);
            // Long enough to outlast a lull while the store is full.
            farm.run(3000).set(&format!("colony.{key}"), leaning).run(600).share_at(task, 3000)
        });
        assert!(high > 1.5 * low, "{key}: {low} and {high}");
    }
}

#[test]
fn food_is_stored_as_crumbs_in_chambers_and_eaten_from_there() {
    let mut farm = Farm::homestead([240, 180], 100, "", "").with_feeder(90);
    let stocked = farm.audit(12_000, 1000).pop().unwrap();
    let crumbs = farm.brood_and_crumbs_in_chambers().1.len();
    assert!(crumbs >= 25, "{crumbs} of {}", stocked.food_stored);

    let [x, y] = farm.home();
    farm.paint('#', rect(x + 90, y - 20, 2, 21));
    farm.watch(500, 12_000, |farm| farm.stats().food_stored < 3);
    assert!(farm.stats().food_eaten >= stocked.food_eaten + crumbs as u64);
}

#[test]
fn a_finished_nest_is_enlarged_for_newcomers_and_restored_by_the_old_after_a_collapse() {
    let mut farm = Farm::homestead([256, 220], 30, OLD, &format!("{AGELESS}colony.needs = 0\ncolony.digging = 1"));
    let small = farm.run(30_000).stats().nest_area;
    let collapse = farm.collapse(10_000);
    assert!((0.8..=1.1).contains(&collapse.restored), "{collapse:?}");
    assert!(collapse.old_digging_after > 0.1 + 2.0 * collapse.old_digging_before, "{collapse:?}");

    let [x, y] = farm.home();
    assert!(farm.add_ants(rect(x, y, 1, 1), 60).run(8000).stats().nest_area > small * 3 / 2);
}
