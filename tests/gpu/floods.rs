//! Ants and water.

use formicarium::sim::State;

use crate::support::farm::{Farm, kind, rect};
use crate::support::life::builtin;

#[test]
fn ants_keep_out_of_a_pond_and_those_dropped_in_it_reach_the_shore() {
    let mut farm = Farm::empty(120, 60, "dig.enabled = false\ncolony.life = true");
    farm.paint('#', rect(0, 30, 120, 30)).paint('.', rect(40, 30, 40, 25)).paint('w', rect(40, 31, 40, 24));
    // A few more drops leave ripples to be climbed over.
    farm.paint('w', rect(55, 20, 9, 1)).run(300).add_ants(rect(45, 5, 30, 1), 30).run(200);
    for _ in 0..20 {
        assert!(farm.run(50).ants().iter().all(|ant| !(42..78).contains(&ant.cell[0])), "{}", farm.picture());
    }
    assert_eq!(farm.stats().ants, 30);
}

#[test]
fn an_ant_that_is_held_under_drowns_and_one_that_can_surface_does_not() {
    let drowned = |lid| {
        let mut farm = Farm::empty(16, 60, "colony.life = true");
        farm.paint(lid, rect(0, 9, 16, 1)).add_ants(rect(8, 58, 1, 1), 3).paint('w', rect(0, 10, 16, 50));
        farm.audit(1500, 100).pop().unwrap().drowned
    };
    assert_eq!([drowned('#'), drowned('.')], [3, 0]);
}

#[test]
fn the_flood_scene_shows_all_the_brood_carried_to_safety() {
    for seed in 1..4 {
        let mut farm = Farm::of(&builtin("flood", seed));
        let brood = farm.run(900).brood();
        assert!(brood.len() > 15 && brood.iter().all(|egg| egg.cell[1] > 125));
        farm.watch(8, 400, |farm| {
            farm.ants().iter().filter(|ant| ant.burden.is_some() && ant.state == State::Flee).count() >= 3
        });
        let (stats, map) = (farm.audit(3000, 500).pop().unwrap(), farm.map());
        assert!(map.get(135, 133) == kind('w') && stats.brood == stats.eggs_laid && stats.drowned == 0, "{:?}", *stats);
        assert!(farm.brood().iter().all(|egg| egg.cell[1] < 115), "seed {seed}");
    }
}
