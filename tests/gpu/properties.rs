//! What must hold in any world: matter is conserved, and the result depends on nothing but the input.

use std::fmt::Write;

use formicarium::config::{Applies, Domain, Element, Moisture, Settings};
use formicarium::sim::MaterialStats;

use crate::cli::Workshop;
use crate::support::dice::Dice;
use crate::support::farm::Farm;
use crate::support::life::water_balance;

const WORLDS: u64 = 24;
const TICKS: u64 = 700;

/// A scene of odd size, with strokes of every element, on and off the map, up to `last_stroke`.
pub fn random_scene(seed: u64, last_stroke: i64) -> String {
    let mut dice = Dice::new(seed);
    let (width, height) = (dice.between(16, 620), dice.between(16, 150) + 200 * i64::from(seed.is_multiple_of(4)));
    let mut toml = format!(
        "world = {{ width = {width}, height = {height}, seed = {seed}, terrain = '{}', view = '{}' }}\n\
         ants = {{ start_count = {}, budget = 400, speed = {} }}\nsand.fall_speed = {}\nsand.packing = {}\n",
        dice.pick(&["flat", "hills", "empty"]),
        dice.pick(&["side", "side", "side", "side", "side", "top"]),
        dice.pick(&[0, 30, 150]),
        dice.pick(&[0.4, 1.0, 1.0, 2.5]),
        dice.pick(&[1, 1, 2, 3]),
        dice.pick(&[0.0, 0.1, 0.8]),
    );
    // Life at a gallop, so that a short run has all of it.
    let (has_life, colonies) = [(false, 1), (true, 1), (true, 4)][seed as usize % 3];
    writeln!(toml, "colony = {{ life = {has_life}, needs = 8, lifespan = 900, brood_time = 100, egg_time = 8 }}")
        .unwrap();
    // The full set of features comes with only one mix of the rest, since each mix is compiled afresh.
    let is_wild = colonies == 1 && has_life;
    let weather = dice.pick(&["storm", "snow", "sun"]);
    writeln!(
        toml,
        "sky = {{ enabled = {is_wild}, day_length = 600, weather = '{weather}' }}\nwildlife.enabled = {is_wild}"
    )
    .unwrap();
    writeln!(toml, "dig.enabled = {}", seed.is_multiple_of(2)).unwrap();
    for (element, x) in [("home", 2), ("feeder", 6), ("queen", 2)] {
        let owner = if element == "feeder" { String::new() } else { format!("colony = {colonies}") };
        writeln!(
            toml,
            "[[action]]
paint = '{element}'
rect = [{x}, 2, 4, 4]
{owner}"
        )
        .unwrap();
    }
    let elements =
        Element::all(&Default::default()).filter(|element| is_wild || !matches!(element, Element::Species(_)));
    let elements: Vec<_> =
        elements.map(Element::name).chain(["sand", "air", "water", "ants", "water", "ants"]).collect();
    for _ in 0..30 {
        let element = dice.pick(&elements);
        let [x, x1] = [(); 2].map(|()| dice.between(-10, width + 10));
        let [y, y1] = [(); 2].map(|()| dice.between(-10, height + 10));
        let shape = match dice.between(0, 2) {
            0 => format!("rect = [{x}, {y}, {}, {}]", dice.between(0, 90), dice.between(0, 30)),
            1 => format!("circle = [{x}, {y}, {}]", dice.between(0, 25)),
            _ => format!("line = [{x}, {y}, {x1}, {y1}, {}]", dice.between(0, 3)),
        };
        let tick = dice.between(0, last_stroke);
        let until = (tick + dice.pick(&[0, 0, 0, 20])).min(last_stroke);
        let amount = match element {
            "ants" | "queen" => format!("count = {}\ncolony = {}", dice.between(1, 80), dice.between(1, colonies)),
            "sand" | "dirt" => {
                format!("packed = {}\nmoisture = '{}'", dice.pick(&[false, true]), dice.pick(Moisture::NAMES))
            }
            _ if Element::named(element).unwrap().is_counted() => format!("count = {}", dice.between(1, 9)),
            _ => format!("fill = {}\npacked = {}", dice.pick(&[1.0, 1.0, 0.3]), dice.pick(&[false, true])),
        };
        writeln!(toml, "[[action]]\ntick = {tick}\nuntil = {until}\npaint = '{element}'\n{shape}\n{amount}").unwrap();
    }
    for (key, value) in [("sand.packing", dice.pick(&[0, 1])), ("sand.fall_speed", dice.between(1, 4))] {
        writeln!(toml, "[[action]]\ntick = {}\nset = {{ '{key}' = {value} }}", dice.between(100, 600)).unwrap();
    }
    toml
}

