//! Counting regions, and quick forms of the published experiments.

use formicarium::experiments::{EXPERIMENTS, Notebook, Trial, Verdict};

use crate::cli::Workshop;
use crate::support::farm::{Farm, GPU, rect};

/// The figure and verdict of an experiment's findings that have a band, from a few trials of some conditions.
fn quick(name: &str, conditions: &[&str], seeds: u32) -> Vec<(&'static str, String, Verdict)> {
    let experiment = EXPERIMENTS.iter().find(|experiment| experiment.name == name).unwrap();
    let workshop = Workshop::new();
    let mut notebook = Notebook::open(&workshop.path("readings.csv")).unwrap();
    for condition in experiment.conditions.iter().filter(|condition| conditions.contains(&condition.name)) {
        for seed in 501..501 + seeds {
            notebook.add(Trial::run(&GPU, experiment.name, condition, seed).unwrap().readings).unwrap();
        }
    }
    let findings = (experiment.findings)(&notebook.results(name)).into_iter();
    let judged = findings.filter(|finding| finding.verdict() != Verdict::Unjudged);
    judged.map(|finding| (finding.what, finding.figure.clone(), finding.verdict())).collect()
}

#[test]
fn the_short_branch_wins_unless_it_opens_late_or_there_is_no_scent() {
    let findings = quick("bridge", &["ratio 2", "late", "no scent"], 3);
    assert!(findings.len() == 3 && findings.iter().all(|finding| finding.2 == Verdict::Inside), "{findings:?}");
}

#[test]
fn a_collapse_is_made_good_and_then_digging_stops() {
    let findings = quick("collapse", &["collapsed"], 1);
    assert!(findings.len() == 4 && findings.iter().all(|finding| finding.2 == Verdict::Inside), "{findings:?}");
}

#[test]
fn a_region_counts_each_time_that_an_ant_steps_in() {
    let toml = "world.view = 'top'\nregion = [{ name = 'gate', rect = [30, 0, 4, 16] }, { name = 'all', rect = [0, 0, 64, 99] }]";
    let mut farm = Farm::empty(64, 16, toml);
    farm.add_ants(rect(20, 4, 4, 4), 12);
    let is_inside = |farm: &mut Farm| farm.ants().iter().map(|ant| (30..34).contains(&ant.cell[0])).collect::<Vec<_>>();
    let (mut before, mut entries) = (is_inside(&mut farm), 0);
    for _ in 0..300 {
        let now = is_inside(farm.run(1));
        entries += now.iter().zip(&before).filter(|(now, before)| **now && !**before).count() as u64;
        before = now;
    }
    assert!(entries > 5);
    assert_eq!(farm.stats().traffic, [("gate".into(), entries), ("all".into(), 0)]);
}

#[test]
fn a_second_run_keeps_the_trials_of_the_first_and_the_report_holds_its_pictures() {
    let workshop = Workshop::new();
    workshop.stdout("experiment age --seeds 1 --out study");
    let first = workshop.read("study/readings.csv");
    let second = workshop.command("experiment age --seeds 2 --out study").output().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("1 of 1: age, groups, seed 4002"));
    let (both, report) = (workshop.read("study/readings.csv"), workshop.read("study/report.html"));
    assert!(both.starts_with(&first) && both.lines().count() == 2 * first.lines().count() - 1);
    for part in [
        "data:image/png",
        "data:image/svg+xml",
        "Rajendran",
        "Calibrated",
        "Control:",
        "too few to judge",
        "30° to 60°",
    ] {
        assert!(report.contains(part), "{part}");
    }
    workshop.write("study/readings.csv", &both.replacen(first.lines().nth(2).unwrap(), "", 1));
    workshop.stdout("experiment age --seeds 2 --out study");
    assert_eq!(workshop.read("study/readings.csv"), both, "a trial that has lost a row is run again");
    workshop.assert_refuses("experiment bridges", &["bridges", "bridge"]);
}
