//! The passes that only make a crowd faster must change nothing.

use formicarium::config::{Scene, Setting, Value};

use crate::support::farm::{Farm, rect};
use crate::support::life::builtin;

/// Everyone and every cell after a while, with or without the passes for a crowd.
fn outcome(mut scene: Scene, is_crowd: bool) -> impl PartialEq {
    let budget = Value::from_argument(if is_crowd { "8000" } else { "4000" });
    scene.settings.set(Setting::named("ants.budget").unwrap(), &budget).unwrap();
    let mut farm = Farm::of(&scene);
    // Enough to count as a crowd, though they are gone before the first tick.
    let corner = rect(0, 0, 1, 1);
    farm.paint('.', corner.clone()).add_ants(corner.clone(), 3000).remove_ants(corner.clone());
    farm.add_ants(corner.clone(), 3000).remove_ants(corner);
    farm.0.start_timing();
    farm.run(1);
    let passes = farm.0.request_pass_times().unwrap().wait().unwrap();
    assert_eq!(passes.iter().any(|(name, _)| name == "sim.sort.count"), is_crowd);
    farm.run(2500);
    assert_eq!(farm.0.state_hash().unwrap(), farm.snapshot().state_hash());
    assert!(farm.stats().food_delivered > 0);
    (format!("{:?}", farm.everyone()), farm.picture())
}

#[test]
fn a_crowd_does_exactly_what_a_few_would() {
    for name in ["classic", "bridge", "meadow", "rivals"] {
        assert!(outcome(builtin(name, 5), true) == outcome(builtin(name, 5), false), "{name}");
    }
}
