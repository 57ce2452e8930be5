//! Does a nest grow in step with the colony that a single queen founds?

use super::RAJENDRAN;
use crate::Result;
use crate::config::{Command, Scene};
use crate::experiments::finding::{hundredths, whole};
use crate::experiments::notebook::Series;
use crate::experiments::statistics::Fit;
use crate::experiments::{Basis, Condition, Experiment, Finding, Plot, Results, Trial};

const EVERY: u64 = 1000;
const END: u64 = 70_000;
/// The tick by which a colony that is held to 80 ants has finished its nest.
const HELD_END: u64 = 120_000;

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "founding",
    title: "Founding",
    method: "One queen and a feeder are left for 70,000 ticks. The lag is from other trials, in which the pool holds the \
             colony to 80 for 120,000 ticks: it is the time from half the final population to half the final area. The \
             control has no feeder.",
    source: RAJENDRAN,
    basis: Basis::Calibrated(
        "Each ant wants dig.area_per_ant. The lag is set nowhere: it is the time that digging takes.",
    ),
    seeds: 5,
    conditions: &[
        Condition::new("fed", "founding", |trial| protocol(trial, END)),
        Condition::new("held", "founding", |trial| protocol(trial, HELD_END))
            .with(|scene| scene.settings.ants_budget = 80),
        Condition::new("unfed", "founding", |trial| protocol(trial, END)).with(without_feeder),
    ],
    findings,
    plot,
};

fn without_feeder(scene: &mut Scene) {
    scene
        .actions
        .retain(|action| !matches!(&action.command, Command::Paint(stroke) if stroke.element.name() == "feeder"));
}

fn protocol(trial: &mut Trial, end: u64) -> Result<()> {
    trial.watch(EVERY, end, |trial, stats| {
        trial.note("ants", stats.ants as f64);
        trial.note("area", stats.nest_area as f64);
    })
}

/// For each seed, population against area.
fn pairs(results: &Results, condition: &str) -> Vec<Series> {
    let pair = |(ants, area): (Series, Series)| ants.iter().zip(area).map(|(ants, area)| [ants[1], area[1]]).collect();
    results.series(condition, "ants").into_iter().zip(results.series(condition, "area")).map(pair).collect()
}

fn findings(results: &Results) -> Vec<Finding> {
    let fits = pairs(results, "fed").into_iter().map(|points| Fit::of(points.into_iter()).r_squared);
    let lags = pairs(results, "held").into_iter().map(|points| {
        let halfway =
            |axis: usize| points.iter().take_while(|point| 2.0 * point[axis] < points[points.len() - 1][axis]).count();
        (halfway(1) as f64 - halfway(0) as f64) * EVERY as f64
    });
    vec![
        Finding::mean("R² of area on population", fits, hundredths).published("0.97").at_least(0.9),
        Finding::mean("Ticks by which digging lags", lags, whole).published("It lags").at_least(EVERY as f64),
        Finding::mean("Area at the end", results.values("fed", "area"), whole),
        Finding::mean("area at the end with no food", results.values("unfed", "area"), whole).control(),
    ]
}

fn plot(results: &Results) -> Plot {
    let groups = ["fed", "held", "unfed"].map(|condition| (condition, pairs(results, condition))).into();
    Plot::Lines { x_label: "Ants", y_label: "Nest area, in cells", groups }
}
