//! The growth of a nest with its colony.

use super::RAJENDRAN;
use crate::Result;
use crate::config::{Command, Scene};
use crate::experiments::finding::{Fit, hundredths, whole};
use crate::experiments::notebook::Series;
use crate::experiments::{Basis, Condition, Experiment, Finding, Plot, Results, Trial};

const EVERY: u64 = 1000;
const END: u64 = 70_000;
/// Lags are looked for up to this many readings either way.
const LONGEST_LAG: isize = 20;

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "founding",
    title: "Founding",
    method: "One queen and a feeder are left for 70,000 ticks. The lag is the shift in time at which area is best fitted \
             by population. The control has no feeder.",
    source: RAJENDRAN,
    basis: Basis::Calibrated(
        "Each ant wants dig.area_per_ant. The lag is set nowhere: it is the time that digging takes.",
    ),
    seeds: 5,
    conditions: &[
        Condition::new("fed", "founding", protocol),
        Condition::new("unfed", "founding", protocol).with(without_feeder),
    ],
    findings,
    plot,
};

fn without_feeder(scene: &mut Scene) {
    scene
        .actions
        .retain(|action| !matches!(&action.command, Command::Paint(stroke) if stroke.element.name() == "feeder"));
}

fn protocol(trial: &mut Trial) -> Result<()> {
    trial.watch(EVERY, END, |trial, stats| {
        trial.note("ants", stats.ants as f64);
        trial.note("area", stats.nest_area as f64);
    })
}

/// For each seed, population against the area `lag` readings later.
fn pairs(results: &Results, condition: &str, lag: isize) -> Vec<Series> {
    let pair = |(ants, area): (Series, Series)| {
        ants.iter()
            .enumerate()
            .filter_map(|(index, ants)| Some([ants[1], area.get(index.checked_add_signed(lag)?)?[1]]))
            .collect()
    };
    results.series(condition, "ants").into_iter().zip(results.series(condition, "area")).map(pair).collect()
}

fn findings(results: &Results) -> Vec<Finding> {
    let fits = |lag| {
        pairs(results, "fed", lag).into_iter().map(|points| Fit::of(points.into_iter()).r_squared).collect::<Vec<_>>()
    };
    let by_lag: Vec<_> = (-LONGEST_LAG..=LONGEST_LAG).map(|lag| (lag, fits(lag))).collect();
    let best_lag = |seed: usize| {
        by_lag.iter().max_by(|a, b| a.1[seed].total_cmp(&b.1[seed])).map(|(lag, _)| *lag as f64 * EVERY as f64)
    };
    vec![
        Finding::mean("R² of area on population", fits(0), hundredths).published("0.97").at_least(0.9),
        Finding::mean("Ticks by which digging lags", (0..fits(0).len()).filter_map(best_lag), whole)
            .published("It lags")
            .at_least(1.0),
        Finding::mean("Area at the end", results.values("fed", "area"), whole),
        Finding::mean("area at the end with no food", results.values("unfed", "area"), whole).control(),
    ]
}

fn plot(results: &Results) -> Plot {
    let groups = ["fed", "unfed"].map(|condition| (condition, pairs(results, condition, 0))).into();
    Plot::Lines { x_label: "Ants", y_label: "Nest area, in cells", groups }
}
