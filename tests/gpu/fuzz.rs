//! Mangled scenes and saves are refused, or else run with no panic and no index out of range.
//! `FUZZ_CASES` sets how many of each are tried.

use std::path::Path;
use std::sync::{LazyLock, Mutex};

use formicarium::config::{Domain, Scene, Settings, Value};
use formicarium::files::{Output, Start, read_save, write_save};
use formicarium::render::{Look, picture};
use formicarium::sim::Pick;
use formicarium::{Error, Gpu, Simulation};

use crate::cli::Workshop;
use crate::support::archive::{with_manifest, with_member};
use crate::support::dice::Dice;

static CHECKING: LazyLock<Gpu> = LazyLock::new(|| Gpu::checking_bounds().unwrap());

/// It has every feature, so that all cases share one set of shaders.
const EVERYTHING: &str = include_str!("../fixtures/everything.toml");
const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "-1",
    "15",
    "17",
    "255",
    "65536",
    "-65536",
    "4294967295",
    "9223372036854775807",
    "0.5",
    "1e308",
    "nan",
    "-inf",
];
const WORDS: [u32; 8] = [0, 1, 0xff, 0xffff, 0x7fff_ffff, 0x8000_0000, 0xffff_0000, u32::MAX];

const USUAL_CASES: u64 = 30;

fn cases() -> std::ops::Range<u64> {
    0..std::env::var("FUZZ_CASES").map_or(USUAL_CASES, |count| count.parse().unwrap())
}

/// Runs each of some named worlds that is not refused as bad input, and counts those.
fn exercise(worlds: impl Iterator<Item = (String, formicarium::Result<Simulation>)>) -> usize {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let (mut ran, mut faults) = (0, Vec::new());
    for (name, world) in worlds {
        let outcome = world.and_then(|mut world| {
            world.step(140)?;
            world.stats()?.columns();
            world.ants()?;
            world.request_ant(Pick::Near { cell: [0, 40], reach: 99 })?.wait()?;
            picture(&mut world, &Look::default(), 1)?;
            world.state_hash()
        });
        let strays = CHECKING.indices_out_of_range().unwrap();
        println!("{name}: {outcome:?} {strays:?}");
        ran += usize::from(outcome.is_ok());
        faults.extend((!strays.is_empty() || matches!(outcome, Err(Error::Failure(_)))).then_some(name));
    }
    assert!(faults.is_empty(), "{faults:?}");
    ran
}

