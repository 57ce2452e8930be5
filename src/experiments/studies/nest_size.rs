//! How does the area of a nest depend on the number of ants?

use crate::Result;
use crate::experiments::finding::{hundredths, percent};
use crate::experiments::statistics::{Fit, rate_against_peak};
use crate::experiments::{Basis, Condition, Experiment, Finding, Plot, Results, Trial};

/// The scene's compartments from left to right, with the ants that each starts with.
const GROUPS: [(&str, f64); 4] = [("25 ants", 25.0), ("50 ants", 50.0), ("100 ants", 100.0), ("50, then 100", 50.0)];
const CONDITION: &str = "groups";
const EVERY: u64 = 5000;
/// The scene doubles the last group at the first of these ticks.
const DOUBLED: u64 = 60_000;
const END: u64 = 80_000;

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "nest_size",
    title: "Nest size",
    method: "From left to right, groups of 25, 50 and 100 ants dig for 80,000 ticks, and a second group of 50 is doubled \
             at tick 60,000. Larger groups have wider frames, of which none digs a tenth. The exponent is the slope of \
             log area against log group size at the end.",
    source: "Rasse and Deneubourg 2001, doi:10.1023/A:1011163804217; Buhl and others 2004, whose volumes are second-hand.",
    basis: Basis::Calibrated("Diggers lose interest as the nest nears dig.area_per_ant for each ant."),
    seeds: 5,
    conditions: &[Condition::new(CONDITION, "nest_size", protocol)],
    findings,
    plot,
};

fn protocol(trial: &mut Trial) -> Result<()> {
    trial.watch(EVERY, END, |trial, stats| {
        GROUPS.iter().zip(&stats.colonies).for_each(|((name, _), colony)| trial.note(name, colony.nest_area as f64));
    })
}

fn findings(results: &Results) -> Vec<Finding> {
    let areas = GROUPS.map(|(name, _)| results.series(CONDITION, name));
    let exponent = |seed: usize| {
        Fit::of((0..3).map(|group| [GROUPS[group].1.ln(), areas[group][seed][(END / EVERY) as usize][1].ln()])).slope
    };
    let rates = |group: usize, from: u64, to: u64| {
        areas[group].iter().map(move |area| rate_against_peak(area, (from / EVERY) as usize, (to / EVERY) as usize))
    };
    let late = (0..3).flat_map(|group| rates(group, END - 2 * EVERY, END));
    vec![
        Finding::mean("Exponent of area on group size", (0..areas[0].len()).map(exponent), hundredths)
            .published("Nearly 1; 0.68")
            .between(0.6, 1.1),
        Finding::mean("Late digging, against its peak", late, percent).published("It levels off").at_most(0.35),
        Finding::mean("Digging once ants are added", rates(3, DOUBLED, DOUBLED + 2 * EVERY), percent)
            .published("It restarts")
            .at_least(0.36),
        Finding::mean("digging with none added", rates(1, DOUBLED, DOUBLED + 2 * EVERY), percent)
            .at_most(0.35)
            .control(),
    ]
}

fn plot(results: &Results) -> Plot {
    let groups = GROUPS.map(|(name, _)| (name, results.series(CONDITION, name))).into();
    Plot::Lines { x_label: "Tick", y_label: "Nest area, in cells", groups }
}
