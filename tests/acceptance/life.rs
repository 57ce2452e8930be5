//! The long checks of colony life.

use formicarium::render::{Look, picture};

use crate::support::farm::{Farm, scene};
use crate::support::life::builtin;
use crate::{save, seeds};

const SMALL: [u32; 2] = [256, 192];

fn keep_picture(name: &str, farm: &mut Farm) {
    save(name, &picture(&mut farm.0, &Look::default(), 3).unwrap());
}

#[test]
fn life_from_one_queen() {
    let thrived = seeds(10).filter(|&seed| {
        let mut farm = Farm::of(&builtin("founding", seed));
        let first_worker = farm.audit(10_800, 100).iter().find(|stats| stats.births > 0).map(|stats| stats.tick);
        let ants = farm.audit(89_200, 892).pop().unwrap().ants;
        let (brood, crumbs) = farm.brood_and_crumbs_in_chambers();
        let is_apart = |crumb: &&[u32; 2]| brood.iter().all(|egg| egg[0].abs_diff(crumb[0]) + egg[1].abs_diff(crumb[1]) > 20);
        let stored_apart = crumbs.iter().filter(is_apart).count();
        println!(
            "seed {seed}: first worker by {first_worker:?}; then {ants} ants, {} brood in chambers, {stored_apart} crumbs in others",
            brood.len()
        );
        keep_picture(&format!("founding-{seed}"), &mut farm);
        first_worker.is_some() && ants >= 100 && brood.len() >= 5 && stored_apart >= 20
    });
    assert!(thrived.count() >= 9);
}

fn small_colony(seed: u32, budget: u32) -> Farm {
    Farm::homestead(SMALL, 30, "", &format!("world.seed = {seed}\nants.budget = {budget}")).with_queen()
}

#[test]
fn life_goes_on_when_fed() {
    // The first fills its pool, and the others do not.
    for (seed, budget) in seeds(3).zip([200, 512, 512]) {
        let mut farm = small_colony(seed, budget).with_feeder(110);
        let samples = farm.audit(400_000, 500);
        let sizes = || samples[samples.len() / 2..].iter().map(|stats| stats.ants);
        let (least, most, last) = (sizes().min().unwrap(), sizes().max().unwrap(), samples.last().unwrap());
        println!(
            "seed {seed}, budget {budget}: {least} to {most} ants, {} births, {} starved",
            last.births, last.starved
        );
        keep_picture(&format!("fed-{seed}"), &mut farm);
        assert!(least > 0 && most <= 2 * least && last.births >= 3 * u64::from(budget));
    }
}

#[test]
fn life_ends_when_unfed() {
    let end = |farm: &mut Farm| farm.audit(100_000, 500).iter().position(|stats| stats.ants + stats.brood == 0);
    for seed in seeds(3) {
        let never_fed = end(&mut small_colony(seed, 512));
        let mut farm = small_colony(seed, 512).with_feeder(110);
        let [x, y] = farm.run(60_000).home();
        let cut_off = end(farm.paint('#', crate::support::farm::rect(x + 110, y - 20, 2, 21)));
        let ticks = [never_fed, cut_off].map(|sample| sample.map(|sample| 500 * (sample + 1)));
        println!("seed {seed}: never fed, and cut off when grown, it died out after {ticks:?} ticks");
        assert!(ticks.iter().all(Option::is_some));
    }
}

#[test]
fn life_restores_a_collapsed_nest() {
    for seed in seeds(5) {
        // The pool keeps the colony at one size, so that its nest is finished.
        let toml = format!("world.seed = {seed}\nants.budget = 100");
        let mut farm = Farm::homestead([400, 400], 70, "", &toml).with_queen().with_feeder(170);
        let collapse = farm.run(200_000).collapse(30_000);
        println!("seed {seed}: {collapse:.2?}");
        assert!((0.25..=0.3).contains(&collapse.lost) && (0.8..=1.1).contains(&collapse.restored));
        assert!(collapse.old_digging_after > 0.05 + 2.0 * collapse.old_digging_before);
    }
}

/// How often each side of `rivals` ends larger, with `extra` actions added.
fn wins(extra: &str) -> [usize; 2] {
    let sizes: Vec<_> = (seeds(10).map(|seed| builtin("rivals", seed)))
        .map(|mut rivals| {
            rivals.actions.extend(scene(extra).actions);
            let last = Farm::of(&rivals).audit(60_000, 2000).pop().unwrap();
            [last.colonies[0].ants, last.colonies[1].ants]
        })
        .collect();
    println!("{extra}: {sizes:?}");
    [0, 1].map(|side| sizes.iter().filter(|sizes| sizes[side] > sizes[1 - side]).count())
}

#[test]
fn life_between_equal_rivals() {
    assert!(wins("").iter().all(|&wins| wins >= 2));
}

#[test]
fn life_between_rivals_with_unequal_food() {
    for (side, x) in [(0, 44), (1, 595)] {
        let second_trickle =
            format!("action = [{{ paint = 'food', rect = [{x}, 100, 1, 1], fill = 0.02, until = 60000 }}]");
        assert!(wins(&second_trickle)[side] >= 8);
    }
}
