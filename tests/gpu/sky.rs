//! Day and night, the weather and the temperature.

use formicarium::config::Weather;
use formicarium::render::{Look, picture};
use formicarium::sim::State;

use crate::support::farm::{Farm, rect};
use crate::support::life::water_balance;

const HELD: &str = "sky.enabled = true\nsky.hold_hour = true\nsky.hold_weather = true\nsky.hour = 12";

fn field(toml: &str) -> Farm {
    Farm::new(&format!("world.width = 200\nworld.height = 80\nants.start_count = 0\n{HELD}\n{toml}"))
}

fn cells(farm: &mut Farm, name: &str) -> u64 {
    farm.stats().material(name).unwrap().cells
}

#[test]
fn the_clock_goes_round_and_can_be_set_and_held() {
    let mut farm = Farm::empty(16, 16, "sky = { enabled = true, day_length = 1440, hour = 23 }");
    let minute = |farm: &mut Farm| farm.0.sky().unwrap().minute;
    assert_eq!(minute(farm.run(90)), 30);
    assert_eq!(minute(farm.set("sky.hour", "6.5").run(10)), 400);
    assert_eq!(minute(farm.set("sky.hold_hour", "true").run(500)), 400);
    assert!(farm.set("sky.enabled", "false").0.sky().is_none());
}

#[test]
fn each_hour_and_weather_looks_different_and_night_is_dark() {
    let mut farm = field("");
    let draw = |farm: &mut Farm| picture(&mut farm.0, &Look::default(), 1).unwrap();
    let [noon, dusk, night] = ["12", "19.75", "1"].map(|hour| draw(farm.set("sky.hour", hour)).get_pixel(3, 33).0);
    assert!(noon[1] > dusk[1] && dusk[1] > night[1] && night[0] < night[2] + 20, "{noon:?} {dusk:?} {night:?}");
    farm.set("sky.hour", "12");
    let pictures = Weather::NAMES.iter().map(|name| draw(farm.set("sky.weather", name)).into_raw());
    assert_eq!(pictures.collect::<std::collections::HashSet<_>>().len(), Weather::ALL.len());
}

#[test]
fn rain_is_real_water_that_wets_the_ground_and_the_sun_takes_it_back() {
    let mut farm = field("sky.weather = 'rain'");
    let wet = farm.audit(3000, 100).pop().unwrap();
    assert!(
        wet.water.rained.abs_diff(660) < 90 && wet.water.soaked > 500 && cells(&mut farm, "water") > 0,
        "{:?}",
        wet.water
    );
    let dry = farm.set("sky.weather", "sun").audit(30_000, 1000).pop().unwrap();
    assert!(dry.water.soaked < wet.water.soaked / 4 && dry.water.dried_out > 100, "{:?}", dry.water);
    assert_eq!([water_balance(&wet), water_balance(&dry)], [0; 2]);
    assert_eq!(farm.set("sky.enabled", "false").run(5000).stats().water.evaporated, dry.water.evaporated);
}

#[test]
fn snow_falls_slowly_lies_while_it_is_cold_and_melts_into_as_much_water() {
    let mut farm = field("sky.weather = 'snow'\nwater.soaking = 0");
    let start = farm.run(2000).stats();
    assert!(cells(&mut farm, "snow") > 250 && cells(&mut farm, "water") == 0);
    let map = farm.map();
    let aloft = (0..25).flat_map(|y| map.row(y)).filter(|kind| kind.moves()).count();
    assert!(aloft > 9, "at a cell a tick there would be four or five, but there are {aloft}");
    farm.set("sky.weather", "sun").run(2500);
    assert_eq!((cells(&mut farm, "snow"), water_balance(&farm.stats())), (0, water_balance(&start)));
}

#[test]
fn the_temperature_follows_the_hour_and_the_weather_unless_it_is_held() {
    let mut farm = field("");
    let degrees = |farm: &mut Farm| farm.run(1500).0.sky().unwrap().degrees;
    let [afternoon, night] = ["14", "2"].map(|hour| degrees(farm.set("sky.hour", hour)));
    let storm = degrees(farm.set("sky.hour", "14").set("sky.weather", "storm"));
    assert!(afternoon > night + 10 && afternoon > storm + 5, "{afternoon}, {night} and {storm}");
    assert_eq!(degrees(farm.set("sky.hold_temperature", "true").set("sky.temperature", "-7")), -7);
    assert!(farm.0.sky().unwrap().ground_degrees > 15);
}

#[test]
fn cold_air_slows_ants_in_the_open_but_not_deep_down() {
    let walked = |degrees: i32| {
        let mut farm = field(&format!(
            "sky.hold_temperature = true\nsky.temperature = {degrees}\ndig.enabled = false\nants.personality = 0"
        ));
        farm.paint('.', rect(20, 70, 30, 2)).add_ants(rect(100, 31, 1, 1), 1).add_ants(rect(30, 71, 1, 1), 1);
        let path: Vec<_> = (0..200).map(|_| farm.run(1).ants()).collect();
        [0, 1].map(|ant| path.windows(2).filter(|pair| pair[0][ant].cell != pair[1][ant].cell).count())
    };
    let (cold, mild) = (walked(0), walked(20));
    assert!(cold[0].abs_diff(50) < 8 && mild[0] > 180 && cold[1] > 180 && mild[1] > 180, "{cold:?} and {mild:?}");
}

#[test]
fn brood_grows_more_slowly_in_the_cold() {
    let first_birth = |degrees: i32| {
        let toml = format!(
            "{HELD}\nsky.hold_temperature = true\nsky.temperature = {degrees}\ndig.enabled = false\ncolony.brood_time = 800\ncolony.needs = 0"
        );
        let samples = Farm::homestead([100, 40], 3, "", &toml).with_queen().audit(8000, 50);
        let first = |has: fn(&formicarium::sim::Stats) -> bool| samples.iter().find(|stats| has(stats)).unwrap().tick;
        first(|stats| stats.births > 0) - first(|stats| stats.eggs_laid > 0)
    };
    let [cold, mild] = [4, 20].map(first_birth);
    assert!(mild < 1000 && cold > 3 * mild / 2, "{cold} and {mild}");
}

#[test]
fn ants_shelter_one_by_one_all_from_a_storm_and_most_from_the_night() {
    let mut farm = Farm::new(&format!(
        "world = {{ width = 240, height = 160 }}\nants = {{ start_count = 100, digger_share = 0.5 }}\n{HELD}"
    ));
    let outside = |farm: &mut Farm| farm.ants().iter().filter(|ant| ant.cell[1] < 64).count();
    let sheltering = |farm: &mut Farm| farm.ants().iter().filter(|ant| ant.state == State::Shelter).count();
    assert!(outside(farm.run(4000)) > 35 && sheltering(&mut farm) == 0);

    farm.set("sky.hour", "18.5").set("sky.hold_hour", "false");
    let counts: Vec<_> = (0..10).map(|_| sheltering(farm.run(250))).collect();
    assert!(counts.iter().filter(|count| (5..60).contains(*count)).count() >= 3, "{counts:?}");
    assert!((65..95).contains(&counts[9]) && outside(&mut farm) < 20, "{counts:?}");

    assert!(outside(farm.set("sky.hour", "10").run(1000)) > 35);
    assert!(outside(farm.set("sky.weather", "storm").run(900)) < 8, "{}", farm.picture());
}
