//! How deep do ants nest in soil that is dry, moist, damp or waterlogged?

use super::compartments::nests_dug_by;
use crate::Result;
use crate::experiments::finding::whole;
use crate::experiments::{Basis, Condition, Experiment, Finding, Plot, Results, Trial};

/// The scene's compartments, from left to right.
const SOILS: [&str; 4] = ["dry", "moist", "damp", "waterlogged"];
const CONDITION: &str = "soils";
const END: u64 = 10_000;
/// A hole this many cells deep is no longer than an ant, and so is not a nest.
const SHALLOWEST_NEST: f64 = 4.0;

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "moisture",
    title: "Moisture",
    method: "Groups of 40 ants dig for 10,000 ticks in sand, dry on the left to waterlogged on the right. A nest's depth is the thickness of ground \
             over its deepest air, so an open pit has none. The control shows that the ants did try.",
    source: "Monaenkova and others 2015.",
    basis: Basis::Calibrated(
        "Ants do not sense moisture when they dig, but dry and waterlogged ground is made to crumble.",
    ),
    seeds: 5,
    conditions: &[Condition::new(CONDITION, "moisture", protocol)],
    findings,
    plot,
};

fn protocol(trial: &mut Trial) -> Result<()> {
    let (nests, stats) = (nests_dug_by(trial, END)?, trial.simulation.stats()?);
    for ((soil, nest), colony) in SOILS.into_iter().zip(nests).zip(&stats.colonies) {
        trial.note(&format!("{soil} depth"), nest.cover.into());
        trial.note(&format!("{soil} grains dug"), colony.grains_dug as f64);
    }
    Ok(())
}

fn findings(results: &Results) -> Vec<Finding> {
    let figure = |what, measure| Finding::mean(what, results.values(CONDITION, measure), whole);
    vec![
        figure("Depth in dry sand, in cells", "dry depth").published("No nest").at_most(SHALLOWEST_NEST),
        figure("In moist sand", "moist depth").published("Deepest in between").at_least(SHALLOWEST_NEST + 1.0),
        figure("In damp sand", "damp depth").published("Deepest in between").at_least(SHALLOWEST_NEST + 1.0),
        figure("In waterlogged sand", "waterlogged depth").published("No nest").at_most(SHALLOWEST_NEST),
        figure("grains dug from the dry", "dry grains dug").control(),
        figure("grains dug from the waterlogged", "waterlogged grains dug").control(),
    ]
}

fn plot(results: &Results) -> Plot {
    Plot::Dots {
        y_label: "Depth of the nest, in cells",
        groups: SOILS.map(|soil| (soil, results.values(CONDITION, &format!("{soil} depth")))).into(),
    }
}
