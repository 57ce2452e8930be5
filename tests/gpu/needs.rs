//! Hunger, thirst, energy and company.

use formicarium::sim::{Ant, Lead, Need, State};

use crate::support::farm::{Farm, rect};
use crate::support::life::{SLOW_TICK, life};

const FLOOR: &str = "world.view = 'top'\ncolony.life = true\ncolony.soldier_share = 0\n";

/// Each ant, as it was at one slow tick and at the next.
fn beats_of(farm: &mut Farm) -> Vec<[Ant; 2]> {
    let mut before = farm.run(2).ants();
    let mut pairs = Vec::new();
    for _ in 0..500 {
        let now = farm.run(SLOW_TICK).ants();
        pairs.extend(now.iter().filter_map(|now| Some([*before.iter().find(|before| before.id == now.id)?, *now])));
        before = now;
    }
    pairs
}

fn scouts_on_a_wide_floor() -> Farm {
    let mut farm = Farm::empty(600, 600, FLOOR);
    farm.paint('H', rect(300, 300, 1, 1)).add_ants(rect(300, 300, 1, 1), 20);
    farm
}

#[test]
fn needs_press_between_two_thresholds_are_seen_to_in_order_and_grow_faster_with_work() {
    let mut beats = beats_of(Farm::homestead([200, 160], 80, "", "colony.needs = 2").with_feeder(70).run(8000));
    beats.extend(beats_of(scouts_on_a_wide_floor().run(SLOW_TICK)));
    let bands = [(0.44, 0.25), (0.56, 0.15), (0.59, 0.05), (0.69, 0.2)];
    for (&need, (starts, stops)) in Need::ALL.iter().zip(bands) {
        let lacks_on_turning = |is_on: bool| -> Vec<f32> {
            let turns =
                |[before, now]: &&[Ant; 2]| [before, now].map(|ant| life(ant).is_pressing(need)) == [!is_on, is_on];
            beats.iter().filter(turns).map(|[_, now]| life(now).lack(need)).collect()
        };
        // A mouthful from a nestmate may follow in the same slow tick.
        let (on, off) = (lacks_on_turning(true), lacks_on_turning(false));
        assert!(!on.is_empty() && on.iter().all(|&lack| lack >= starts - 0.15), "{need:?} began at {on:?}");
        assert!(on.iter().filter(|&&lack| lack >= starts).count() * 2 > on.len(), "{need:?} began at {on:?}");
        assert!(!off.is_empty() && off.iter().all(|&lack| lack <= stops + 0.15), "{need:?} ended at {off:?}");
    }

    let errands = [State::Eat, State::Drink, State::Rest, State::Mingle];
    let mut clashes = 0;
    for [_, ant] in beats.iter().filter(|[_, ant]| errands.contains(&ant.state) && !life(ant).is_critical) {
        let pressing: Vec<_> = Need::ALL.iter().filter(|&&need| life(ant).is_pressing(need)).collect();
        assert_eq!(ant.state, errands[*pressing[0] as usize], "{ant:?}");
        clashes += pressing.len() - 1;
    }
    assert!(clashes > 100, "needs should sometimes clash");

    let usual_rise = |is_laden: bool| {
        let chosen = beats.iter().filter(|pair| pair.iter().all(|ant| ant.cargo.is_some() == is_laden));
        let mut rises: Vec<_> =
            chosen.map(|[before, now]| life(now).lack(Need::Energy) - life(before).lack(Need::Energy)).collect();
        rises.sort_by(f32::total_cmp);
        rises[rises.len() / 2]
    };
    assert!(usual_rise(true) > 1.8 * usual_rise(false));
}

#[test]
fn sleep_restores_faster_in_a_chamber_that_has_room() {
    let gains = |beats: &[[Ant; 2]]| -> Vec<f32> {
        let asleep =
            beats.iter().filter(|pair| pair.iter().all(|ant| ant.state == State::Rest && life(ant).lead == Lead::Stay));
        asleep.map(|[before, now]| life(before).lack(Need::Energy) - life(now).lack(Need::Energy)).collect()
    };
    let best_gain = |toml: &str| {
        let mut farm = Farm::homestead([200, 160], 80, "", &format!("colony.needs = 2\n{toml}")).with_feeder(70);
        let pairs: Vec<_> = (0..40)
            .flat_map(|_| {
                farm.run(240)
                    .ants()
                    .into_iter()
                    .zip(farm.run(SLOW_TICK).ants())
                    .map(<[Ant; 2]>::from)
                    .collect::<Vec<_>>()
            })
            .filter(|[before, now]| before.id == now.id)
            .collect();
        gains(&pairs).into_iter().fold(0.0, f32::max)
    };
    let (in_the_open, in_chambers) = (best_gain("dig.enabled = false"), best_gain(""));
    assert!(in_the_open > 0.0 && in_chambers > 2.0 * in_the_open, "{in_the_open} and {in_chambers}");
}

/// Whether a lone ant that gets thirsty is over it before it would have died.
fn slakes_thirst(mut farm: Farm) -> bool {
    let is_thirsty = |farm: &mut Farm| life(&farm.only_ant()).is_pressing(Need::Thirst);
    farm.set("colony.needs", "8").watch(SLOW_TICK, 2000, is_thirsty);
    (0..60).any(|_| !is_thirsty(farm.set("colony.needs", "0").run(40)))
}

