//! After part of a nest collapses, does the colony dig back what it lost?

use super::RAJENDRAN;
use crate::Result;
use crate::config::{Command, Element, Kind, Shape, Span, Stroke};
use crate::experiments::finding::percent;
use crate::experiments::notebook::Series;
use crate::experiments::statistics::{mean, rate_against_peak};
use crate::experiments::{Basis, Condition, Experiment, Finding, Plot, Results, Trial};

const AREA: &str = "area";
const FILLED: f64 = 0.275;
const EVERY: u64 = 2000;
/// The nest goes on growing until the first workers have been replaced.
const COLLAPSE: u64 = 100_000;
const END: u64 = 120_000;
/// For the young and then the old, the share that is hauling soil just after the collapse.
const HAULING: [&str; 2] = ["young hauling", "old hauling"];

pub(super) const EXPERIMENT: Experiment = Experiment {
    name: "collapse",
    title: "Collapse",
    method: "A colony with a queen and food, held to about 35 ants by the size of the pool, digs until tick 100,000. The deepest 27.5% of its nest is then \
             filled with packed sand, and it has 20,000 ticks more. The control is the same colony left alone.",
    source: RAJENDRAN,
    basis: Basis::Calibrated(
        "A colony that suddenly loses an eighth of its nest digs until it has 98% of the old area.",
    ),
    seeds: 5,
    conditions: &[
        Condition::new("collapsed", "collapse", |trial| protocol(trial, true)),
        Condition::new("left alone", "collapse", |trial| protocol(trial, false)),
    ],
    findings,
    plot,
};

fn fill_deepest(trial: &mut Trial, cells: usize) -> Result<()> {
    let mut air: Vec<_> = trial.simulation.request_map()?.wait()?.find(Kind::AIR).collect();
    let deepest = air.split_off(air.len() - cells).into_iter().map(|[x, y]| Span {
        y: y as i32,
        first: x as i32,
        last: x as i32,
    });
    trial.simulation.apply(&Command::Paint(Stroke {
        packed: true,
        ..Stroke::new(Element::named("sand")?, Shape::Spans(deepest.collect()))
    }))
}

fn protocol(trial: &mut Trial, collapses: bool) -> Result<()> {
    let note_area = |trial: &mut Trial, stats: &crate::sim::Stats| trial.note(AREA, stats.nest_area as f64);
    trial.watch(EVERY, COLLAPSE, note_area)?;
    if collapses {
        let area = trial.simulation.stats()?.nest_area;
        fill_deepest(trial, (FILLED * area as f64) as usize)?;
    }
    let after = trial.simulation.stats()?;
    note_area(trial, &after);
    let mut seen = Vec::new();
    while trial.simulation.tick() < COLLAPSE + EVERY {
        trial.simulation.step(EVERY / 20)?;
        seen.extend(trial.simulation.ants()?);
    }
    for (measure, is_old) in HAULING.into_iter().zip([false, true]) {
        let of_age = seen.iter().filter(|ant| ant.life.is_some_and(|life| life.is_old == is_old));
        trial.note(measure, mean(of_age.map(|ant| ant.cargo.is_some_and(|cargo| cargo.name == "sand").into())));
    }
    trial.watch(EVERY, END, note_area)
}

/// The area is read twice at the collapse: before it, and after.
const BEFORE: usize = (COLLAPSE / EVERY) as usize;

fn restored(area: &Series) -> f64 {
    (area[area.len() - 1][1] - area[BEFORE + 1][1]) / (area[BEFORE][1] - area[BEFORE + 1][1])
}

fn late_rate(area: &Series) -> f64 {
    let since = &area[BEFORE + 1..];
    rate_against_peak(since, since.len() - 4, since.len() - 1)
}

fn findings(results: &Results) -> Vec<Finding> {
    let areas = results.series("collapsed", AREA);
    let hauling = |what, condition, age: usize| Finding::mean(what, results.values(condition, HAULING[age]), percent);
    let growth = results
        .series("left alone", AREA)
        .into_iter()
        .map(|area| (area[area.len() - 1][1] / area[BEFORE][1] - 1.0) / FILLED);
    vec![
        Finding::mean("Share of the loss restored", areas.iter().map(restored), percent)
            .published("93 ± 3%")
            .between(0.8, 1.1),
        Finding::mean("Late digging, against its peak", areas.iter().map(late_rate), percent)
            .published("They stop")
            .at_most(0.35),
        hauling("The young that haul soil", "collapsed", 0).published("All ages dig").at_least(0.1),
        hauling("The old that haul soil", "collapsed", 1).published("All ages dig").at_least(0.1),
        hauling("the old that haul soil with no collapse", "left alone", 1).control(),
        Finding::mean("growth with no collapse, as a share of the loss", growth, percent).control(),
    ]
}

fn plot(results: &Results) -> Plot {
    let groups = ["collapsed", "left alone"].map(|condition| (condition, results.series(condition, AREA))).into();
    Plot::Lines { x_label: "Tick", y_label: "Nest area, in cells", groups }
}