fn with_a_number_changed(text: &str, dice: &mut Dice) -> String {
    let starts: Vec<_> = text.match_indices([' ', '[']).map(|(at, _)| at + 1).collect();
    let starts: Vec<_> =
        starts.into_iter().filter(|&at| text[at..].starts_with(|c: char| c.is_ascii_digit())).collect();
    let (before, rest) = text.split_at(dice.pick(&starts));
    [before, dice.pick(&NUMBERS), rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.')].concat()
}

fn with_bytes_changed(mut bytes: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    for _ in 0..dice.between(1, 4) {
        let [at, from] = [(); 2].map(|()| dice.between(0, bytes.len() as i64) as usize);
        let piece: Vec<_> = bytes[from..].iter().copied().take(dice.pick(&[0, 1, 1, 8, 60])).collect();
        bytes.splice(at..bytes.len().min(at + dice.pick(&[0, 1, 1, 8])), piece);
    }
    bytes
}

fn with_words_changed(mut bytes: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    let words = bytes.as_chunks_mut::<4>().0;
    for _ in 0..dice.pick(&[1, 3, 30, 3000]).min(words.len()) {
        // Most of what is in use lies at the start.
        let reach = dice.pick(&[16, 400, words.len()]).min(words.len());
        let word = &mut words[dice.between(0, reach as i64 - 1) as usize];
        let flipped = u32::from_le_bytes(*word) ^ 1 << dice.between(0, 31);
        let choices = [flipped, flipped, dice.pick(&WORDS), dice.between(0, u32::MAX.into()) as u32];
        *word = dice.pick(&choices).to_le_bytes();
    }
    bytes
}

/// A checking device also shares out work as a real GPU would.
#[test]
fn checking_changes_no_result() {
    let scene = Scene::parse("wide", &EVERYTHING.replace("width = 150", "width = 1100")).unwrap();
    let [checked, plain] = [&*CHECKING, &*crate::support::farm::GPU].map(|gpu| {
        let mut world = Simulation::new(gpu, &scene).unwrap();
        world.step(300).and_then(|()| world.state_hash()).unwrap()
    });
    assert_eq!(checked, plain);
}

#[test]
fn the_scene_reader_survives_any_text() {
    let mut dice = Dice::new(1);
    let mut accepted = 0;
    for _ in 0..50 * cases().end {
        let bytes = with_bytes_changed(with_a_number_changed(EVERYTHING, &mut dice).into(), &mut dice);
        if let Ok(scene) = Scene::parse("fuzz", &String::from_utf8_lossy(&bytes)) {
            assert_eq!(Scene::parse("again", &scene.to_toml()).unwrap().to_toml(), scene.to_toml());
            accepted += 1;
        }
    }
    assert!(accepted > 0);
}

#[test]
fn a_scene_with_extreme_numbers_runs_or_is_refused() {
    let worlds = (0..3 * cases().end).map(|case| {
        let text = with_a_number_changed(EVERYTHING, &mut Dice::new(case));
        let scene = Scene::parse("fuzz", &text).map_err(Error::from);
        (format!("scene {case}"), scene.and_then(|scene| Simulation::new(&CHECKING, &scene)))
    });
    assert!(exercise(worlds) > 5);
}

#[test]
fn any_mix_of_settings_at_their_ends_runs_and_nan_is_refused() {
    let worlds = cases().step_by(3).map(|case| {
        let (mut dice, mut scene) = (Dice::new(case), Scene::parse("fuzz", EVERYTHING).unwrap());
        for setting in Settings::DECLARED {
            let ends = match (setting.key, setting.domain) {
                // The largest take long, and have tests of their own.
                ("world.width" | "world.height", _) => [16, 1001].map(Value::Whole),
                // These need shaders of their own, and so are left to the longer runs.
                ("ants.start_count" | "ants.budget" | "world.view", _) if case < USUAL_CASES => continue,
                ("ants.start_count", _) => [0, 3000].map(Value::Whole),
                ("ants.budget", _) => [3000, 6000].map(Value::Whole),
                (_, Domain::Choice(names)) => [names[0], dice.pick(names)].map(|name| Value::Text(name.into())),
                (_, Domain::Whole(least, most)) => [least, most].map(Value::Whole),
                (_, Domain::Real(least, most)) => [least, most].map(Value::Real),
                _ => continue,
            };
            assert!(scene.settings.set(setting, &Value::Real(f64::NAN)).is_err());
            let value = ends.get(dice.between(0, 2) as usize);
            value.inspect(|value| scene.settings.set(setting, value).unwrap());
        }
        (format!("settings {case}"), Simulation::new(&CHECKING, &scene))
    });
    assert!(exercise(worlds) >= 10);
}

#[test]
fn a_map_with_bytes_changed_is_read_or_refused() {
    let workshop = Workshop::new();
    workshop.stdout("run --set world.width=40 --set world.height=30 --ticks 0 --map m.png");
    let (whole, mut dice) = (std::fs::read(workshop.path("m.png")).unwrap(), Dice::new(2));
    let refused = (0..10 * cases().end).filter(|_| {
        std::fs::write(workshop.path("a.png"), with_bytes_changed(whole.clone(), &mut dice)).unwrap();
        Start::open(&workshop.path("a.png")).and_then(|mut start| start.complete()).is_err()
    });
    assert!(refused.count() > 0);
}

fn mangle_save(from: &Path, to: &Path, dice: &mut Dice) -> &'static str {
    let members = [
        "clocks",
        "clocks",
        "progress",
        "farm.toml",
        "settings.toml",
        "story.toml",
        "cells",
        "ants",
        "ants",
        "ants",
        "lives",
        "lives",
        "totals",
        "totals",
        "survey",
        "crowds",
        "stirred",
        "horizon",
        "creatures",
        "creatures",
        "marks",
        "home",
        "brood",
    ];
    let member = dice.pick(&members);
    match member {
        "clocks" | "progress" => with_manifest(from, to, |manifest| {
            let mut numbers: Vec<_> =
                manifest[member].as_table_mut().unwrap().iter_mut().map(|(_, value)| value).collect();
            let which = dice.between(0, numbers.len() as i64 - 1) as usize;
            *numbers[which] = numbers[which].as_bool().map_or(dice.pick(&WORDS).into(), |flag| (!flag).into());
        }),
        _ if member.ends_with(".toml") => {
            with_member(from, to, member, |text| with_a_number_changed(str::from_utf8(&text).unwrap(), dice).into());
        }
        _ => with_member(from, to, member, |bytes| with_words_changed(bytes, dice)),
    }
    member
}

#[test]
fn a_save_with_any_member_mangled_runs_or_is_refused() {
    let workshop = Workshop::new();
    let [whole, mangled] = ["whole.farm", "mangled.farm"].map(|name| workshop.path(name));
    let mut world = Simulation::new(&CHECKING, &Scene::parse("fuzz", EVERYTHING).unwrap()).unwrap();
    world.step(700).unwrap();
    write_save(&world.snapshot().unwrap(), &Output::new(&whole).unwrap()).unwrap();
    let worlds = cases().map(|case| {
        let member = mangle_save(&whole, &mangled, &mut Dice::new(case));
        let snapshot = read_save(&mangled).map_err(Error::from);
        (format!("save {case}, {member}"), snapshot.and_then(|snapshot| Simulation::restore(&CHECKING, &snapshot)))
    });
    assert!(exercise(worlds) > 5);
}
