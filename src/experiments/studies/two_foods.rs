//! Given two equal foods, does the colony concentrate on one?

use super::choice::{SHARE, count_traffic, mirror, plot_shares, without_scent};
use crate::config::Scene;
use crate::experiments::{Basis, Condition, Experiment, Finding, Results};

const CONDITIONS: &[Condition] = &[
    Condition::new("equal", "two_foods", count_traffic),
    Condition::new("swapped", "two_foods", count_traffic).with(swap),
    Condition::new("no scent", "two_foods", count_traffic).with(without_scent),
];

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "two_foods",
    title: "Two equal foods",
    method: "500 ants have two endless foods, at the ends of a Y. They are counted in each arm from tick 4,000 to 6,000. The swapped trials have seeds of their own.",
    source: "Beckers, Deneubourg, Goss and Pasteels 1990, doi:10.1007/BF02224053.",
    basis: Basis::Emerges("A busy trail is a stronger one, so whichever arm gets ahead by chance takes the rest."),
    seeds: 30,
    conditions: CONDITIONS,
    findings,
    plot: |results| plot_shares("Share of traffic to the second food", CONDITIONS, results),
};

/// The set-up is symmetric, so on the same seed this would be the same trial with the names exchanged.
fn swap(scene: &mut Scene) {
    mirror(scene);
    scene.settings.world_seed = !scene.settings.world_seed;
}

fn findings(results: &Results) -> Vec<Finding> {
    let shares = |condition| results.values(condition, SHARE).into_iter();
    let concentrate =
        |what, condition| Finding::share(what, shares(condition).map(|share| share.max(1.0 - share) > 0.7));
    let lower_wins = shares("equal").map(|share| share > 0.5).chain(shares("swapped").map(|share| share < 0.5));
    vec![
        concentrate("Over 70% go to one food", "equal").published("The colony concentrates on one").at_least(0.51),
        concentrate("the same, with the foods swapped", "swapped").at_least(0.51).control(),
        Finding::share("the food at the bottom wins", lower_wins).between(0.3, 0.7).control(),
        concentrate("over 70% go to one with no scent", "no scent").at_most(0.49).control(),
    ]
}
