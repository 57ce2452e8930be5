//! How wide are tunnels, in body lengths, and does that depend on the number of ants?

use super::compartments::nests_dug_by;
use crate::Result;
use crate::experiments::finding::hundredths;
use crate::experiments::{Basis, Condition, Experiment, Finding, Plot, Results, Trial};

/// The scene's first three compartments, from left to right.
const GROUPS: [&str; 3] = ["25 ants", "50 ants", "100 ants"];
const CONDITION: &str = "groups";
const END: u64 = 15_000;
/// An ant's length in cells, as it is drawn.
const BODY_LENGTH: f64 = 4.0;

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "tunnel_width",
    title: "Tunnel width",
    method: "Groups dig for 15,000 ticks. Width is the area of the tunnels over the length of their centre lines, with \
             chambers left out, for a body four cells long. The controls are smaller and larger groups.",
    source: "Gravish and others 2013, arXiv:1305.5860.",
    basis: Basis::Calibrated("A digger marks the soil to a set radius round the course that it picks."),
    seeds: 5,
    conditions: &[Condition::new(CONDITION, "nest_size", protocol)],
    findings,
    plot,
};

fn protocol(trial: &mut Trial) -> Result<()> {
    let nests = nests_dug_by(trial, END)?;
    GROUPS.into_iter().zip(nests).for_each(|(group, nest)| trial.note(group, nest.tunnel_width / BODY_LENGTH));
    Ok(())
}

fn findings(results: &Results) -> Vec<Finding> {
    let width = |what, group: usize| {
        Finding::mean(what, results.values(CONDITION, GROUPS[group]), hundredths).between(0.8, 1.5)
    };
    vec![
        width("Width in body lengths, for 50 ants", 1).published("1.06 ± 0.23"),
        width("for 25 ants", 0).control(),
        width("for 100 ants", 2).control(),
    ]
}

fn plot(results: &Results) -> Plot {
    Plot::Dots {
        y_label: "Width, in body lengths",
        groups: GROUPS.map(|group| (group, results.values(CONDITION, group))).into(),
    }
}
