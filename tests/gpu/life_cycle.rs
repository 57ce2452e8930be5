//! From a queen's first egg to the midden.

use std::collections::HashSet;

use formicarium::sim::{Ant, Caste, Phase, State};

use crate::support::farm::{Farm, rect};
use crate::support::life::{SLOW_TICK, builtin, life};

const QUICK: &str = "colony.brood_time = 800\ncolony.egg_time = 40\n";

/// A floor, where a queen settles beside home without digging.
fn camp(workers: u32, toml: &str) -> Farm {
    Farm::homestead([96, 96], workers, "age = 0", &format!("world.view = 'top'\n{QUICK}{toml}")).with_queen()
}

fn queen(farm: &mut Farm) -> Ant {
    farm.ants().into_iter().find(|ant| ant.caste == Caste::Queen).unwrap()
}

fn apart(a: [u32; 2], b: [u32; 2]) -> u32 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1]))
}

#[test]
fn a_lone_queen_makes_a_home_digs_a_chamber_and_raises_workers_with_no_food() {
    let mut farm = Farm::of(&builtin("founding", 1));
    farm.watch(100, 7000, |farm| farm.stats().eggs_laid > 0);
    let (home, egg) = (farm.cells('H'), farm.brood()[0]);
    assert_eq!(home.len(), 1);
    assert!(egg.cell[1] >= home[0][1] + 10 && farm.nest_cells().contains(&egg.cell));
    farm.watch(100, 3800, |farm| farm.stats().births > 0);
    assert_eq!((farm.stats().food_eaten, farm.stats().chambers), (0, 1));
}

#[test]
fn a_queen_walks_to_her_colonys_home_if_it_has_one() {
    let mut farm = Farm::homestead([300, 100], 0, "", "");
    farm.paint_for(1, "queen", rect(40, 20, 1, 1), 1).run(2000);
    assert!(farm.cells('H').len() == 1 && queen(&mut farm).cell[0].abs_diff(150) < 30 && farm.stats().grains_dug > 10);
}

#[test]
fn an_egg_becomes_a_larva_a_pupa_and_a_worker_under_one_id() {
    let mut farm = camp(0, "");
    farm.watch(SLOW_TICK, 1000, |farm| !farm.brood().is_empty());
    let id = farm.brood()[0].id;
    let mut phases: Vec<_> = (0..110).map(|_| farm.run(SLOW_TICK).everyone()[id as usize].phase).collect();
    let beats_as_larva = phases.iter().filter(|&&phase| phase == Phase::Larva).count() as u64;
    phases.dedup();
    assert_eq!(phases, [Phase::Egg, Phase::Larva, Phase::Pupa, Phase::Adult]);
    assert!((400..440).contains(&(beats_as_larva * SLOW_TICK)));
}

#[test]
fn larvae_grow_up_only_if_somebody_feeds_them() {
    let [abandoned, nursed] = [0, 12].map(|nurses| {
        let mut farm = camp(0, "").with_feeder(30);
        farm.watch(SLOW_TICK, 1000, |farm| farm.stats().eggs == 3);
        // She steps away from her eggs now and then.
        farm.watch(1, 200, |farm| farm.brood().iter().all(|egg| egg.cell != queen(farm).cell));
        let ([x, y], [home_x, home_y]) = (queen(&mut farm).cell.map(|axis| axis as i32), farm.home());
        farm.remove_ants(rect(x, y, 1, 1)).add_ants(rect(home_x, home_y, 1, 1), nurses).run(7000).stats()
    });
    assert_eq!((abandoned.births, abandoned.brood), (0, 0));
    assert!(nursed.births == nursed.eggs_laid && nursed.births >= 3, "{:?}", *nursed);
}

#[test]
fn births_need_a_queen_and_after_her_first_brood_food() {
    let births = |mut farm: Farm| farm.audit(6000, 500).pop().unwrap().births;
    let toml = format!("world.view = 'top'\n{QUICK}");
    assert_eq!(births(Farm::homestead([96, 96], 20, "", &toml).with_feeder(30)), 0);
    assert_eq!(births(camp(0, "")), 6);
    assert!(births(camp(0, "").with_feeder(30)) > 30);
}

#[test]
fn a_full_pool_stops_the_laying_until_the_dead_give_their_slots_back() {
    let mut farm = camp(10, "ants.budget = 30\ncolony.lifespan = 4000").with_feeder(30);
    let samples = farm.audit(30_000, 40);
    let used: Vec<_> = samples.iter().map(|stats| stats.ants + stats.brood + stats.corpses).collect();
    assert_eq!(used.iter().max(), Some(&30));
    assert!(used.iter().filter(|&&slots| slots == 30).count() > used.len() / 4);
    assert!(samples.last().unwrap().births > 60);
    let everyone = farm.everyone();
    assert_eq!(everyone.iter().map(|ant| ant.id).collect::<HashSet<_>>().len(), everyone.len());
}

#[test]
fn workers_grow_old_and_die_within_a_quarter_of_the_lifespan_and_queens_do_not() {
    let mut farm = camp(100, "colony.lifespan = 1000\ncolony.needs = 0");
    farm.set("colony.brood_time", "60000");
    assert!(farm.run(480).ants().iter().all(|ant| !life(ant).is_old));
    assert_eq!(farm.run(40).ants().iter().filter(|ant| life(ant).is_old).count(), 100);
    assert_eq!(farm.run(210).stats().deaths, 0);
    assert!((30..70).contains(&farm.run(270).stats().deaths));
    assert_eq!((farm.run(280).stats().deaths, farm.only_ant().caste), (100, Caste::Queen));
}

