//! The priority stack, and what each priority does.

use formicarium::sim::State;

use crate::support::farm::{Farm, air_open_to_sky, rect};

const ALL_DIGGERS: &str = "ants.digger_share = 1\nsand.packing = 0";
const ALL_FORAGERS: &str = "ants.digger_share = 0\nsand.packing = 0";

fn doing(farm: &mut Farm) -> (State, Option<&'static str>) {
    let ant = farm.only_ant();
    (ant.state, ant.cargo.map(|material| material.name.as_str()))
}

#[test]
fn each_priority_comes_before_the_next() {
    // A digger with soil, food and home all in reach.
    let mut farm = Farm::from_picture(
        "...
         HaF
         SSS",
        ALL_DIGGERS,
    );
    assert_eq!(doing(farm.run(1)), (State::Forage, Some("food")), "forage before dig");
    assert_eq!(doing(farm.run(1)), (State::Deposit, None), "deposit before navigate");
    farm.run(1).paint('.', rect(0, 1, 1, 1)).paint('#', rect(0, 1, 1, 1));
    assert_eq!(doing(farm.run(1)), (State::Navigate, Some("food")), "navigate before forage");

    let mut farm = Farm::from_picture("Ha. SSS", ALL_DIGGERS);
    assert_eq!(doing(farm.run(1)).0, State::Dig, "dig before wander");
    assert_eq!(doing(farm.set("dig.enabled", "false").run(1)).0, State::Wander);
}

#[test]
fn falling_comes_before_everything() {
    let mut farm = Farm::from_picture("aF .. .. .. .. ..", "");
    assert_eq!(doing(farm.run(1)), (State::Forage, Some("food")));
    assert_eq!(doing(farm.paint('.', rect(1, 0, 1, 1)).run(1)), (State::Fall, Some("food")));
}

#[test]
fn a_crumb_is_taken_once_and_used_up_at_home_but_a_feeder_never_runs_out() {
    let mut crumb = Farm::from_picture("H...a....f ##########", ALL_FORAGERS);
    crumb.run(300);
    assert_eq!((crumb.stats().food_delivered, crumb.cells('f').len()), (1, 0));

    let mut feeder = Farm::from_picture("H...a....F ##########", ALL_FORAGERS);
    let stats = feeder.run(300).stats();
    let food = stats.material("food").unwrap();
    assert!(stats.food_delivered > 15 && feeder.cells('F').len() == 1);
    assert_eq!((food.removed, food.made), (stats.food_delivered, stats.food_delivered + food.carried));
}

#[test]
fn of_many_ants_biting_one_crumb_exactly_one_gets_it() {
    let mut farm = Farm::from_picture("afa ###", "");
    farm.add_ants(rect(0, 0, 3, 1), 298).run(1);
    let food = *farm.stats().material("food").unwrap();
    assert!(farm.ants().iter().all(|ant| ant.state == State::Forage));
    assert_eq!((food.cells, food.carried), (0, 1));
}

#[test]
fn of_two_ants_biting_one_grain_exactly_one_gets_it() {
    let mut farm = Farm::from_picture(
        "###
         aSa
         ###",
        ALL_DIGGERS,
    );
    farm.paint_scent(formicarium::config::Scent::Dig, rect(1, 1, 1, 1))
        .run_until(50, |farm| farm.cells('S').is_empty());
    assert!(farm.ants().iter().all(|ant| ant.state == State::Dig), "both should have been at it");
    assert_eq!(farm.stats().material("sand").unwrap().carried, 1);
}

#[test]
fn a_carrier_finds_home_by_counting_its_steps_when_there_is_no_scent() {
    let mut farm = Farm::empty(400, 16, &format!("{ALL_FORAGERS}\nscent.enabled = false\nants.turning = 0.05"));
    farm.paint('H', rect(200, 15, 1, 1)).paint('F', rect(100, 15, 1, 1)).paint('F', rect(300, 15, 1, 1));
    farm.add_ants(rect(200, 15, 1, 1), 1).run_until(2000, |farm| farm.only_ant().cargo.is_some());
    farm.run_until(102, |farm| farm.only_ant().state == State::Deposit);
}

