//! Do young workers dig more, and at a shallower slope, than old ones?

use super::RAJENDRAN;
use super::compartments::nests_dug_by;
use crate::Result;
use crate::experiments::finding::{degrees, hundredths};
use crate::experiments::{Basis, Condition, Experiment, Finding, Plot, Results, Trial};

/// The scene's compartments, from left to right.
const GROUPS: [&str; 3] = ["young", "old", "young again"];
const CONDITION: &str = "groups";
/// The trial ends before the young grow old, or any of the old die.
const END: u64 = 10_000;

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "age",
    title: "Age",
    method: "Groups of 30 workers, newly hatched or just grown old, dig for 10,000 ticks with food at hand. A slope is \
             the median along the tunnels' centre lines, from level. The control is a second young group.",
    source: RAJENDRAN,
    basis: Basis::Calibrated(
        "dig.slope and dig.old_slope name the slopes, and the young are given more of the digging and want more room.",
    ),
    seeds: 5,
    conditions: &[Condition::new(CONDITION, "age", protocol)],
    findings,
    plot,
};

fn protocol(trial: &mut Trial) -> Result<()> {
    for (group, nest) in GROUPS.into_iter().zip(nests_dug_by(trial, END)?) {
        trial.note(&format!("{group} area"), nest.area as f64);
        trial.note(&format!("{group} slope"), nest.slope);
    }
    Ok(())
}

fn findings(results: &Results) -> Vec<Finding> {
    let values = |measure| results.values(CONDITION, measure);
    let ratios = |other| values("young area").into_iter().zip(values(other)).map(|(young, other)| young / other);
    vec![
        Finding::mean("Area dug by the young, over that by the old", ratios("old area"), hundredths)
            .published("The young dig more")
            .between(1.3, 2.2),
        Finding::mean("Slope of the young", [values("young slope"), values("young again slope")].concat(), degrees)
            .published("30° to 60°")
            .between(30.0, 60.0),
        Finding::mean("Slope of the old", values("old slope"), degrees).published("70° to 90°").between(70.0, 90.0),
        Finding::mean("area dug by one young group, over the other", ratios("young again area"), hundredths).control(),
    ]
}

fn plot(results: &Results) -> Plot {
    let groups = GROUPS.map(|group| (group, results.values(CONDITION, &format!("{group} slope")))).into();
    Plot::Dots { y_label: "Slope of tunnels, in degrees", groups }
}
