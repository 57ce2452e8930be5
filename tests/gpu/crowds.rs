//! The passes that only make a crowd faster must change nothing.

use formicarium::config::{Scene, Scent, Setting, Value};

use crate::support::farm::{Farm, GPU, rect};
use crate::support::life::builtin;

/// Everyone and every cell after a while, with or without room for a crowd.
fn outcome(mut scene: Scene, budget: i64) -> impl PartialEq {
    scene.settings.set(Setting::named("ants.budget").unwrap(), &Value::from_argument(&budget.to_string())).unwrap();
    let (mut farm, corner) = (Farm::of(&scene), rect(0, 0, 1, 1));
    farm.paint('.', corner.clone()).paint_scent(Scent::Repellent, rect(60, 0, 3, 400));
    for speed in ["1", "1", "2.5", "0.5", "1", "1"].repeat(3) {
        // These count as a crowd until the host has heard that they are gone.
        (0..3).for_each(|_| _ = farm.add_ants(corner.clone(), 900).remove_ants(corner.clone()));
        farm.set("ants.speed", speed).run(100);
    }
    farm.0.start_timing();
    let passes = farm.run(1).0.request_pass_times().unwrap().wait().unwrap();
    let has_clock = GPU.is_software() || !passes.is_empty();
    assert_eq!(passes.iter().any(|(name, _)| name.starts_with("ants.think_fast")), has_clock && budget >= 2500);
    (0..4).for_each(|_| farm.run(128).0.finish().unwrap());
    assert_eq!(farm.0.state_hash().unwrap(), farm.snapshot().state_hash());
    (format!("{:?}", farm.everyone()), farm.picture())
}

#[test]
fn a_crowd_does_exactly_what_a_few_would() {
    for name in ["classic", "bridge", "meadow", "rivals", "flood"] {
        assert!(outcome(builtin(name, 5), 8000) == outcome(builtin(name, 5), 2400), "{name}");
    }
}