#[test]
fn the_dead_are_carried_out_to_one_midden_and_decay() {
    let mut farm = Farm::homestead([240, 140], 60, "age = 0", "colony.needs = 0");
    let (nest, home) = (farm.run(3000).nest_cells(), farm.home());
    let [x, y] = nest[0].map(|axis| axis as i32);
    farm.0.apply(&dying_ants(x, y, 6)).unwrap();
    let corpses =
        |farm: &mut Farm| farm.everyone().into_iter().filter(|ant| ant.phase == Phase::Dead).collect::<Vec<_>>();
    assert_eq!(farm.run(3 * SLOW_TICK).stats().corpses, 6);
    farm.watch(100, 3000, |farm| corpses(farm).iter().filter(|corpse| life(corpse).is_laid_to_rest).count() == 6);
    let midden = corpses(&mut farm);
    assert!(midden.iter().all(|corpse| apart(corpse.cell, midden[0].cell) < 14 && corpse.cell[1] as i32 <= home[1]));
    assert!(midden[0].cell[0].abs_diff(home[0] as u32) > 20);
    farm.watch(200, 4000, |farm| farm.stats().corpses == 0);
}

fn dying_ants(x: i32, y: i32, count: u32) -> formicarium::config::Command {
    let toml = format!("action = [{{ paint = 'ants', rect = [{x}, {y}, 1, 1], count = {count}, age = 100000 }}]");
    crate::support::farm::scene(&toml).actions.remove(0).command
}

#[test]
fn an_ant_that_dies_drops_its_cargo() {
    let mut farm = Farm::homestead([200, 100], 80, "age = 0", "");
    let carried = |farm: &mut Farm| farm.stats().material("sand").unwrap().carried;
    assert!(carried(farm.run(1000)) > 5);
    farm.set("colony.lifespan", "100").audit(80, SLOW_TICK);
    assert_eq!((farm.stats().ants, carried(&mut farm)), (0, 0));
}

#[test]
fn workers_carry_brood_away_from_water_and_from_rivals() {
    for is_flood in [true, false] {
        let mut farm = camp(30, "colony.soldier_share = 0").with_feeder(30);
        farm.run(1500).set("colony.brood_time", "60000").set("colony.egg_time", "4000");
        let brood = farm.brood();
        let [x, y] = brood[0].cell.map(|axis| axis as i32);
        if is_flood {
            farm.paint('w', rect(x - 1, y + 1, 3, 1));
        } else {
            farm.paint_for(2, "ants", rect(x, y, 1, 1), 3);
        }
        farm.watch(SLOW_TICK, 400, |farm| {
            farm.ants().iter().any(|ant| ant.burden.is_some() && ant.state == State::Flee)
        });
        let moved = farm.run(1500).brood().into_iter().find(|egg| egg.id == brood[0].id).expect("it is put down again");
        assert!(moved.cell != brood[0].cell && farm.stats().brood >= brood.len() as u64);
    }
}

#[test]
fn switching_life_off_holds_everything_and_on_again_carries_on() {
    let mut farm = camp(20, "").with_feeder(30);
    let ages =
        |farm: &mut Farm| farm.everyone().iter().map(|ant| (ant.id, ant.phase, life(ant).age)).collect::<Vec<_>>();
    let before = ages(farm.run(1500).set("colony.life", "false"));
    assert_eq!(ages(farm.run(1000)), before);
    assert!(farm.ants().iter().all(|ant| !ant.state.needs_life()));
    let births = farm.stats().births;
    assert!(farm.set("colony.life", "true").audit(1500, 500)[2].births > births);
}

#[test]
fn many_queens_lay_at_once_and_every_egg_has_its_own_id_and_slot() {
    let mut farm = camp(0, "ants.budget = 90\ncolony.needs = 0").with_feeder(30);
    farm.paint_for(1, "queen", rect(40, 30, 16, 16), 29).add_ants(rect(48, 39, 1, 1), 30).set("colony.egg_time", "8");
    let laid: Vec<_> = farm.audit(2000, SLOW_TICK).iter().map(|stats| stats.eggs_laid).collect();
    assert!(laid.windows(2).any(|pair| pair[1] > pair[0] + 1) && laid.last() == Some(&30), "{laid:?}");
    assert_eq!(farm.everyone().iter().map(|ant| ant.id).collect::<Vec<_>>(), (0..90).collect::<Vec<_>>());
}

#[test]
fn queens_that_land_together_make_one_home_and_workers_remake_it_if_it_is_erased() {
    let mut farm = Farm::new("world = { width = 240, height = 150, seed_home_and_food = false }\ncolony.life = true");
    farm.remove_ants(rect(0, 0, 240, 150)).paint_for(1, "queen", rect(60, 40, 120, 2), 4);
    assert_eq!(farm.run(3000).cells('H').len(), 1);
    let [x, y] = farm.home();
    farm.add_ants(rect(x, y, 1, 1), 20).run(500).paint('.', rect(x - 2, y - 2, 5, 5));
    farm.watch(100, 3000, |farm| !farm.cells('H').is_empty());
    assert!(farm.home()[0].abs_diff(x) < 6);
}
