//! Golden hashes: every rule is pinned by the `state_hash` of worlds that have used it. `just golden` rewrites them.

use std::path::Path;

use formicarium::Gpu;
use formicarium::config::BUILTIN_SCENES;
use formicarium::files::Start;

use crate::support::farm::Farm;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A scene or a fixture, its ticks, and the statistics that must be above zero by then.
const RUNS: &[(&str, u64, &[&str])] = &[
    ("meadow", 14_000, &["grains_dug", "births", "water_rained", "food_grown"]),
    ("classic", 4000, &["grains_dug"]),
    ("founding", 10_000, &["chambers", "births"]),
    ("rivals", 14_000, &["killed", "births"]),
    ("flood", 2500, &["eggs_laid", "cells_water"]),
    ("trails", 2000, &["food_delivered"]),
    ("maze", 3000, &["food_delivered"]),
    ("hourglass", 700, &["cells_sand"]),
    ("bridge", 3000, &["food_delivered"]),
    ("bridge_close", 3000, &["food_delivered"]),
    ("bridge_equal", 3000, &["food_delivered"]),
    ("bridge_late", 3000, &["food_delivered"]),
    ("two_foods", 3000, &["food_delivered"]),
    ("nest_size", 4000, &["grains_dug"]),
    ("collapse", 4000, &["grains_dug"]),
    ("age", 4000, &["grains_dug"]),
    ("moisture", 4000, &["grains_dug"]),
    ("everything.toml", 2500, &["killed", "water_rained", "ants_caught"]),
    ("crowd.toml", 500, &["grains_dug", "food_delivered", "killed"]),
    ("format-1.farm", 0, &[]),
    ("format-1.farm", 2000, &[]),
    ("format-2.farm", 0, &[]),
    ("format-2.farm", 2000, &[]),
];

fn line_of(gpu: &Gpu, &(name, ticks, happenings): &(&str, u64, &[&str])) -> String {
    let fixture = Path::new(FIXTURES).join(name);
    let mut start = Start::open(if fixture.exists() { &fixture } else { Path::new(name) }).unwrap();
    start.complete().unwrap();
    let mut farm = Farm(start.begin(gpu).unwrap());
    let columns = farm.run(ticks).stats().columns();
    for happening in happenings {
        assert!(columns.iter().any(|(column, count)| column == happening && *count > 0), "no {happening} in {name}");
    }
    format!("{name} {ticks} {}\n", farm.0.state_hash().unwrap())
}

#[test]
fn every_scene_and_fixture_ends_on_its_golden_hash_within_webgpus_default_limits() {
    for scene in BUILTIN_SCENES.iter().filter(|scene| scene.scene().size().cells() < 1 << 20) {
        assert!(RUNS.iter().any(|(name, ..)| *name == scene.name), "{} has no golden hash", scene.name);
    }
    let gpu = Gpu::with_limits(&wgpu::Limits::default()).unwrap();
    let (path, found) =
        (Path::new(FIXTURES).join("golden.txt"), String::from_iter(RUNS.iter().map(|run| line_of(&gpu, run))));
    if std::env::var_os("REWRITE_GOLDEN").is_some() {
        std::fs::write(&path, &found).unwrap();
    }
    let golden = std::fs::read_to_string(path).unwrap();
    let changed: Vec<_> = found.lines().filter(|line| !golden.lines().any(|known| known == *line)).collect();
    assert!(changed.is_empty(), "if a rule was meant to change, run `just golden`: {changed:#?}");
}
