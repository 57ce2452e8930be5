//! The long checks of what a colony does: `just acceptance`, or `just acceptance NAME`.
//! Their seeds are kept for checking, so tune on others, as in `FIRST_SEED=1 just acceptance`.
//! Pictures go to target/tmp.

mod life;
mod meadow;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;

use formicarium::files::map_image;
use formicarium::render::{Look, Overlay, picture};
use image::{RgbImage, imageops};
use support::trials::Trial;

const FLAT: [u32; 2] = [512, 512];

fn seeds(count: u32) -> std::ops::Range<u32> {
    let first = std::env::var("FIRST_SEED").map_or(2001, |seed| seed.parse().expect("FIRST_SEED is a number"));
    first..first + count
}

fn portrait(trial: &mut Trial) -> RgbImage {
    let whole = picture(&mut trial.farm.0, &Look { overlay: Overlay::Plain, ..Look::default() }, 1).unwrap();
    imageops::crop_imm(&whole, 0, whole.height() / 4, whole.width(), whole.height()).to_image()
}

fn save(name: &str, image: &RgbImage) {
    image.save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("png")).unwrap();
}

#[test]
fn nest_shape() {
    let mut sheet = RgbImage::new(4 * 514 - 2, 5 * 386 - 2);
    let mut passes = 0;
    for (index, seed) in (0_u32..).zip(seeds(20)) {
        let mut trial = Trial::colony(FLAT, 150, seed, "");
        let nest = trial.run(20_000).nest();
        let is_good = nest.is_tunnels()
            && (2500..=15_000).contains(&nest.area)
            && (100..=300).contains(&nest.depth)
            && (5..=60).contains(&nest.branches)
            && (3..=30).contains(&nest.chambers)
            && nest.mound_share >= 0.7
            && nest.entrances <= 2;
        save(&format!("map-{seed}"), &map_image(&trial.farm.map(), Default::default()));
        println!("seed {seed}: {is_good} {nest:.2?}");
        passes += u32::from(is_good);
        trial.assert_few_are_stuck();
        imageops::replace(&mut sheet, &portrait(&mut trial), (index % 4 * 514).into(), (index / 4 * 386).into());
    }
    save("nests", &sheet);
    assert!(passes >= 19, "{passes} of 20");
}

fn stays_a_nest(name: &str, size: [u32; 2], ants: u32, toml: &str, ticks: u64) {
    for seed in seeds(3) {
        let mut trial = Trial::colony(size, ants, seed, toml);
        let nest = trial.run(ticks).nest();
        println!("{name}, seed {seed}: {nest:.2?}");
        save(&format!("{name}-{seed}"), &portrait(&mut trial));
        // Thousands of ants are nowhere near done in this time.
        let area = (15 * ants as usize).min(10_000)..65 * ants as usize;
        assert!(nest.is_tunnels() && area.contains(&nest.area) && nest.chambers > 0 && nest.entrances <= 3);
        trial.assert_few_are_stuck();
    }
}

#[test]
fn nest_of_20_ants() {
    stays_a_nest("few", [256, 256], 20, "", 20_000);
}

#[test]
fn nest_of_5000_ants() {
    stays_a_nest("many", [2048, 1280], 5000, "", 20_000);
}

#[test]
fn nest_in_hills() {
    stays_a_nest("hills", FLAT, 150, "world.terrain = 'hills'", 20_000);
}

#[test]
fn nest_after_200000_ticks() {
    stays_a_nest("old", FLAT, 150, "", 200_000);
}

#[test]
fn plugged_entrance() {
    let reopened = seeds(10).filter(|&seed| {
        let mut trial = Trial::colony(FLAT, 150, seed, "");
        let ticks = trial.run(10_000).ticks_to_reopen(15, 5000);
        println!("seed {seed}: open again after {ticks:?} ticks");
        trial.assert_few_are_stuck();
        ticks.is_some()
    });
    assert!(reopened.count() >= 9);
}

/// Deliveries in 5,000 ticks, after 10,000 to settle, with scent and without.
fn with_and_without_scent(view: &str, ants: u32, seed: u32) -> [f64; 2] {
    [true, false].map(|has_scent| {
        let mut trial = Trial::behind_a_wall(view, 200, ants, seed, has_scent);
        let deliveries = trial.run(10_000).deliveries(5000);
        save(&format!("{view}-{seed}-{has_scent}"), &picture(&mut trial.farm.0, &Look::default(), 2).unwrap());
        trial.assert_few_are_stuck();
        deliveries as f64
    })
}

#[test]
fn trail_in_the_top_view() {
    // The wall is 101 long, so going round it takes no more steps than the 200 across: a diagonal is one step.
    let ideal = 1000.0 * 5000.0 / 400.0;
    for seed in seeds(3) {
        let [with, without] = with_and_without_scent("top", 1000, seed);
        println!(
            "seed {seed}: {with} with scent, {:.2} of the ideal and {:.1} times the {without} without",
            with / ideal,
            with / without
        );
        assert!(with >= ideal / 2.0 && with >= 3.0 * without);
    }
}

#[test]
fn trail_in_the_side_view() {
    for seed in seeds(3) {
        let [with, without] = with_and_without_scent("side", 150, seed);
        println!("seed {seed}: {with} with scent, {:.2} times the {without} without", with / without);
        assert!(with > 100.0 && with >= 1.5 * without);
    }
}

#[test]
fn saves_survive_being_killed() {
    let landed = support::kills::kills_that_landed_in_a_save(100);
    println!("{landed} of 100 kills came before the new save was in place");
    assert!(landed >= 50);
}