#[test]
fn every_ledger_balances_and_only_the_brush_makes_or_removes_soil() {
    let mut done = [0; 5];
    for seed in 0..WORLDS {
        let mut farm = Farm::new(&random_scene(seed, 300));
        let start = farm.stats();
        let samples = farm.audit(1000, 50);
        for (index, first) in start.materials.iter().enumerate() {
            let ledgers: Vec<MaterialStats> = samples.iter().map(|stats| stats.materials[index]).collect();
            // The sixth sample is at the last stroke.
            let (painted, last) = (ledgers[5], ledgers[19]);
            assert!(
                ["food", "home", "water", "snow"].contains(&first.name)
                    || (painted.made, painted.removed) == (last.made, last.removed),
                "seed {seed}"
            );
        }
        assert!(samples[5..].iter().all(|stats| water_balance(stats) == water_balance(&samples[5])), "seed {seed}");
        let size = farm.0.size();
        let matter: u64 = samples[19].materials.iter().map(|material| material.cells).sum();
        assert_eq!(matter + farm.cells('.').len() as u64, size.cells(), "the census should agree with the map");
        assert!(farm.ants().iter().all(|ant| ant.cell[0] < size.width && ant.cell[1] < size.height));
        let last = &samples[19];
        let figures = [last.grains_dug, last.food_delivered, last.births, last.killed, last.ants_removed];
        done = std::array::from_fn(|index| done[index] + figures[index]);
    }
    assert!(done.iter().all(|&count| count > 20), "these worlds should exercise the ants: {done:?}");
}

#[test]
fn the_hash_is_the_same_twice_under_any_batching_and_with_sleep_off() {
    for seed in 100..100 + WORLDS {
        let toml = random_scene(seed, 500);
        let hash = Farm::new(&toml).run(TICKS).snapshot().state_hash();
        assert_eq!(Farm::new(&toml).run(TICKS).snapshot().state_hash(), hash, "seed {seed}, again");

        let (mut farm, mut dice) = (Farm::new(&toml), Dice::new(seed));
        while farm.0.tick() < TICKS {
            let batch = dice.pick(&[0, 1, 2, 7, 33, 150]).min(TICKS - farm.0.tick());
            farm.run(batch).stats();
        }
        assert_eq!(farm.snapshot().state_hash(), hash, "seed {seed}, in batches");

        let mut sleepless = Farm::new(&format!("sand.sleep = false\n{toml}"));
        assert_eq!(sleepless.run(TICKS).snapshot().state_hash(), hash, "seed {seed}, with sleep off");
    }
}

#[test]
fn the_output_is_the_same_on_one_software_thread_as_on_two() {
    let workshop = Workshop::new();
    for seed in 200..206 {
        workshop.write("random.toml", &random_scene(seed, 500));
        let [one, two] = ["1", "2"].map(|threads| {
            workshop.command("run random.toml --ticks 700").env("LP_NUM_THREADS", threads).output().unwrap()
        });
        assert!(one.status.success() && one.stdout == two.stdout, "seed {seed}");
    }
}

#[test]
fn the_hash_notices_a_seed_a_grain_an_ant_and_a_tick() {
    let small = "world.width = 64\nworld.height = 64";
    let cell = crate::support::farm::rect(3, 3, 1, 1);
    let hashes = [
        Farm::new(small).snapshot(),
        Farm::new(&format!("{small}\nworld.seed = 2")).snapshot(),
        Farm::new(small).paint('s', cell.clone()).snapshot(),
        Farm::new(small).add_ants(cell, 1).snapshot(),
        Farm::new(small).run(1).snapshot(),
    ];
    assert_eq!(hashes.iter().map(|snapshot| snapshot.state_hash()).collect::<std::collections::HashSet<_>>().len(), 5);
}

#[test]
fn matter_and_ants_are_kept_with_any_live_setting_at_both_ends() {
    for has_life in [false, true] {
        let mut farm = Farm::homestead([150, 90], 60, "", "").with_queen().with_feeder(40);
        for setting in Settings::DECLARED.iter().filter(|setting| setting.applies == Applies::Live) {
            let ends = match setting.domain {
                Domain::Whole(least, most) => vec![least.to_string(), most.to_string()],
                Domain::Real(least, most) => vec![least.to_string(), most.to_string()],
                Domain::Flag => vec!["false".into(), "true".into()],
                _ => vec![],
            };
            for value in ends.into_iter().chain([setting.default_value().to_string()]) {
                farm.set("colony.life", &has_life.to_string()).set(setting.key, &value).audit(60, 60);
                assert!(
                    farm.everyone().iter().all(|ant| ant.cell[0] < 150 && ant.cell[1] < 90),
                    "{} = {value}",
                    setting.key
                );
            }
        }
        assert!(has_life || farm.stats().ants == 61);
    }
}
