//! The double bridge: given two ways to food, does the colony settle on one, and on the shorter?

use super::choice::{SHARE, count_traffic, mirror, plot_shares, without_scent};
use crate::config::Scene;
use crate::experiments::finding::percent;
use crate::experiments::{Basis, Condition, Experiment, Finding, Results};

const CONDITIONS: &[Condition] = &[
    Condition::new("ratio 2", "bridge", count_traffic),
    Condition::new("ratio 1.4", "bridge_close", count_traffic),
    Condition::new("ratio 1", "bridge_equal", count_traffic),
    Condition::new("late", "bridge_late", count_traffic),
    Condition::new("mirrored", "bridge_close", count_traffic).with(mirror),
    Condition::new("no scent", "bridge", count_traffic).with(without_scent),
    Condition::new("late, few", "bridge_late", count_traffic).with(with_few_ants),
];

fn with_few_ants(scene: &mut Scene) {
    scene.settings.ants_budget = 200;
}

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "bridge",
    title: "The double bridge",
    method: "500 ants reach food by either of two branches, which leave each fork at the same angle. They are counted \
             just past the first fork from tick 4,000 to 6,000, and the branch with more than half wins. In the late \
             trials the short branch is opened at tick 3,000.",
    source: "Goss, Aron, Deneubourg and Pasteels 1989. The figures are second-hand: we have not checked them against the paper.",
    basis: Basis::Emerges(
        "No ant compares the branches. Scent is stronger by the shorter way, and by the busier. The late trials are \
         tuned, though: how much a busy trail gains was chosen with them in view, and a smaller colony keeps less to it.",
    ),
    seeds: 30,
    conditions: CONDITIONS,
    findings,
    plot: |results| plot_shares("Share of traffic on the short branch", CONDITIONS, results),
};

fn findings(results: &Results) -> Vec<Finding> {
    let wins =
        |what, condition| Finding::share(what, results.values(condition, SHARE).into_iter().map(|share| share > 0.5));
    vec![
        wins("One of two equal branches wins", "ratio 1").published("12 of 26").between(0.3, 0.7),
        wins("The short branch wins at 1 to 1.4", "ratio 1.4").published("15 of 18").at_least(0.65),
        wins("It wins at 1 to 2", "ratio 2").published("14 of 14").at_least(0.85),
        wins("It wins at 1 to 2, opened late", "late").published("2 of 18").at_most(0.35),
        wins("it wins, opened late, for 200 ants", "late, few").control(),
        wins("it wins at 1 to 1.4, mirrored", "mirrored").at_least(0.65).control(),
        Finding::mean("its share of traffic with no scent", results.values("no scent", SHARE), percent)
            .between(0.4, 0.6)
            .control(),
    ]
}