#[test]
fn ants_lift_only_soil_that_is_within_their_strength() {
    for (ground, strength, digs) in
        [('S', 1, false), ('S', 2, true), ('s', 1, true), ('D', 3, false), ('D', 4, true), ('#', 10, false)]
    {
        let mut farm = Farm::empty(64, 32, &format!("{ALL_DIGGERS}\nants.carry_strength = {strength}"));
        farm.paint(ground, rect(0, 16, 64, 16)).paint('H', rect(32, 16, 1, 1)).add_ants(rect(32, 15, 1, 1), 5);
        assert_eq!(farm.run(200).stats().grains_dug > 0, digs, "{ground} with strength {strength}");
    }
}

#[test]
fn soil_is_carried_up_and_dropped_outside() {
    let mut farm = Farm::new("world.width = 256\nworld.height = 200\nants.start_count = 40\nsand.packing = 0");
    let spoil = farm.run(3000).cells('s');
    let outside = spoil.iter().filter(|cell| cell[1] < 80).count();
    assert!(outside > 200 && outside * 100 > spoil.len() * 95, "{outside} of {}", spoil.len());
}

#[test]
fn tunnels_slope_as_the_setting_says() {
    for slope in [25, 40, 70] {
        // A slanting tunnel has side walls and floors in the ratio of its rise to its run.
        let (mut walls, mut floors) = (0.0_f64, 0.0);
        for seed in 1..=10 {
            let world = format!("world = {{ width = 400, height = 300, seed = {seed} }}\nants.start_count = 80");
            let dig = format!("dig = {{ winding = 0, slope = {slope}, scent_fade = 0, crowding = 1000 }}");
            let map = Farm::new(&format!("{world}\n{dig}")).run(3000).map();
            for [x, y] in air_open_to_sky(&map).into_iter().filter(|cell| cell[1] > 120 + 15) {
                walls += f64::from(!map.get(x + 1, y).is_open());
                floors += f64::from(!map.get(x, y + 1).is_open());
            }
        }
        let measured = walls.atan2(floors).to_degrees();
        assert!((measured - f64::from(slope)).abs() < 12.0, "{measured} degrees when set to {slope}");
    }
}

#[test]
fn with_digging_off_the_ground_is_left_alone() {
    let mut farm = Farm::new("world.width = 128\nworld.height = 64\nants.start_count = 50\ndig.enabled = false");
    let before = farm.map();
    assert!(farm.run(1000).map() == before);
}

#[test]
fn endless_food_does_not_recruit_the_diggers() {
    let mut farm = Farm::new("world.width = 256\nworld.height = 256\nants.start_count = 100\ndig.area_per_ant = 200");
    let ants = farm.run(3000).ants();
    let share = |cargo: &str, state| {
        ants.iter().filter(|ant| ant.state == state || ant.cargo.is_some_and(|material| material.name == cargo)).count()
    };
    let (foraging, digging) = (share("food", State::Forage), share("sand", State::Dig));
    assert!(foraging >= 15 && digging >= 30, "{foraging} foraging and {digging} digging");
}

#[test]
fn turning_makes_ants_stray() {
    let distance = |turning: f64| {
        let mut farm = Farm::empty(400, 400, &format!("world.view = 'top'\nants.turning = {turning}"));
        let ants = farm.add_ants(rect(200, 200, 1, 1), 100).run(150).ants();
        ants.iter().map(|ant| ant.cell[0].abs_diff(200) + ant.cell[1].abs_diff(200)).sum::<u32>()
    };
    assert!(distance(0.05) > 2 * distance(1.0));
}

#[test]
fn longer_sensing_finds_food_sooner() {
    let finders = |sensing: u32| {
        let mut farm =
            Farm::empty(100, 100, &format!("world.view = 'top'\nscent.enabled = false\nants.sensing = {sensing}"));
        farm.paint('F', rect(48, 48, 4, 4)).add_ants(rect(0, 0, 100, 100), 500);
        farm.run(150).stats().material("food").unwrap().carried
    };
    assert!(finders(24) > finders(1) * 3 / 2, "{} against {}", finders(24), finders(1));
}
