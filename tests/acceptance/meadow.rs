//! The long check of the living world.

use formicarium::render::{Look, picture};

use crate::support::farm::Farm;
use crate::support::life::{builtin, water_balance};
use crate::{save, seeds};

#[test]
fn meadow_keeps_its_colony_unattended() {
    let survived = seeds(5).filter(|&seed| {
        let mut farm = Farm::of(&builtin("meadow", seed));
        let start = farm.stats();
        let samples = farm.audit(200_000, 1000);
        let most = |name: &str| samples.iter().map(|stats| stats.material(name).unwrap().cells).max().unwrap();
        let plants = samples.iter().map(|stats| stats.wildlife.species[0].1).max().unwrap();
        let (pond, last) = (start.material("water").unwrap().cells, &samples[199]);
        println!(
            "seed {seed}: {} ants and {} queen, never under {}; {} caught, {} drowned; at most {plants} plants, {} crumbs and {} water, from {pond}",
            last.ants, last.queens, samples.iter().map(|stats| stats.ants).min().unwrap(), last.wildlife.ants_caught, last.drowned, most("food"), most("water"),
        );
        assert!(samples.iter().all(|stats| water_balance(stats) == water_balance(&start)));
        assert!(most("water") < 3 * pond && most("food") < 1000 && plants <= 18);
        save(&format!("meadow-{seed}"), &picture(&mut farm.set("sky.hour", "12").0, &Look::default(), 2).unwrap());
        last.queens == 1 && last.ants >= 50
    });
    assert!(survived.count() >= 4);
}