#[test]
fn a_thirsty_ant_drinks_from_water_damp_ground_or_juicy_food() {
    let cave = |wall: char, thing: char| {
        let mut farm = Farm::empty(24, 24, "colony.life = true\ndig.enabled = false\nworld.seed = 3");
        farm.paint(wall, rect(0, 4, 24, 20)).paint('.', rect(4, 14, 16, 4)).paint(thing, rect(6, 18, 3, 1));
        farm.add_ants(rect(12, 17, 1, 1), 1);
        farm
    };
    assert!(!slakes_thirst(cave('#', '#')));
    assert!(slakes_thirst(cave('#', 'w')));
    assert!(slakes_thirst(cave('S', 'S')));
    assert!(slakes_thirst(cave('#', 'F')));
}

fn hungry_ant_in_a_box() -> Farm {
    let mut farm = Farm::empty(16, 16, &format!("{FLOOR}colony.needs = 8"));
    farm.paint('w', rect(0, 0, 16, 1)).paint('w', rect(0, 15, 16, 1)).add_ants(rect(8, 8, 1, 1), 1);
    farm.watch(SLOW_TICK, 3000, |farm| life(&farm.only_ant()).is_pressing(Need::Hunger));
    farm.set("colony.needs", "0");
    farm
}

#[test]
fn a_hungry_ant_eats_one_crumb_of_many_and_goes_back_to_work() {
    let mut farm = hungry_ant_in_a_box();
    assert_eq!(farm.run(SLOW_TICK).only_ant().state, State::Eat);
    farm.paint('f', rect(2, 6, 2, 4)).watch(SLOW_TICK, 1000, |farm| farm.only_ant().state != State::Eat);
    let stats = farm.stats();
    assert_eq!((stats.food_eaten, stats.material("food").unwrap().removed), (1, 1));
    assert!(life(&farm.only_ant()).lack(Need::Hunger) < 0.25);
}

#[test]
fn nestmates_feed_a_hungry_ant_from_their_own_crops() {
    let mut farm = hungry_ant_in_a_box();
    let hungers = |farm: &mut Farm| farm.ants().iter().map(|ant| life(ant).lack(Need::Hunger)).collect::<Vec<_>>();
    let alone = hungers(&mut farm)[0];
    let before = hungers(farm.add_ants(rect(0, 1, 16, 14), 12).run(SLOW_TICK));
    let after = hungers(farm.run(400));
    assert!(alone > 0.59 && after[0] < 0.26);
    assert!((before.iter().sum::<f32>() - after.iter().sum::<f32>()).abs() < 0.001, "sharing should make no food");
}

#[test]
fn a_lonely_ant_goes_home() {
    let mut farm = scouts_on_a_wide_floor();
    let from_home = |ant: &Ant| ant.cell.iter().map(|axis| axis.abs_diff(300)).max().unwrap();
    let is_lonely = |ant: &Ant| ant.state == State::Mingle && from_home(ant) > 100;
    farm.watch(SLOW_TICK, 6000, |farm| farm.ants().iter().any(is_lonely));
    let index = farm.set("colony.needs", "0").ants().iter().position(is_lonely).unwrap();
    farm.watch(SLOW_TICK, 1200, |farm| !life(&farm.ants()[index]).is_pressing(Need::Company));
    assert!(from_home(&farm.ants()[index]) < 30);
}

#[test]
fn danger_comes_before_hunger_unless_that_is_critical() {
    let state_on_meeting_a_foe = |mut farm: Farm| {
        let [x, y] = farm.set("ants.speed", "0").only_ant().cell.map(|axis| axis as i32);
        farm.paint_for(2, "ants", rect(x, y, 1, 1), 1).run(SLOW_TICK).set("ants.speed", "1").run(2).ants()[0].state
    };
    assert_eq!(state_on_meeting_a_foe(hungry_ant_in_a_box()), State::Fight);

    let mut starving = hungry_ant_in_a_box();
    starving.set("colony.needs", "8").watch(SLOW_TICK, 2000, |farm| life(&farm.only_ant()).lack(Need::Hunger) > 0.91);
    assert_eq!(state_on_meeting_a_foe(starving), State::Eat);
}

#[test]
fn an_ant_with_no_food_starves() {
    let mut farm = hungry_ant_in_a_box();
    farm.set("colony.needs", "1").watch(200, 15_000, |farm| farm.stats().ants == 0);
    let stats = farm.stats();
    assert_eq!((stats.deaths, stats.starved, stats.corpses), (1, 1, 1));
}

#[test]
fn a_hungry_crowd_at_a_wide_home_eats_no_more_than_the_pantry_holds() {
    let mut farm = Farm::empty(64, 64, &format!("{FLOOR}ants.budget = 2000\ncolony.needs = 0"));
    farm.paint('H', rect(0, 0, 64, 50)).paint('f', rect(0, 60, 40, 1)).add_ants(rect(0, 0, 64, 50), 2000);
    assert_eq!(farm.run(500).stats().food_stored, 40);
    let end = farm.set("colony.needs", "8").run(1500).stats();
    assert_eq!((end.food_eaten, end.food_stored), (40, 0));
}
