//! More than one colony.

use formicarium::config::{Colony, Scent};
use formicarium::sim::{Caste, State};

use crate::support::farm::{Farm, rect};
use crate::support::life::SLOW_TICK;

const ARENA: &str = "world.view = 'top'\ncolony.life = true\ncolony.needs = 0\n";

#[test]
fn each_of_four_colonies_has_its_own_home_and_trails() {
    let mut farm = Farm::empty(120, 120, "world.view = 'top'");
    let homes = [[15, 15], [105, 15], [15, 105], [105, 105]];
    farm.paint('F', rect(59, 59, 3, 3));
    for (number, [x, y]) in (1..).zip(homes) {
        farm.paint_for(number, "home", rect(x, y, 1, 1), 1).paint_for(number, "ants", rect(x, y, 1, 1), 30).run(100);
    }
    let (stats, snapshot) = (farm.run(2500).stats(), farm.snapshot());
    assert!(stats.colonies.iter().all(|colony| colony.ants == 30 && colony.food_delivered > 100), "{stats:?}");
    for (colony, own) in Colony::ALL.into_iter().zip(homes) {
        let scent = |[x, y]: [i32; 2]| snapshot.scent_for(colony, Scent::Home, x as u32 + 1, y as u32);
        assert!(homes.into_iter().all(|home| home == own || scent(own) > scent(home) + 60.0));
    }
}

#[test]
fn a_rivals_home_is_no_place_to_deliver() {
    let deliveries = |owner| {
        let mut farm = Farm::empty(32, 32, "world.view = 'top'");
        farm.paint('F', rect(5, 5, 1, 1)).paint_for(owner, "home", rect(20, 20, 3, 3), 1);
        farm.paint_for(3, "ants", rect(6, 6, 1, 1), 20).run(1000).stats().food_delivered
    };
    assert!(deliveries(3) > 20 && deliveries(2) == 0);
}

#[test]
fn rivals_fight_on_meeting_unless_a_wall_parts_them_and_soldiers_beat_workers() {
    let killed = |[left, right]: [usize; 2], wall: char, left_soldiers: &str| {
        let mut farm = Farm::empty(40, 24, &format!("{ARENA}colony.soldier_share = {left_soldiers}"));
        farm.paint(wall, rect(20, 0, 1, 24)).paint_for(left, "ants", rect(0, 0, 20, 24), 20);
        farm.set("colony.soldier_share", "0").paint_for(right, "ants", rect(21, 0, 19, 24), 20);
        let stats = farm.audit(3000, 100).pop().unwrap();
        [left, right].map(|number| stats.colonies[number - 1].killed)
    };
    assert_eq!(killed([2, 2], '.', "0"), [0, 0]);
    assert_eq!(killed([1, 2], '#', "0"), [0, 0]);
    assert!(killed([1, 2], '.', "0").iter().all(|&dead| dead > 3));
    let [soldiers, workers] = killed([1, 2], '.', "1");
    assert!(workers > 15 && soldiers < workers / 2, "{soldiers} and {workers}");
}

#[test]
fn the_alarm_draws_soldiers_and_scatters_workers_that_have_seen_no_foe() {
    let states = |has_scent: bool| {
        let mut farm = Farm::empty(200, 16, &format!("{ARENA}colony.soldier_share = 0.3\nscent.enabled = {has_scent}"));
        farm.add_ants(rect(0, 0, 160, 16), 120).paint_for(2, "queen", rect(190, 8, 1, 1), 12);
        let mut seen = Vec::new();
        for _ in 0..100 {
            let ants = farm.run(SLOW_TICK).ants();
            let foes: Vec<_> =
                ants.iter().filter(|ant| ant.colony != Colony::default()).map(|ant| ant.cell[0]).collect();
            let far_off = ants.iter().filter(|ant| foes.iter().all(|&x| x.abs_diff(ant.cell[0]) > 60));
            seen.extend(far_off.map(|ant| (ant.caste, ant.state)));
        }
        seen
    };
    let count = |seen: &[_], kind| seen.iter().filter(|&&each| each == kind).count();
    let (with, without) = (states(true), states(false));
    for response in [(Caste::Soldier, State::Fight), (Caste::Worker, State::Flee)] {
        assert!(count(&with, response) > 20 + 5 * count(&without, response), "{response:?}");
    }
    assert_eq!(count(&with, (Caste::Soldier, State::Flee)), 0);
}

#[test]
fn making_room_for_a_rival_changes_nothing_for_the_first_colony() {
    let run = |has_rival: bool| {
        let mut farm = Farm::new("world = { width = 200, height = 100, view = 'top' }\nants.start_count = 50");
        farm.run(500);
        if has_rival {
            farm.paint_for(4, "ants", rect(0, 0, 0, 0), 1);
        }
        farm.run(500).ants().iter().map(|ant| ant.cell).collect::<Vec<_>>()
    };
    assert_eq!(run(true), run(false));
}

#[test]
fn a_rivals_arrival_is_not_taken_for_a_collapse() {
    let mut farm = Farm::homestead([240, 180], 100, "", "colony.needs = 0");
    farm.run(4001).paint_for(2, "ants", rect(0, 0, 1, 1), 1);
    assert!(farm.audit(640, 64).iter().all(|stats| stats.repairing == 0 && stats.colonies[0].nest_area > 500));
}
