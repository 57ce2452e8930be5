//! Checks that saves, exported scenes and recordings hold what they should, and that damaged saves are refused.

use std::path::Path;

use formicarium::Simulation;
use formicarium::config::{BUILTIN_SCENES, Scene};
use formicarium::files::{Output, read_save, write_save};

use crate::cli::Workshop;
use crate::properties::random_scene;
use crate::support::archive::{with_manifest, with_member};
use crate::support::farm::{Farm, GPU, kind, rect};
use crate::support::kills::kills_that_landed_in_a_save;
use formicarium::config::{Kind, Scent};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.farm");

fn reopened(farm: &mut Farm, path: &Path) -> Farm {
    write_save(&farm.snapshot(), &Output::new(path).unwrap()).unwrap();
    Farm(Simulation::restore(&GPU, &read_save(path).unwrap()).unwrap())
}

#[test]
fn every_small_builtin_scene_goes_on_from_a_save_as_if_it_had_not_stopped() {
    let workshop = Workshop::new();
    for scene in BUILTIN_SCENES.iter().filter(|scene| scene.scene().size().cells() < 1 << 20) {
        workshop.stdout(&format!("run {} --ticks 1000 --save a.farm", scene.name));
        assert_eq!(
            workshop.stdout("run a.farm --ticks 1000 --save a.farm"),
            workshop.stdout(&format!("run {} --ticks 2000", scene.name))
        );
    }
}

#[test]
fn any_world_goes_on_from_a_save_and_replays_from_its_story() {
    let workshop = Workshop::new();
    for seed in 300..312 {
        let mut farm = Farm::new(&random_scene(seed, 500));
        farm.run(seed % 7 + 250)
            .paint('s', rect(3, 3, 20, 9))
            .set("ants.turning", "0.9")
            .remove_ants(rect(0, 0, 30, 500));
        let mut copy = reopened(&mut farm, &workshop.path("a.farm"));
        let [hash, copys] =
            [&mut farm, &mut copy].map(|farm| farm.paint('w', rect(9, 1, 9, 3)).run(400).snapshot().state_hash());
        assert_eq!(hash, copys, "seed {seed}");
        let story = Scene::parse("story", &copy.0.story().to_toml()).unwrap();
        assert_eq!(Farm::of(&story).run(farm.0.tick()).snapshot().state_hash(), hash, "seed {seed}, replayed");
    }
}

/// Each was made by `formicarium run tests/fixtures/farm.toml --ticks 6000 --save`, which printed the JSON beside it.
#[test]
fn a_save_of_each_format_opens_whole_and_lives_on() {
    for format in 1..=2 {
        let (workshop, path) = (Workshop::new(), Path::new(FIXTURE).with_file_name(format!("format-{format}.farm")));
        std::fs::copy(&path, workshop.path("old.farm")).unwrap();
        let figures = |json: &str| serde_json::from_str::<serde_json::Map<_, _>>(json).unwrap();
        let then = figures(&std::fs::read_to_string(path.with_extension("json")).unwrap());
        let now = figures(&workshop.stdout("run old.farm --ticks 0"));
        assert!(
            then.iter().filter(|(name, _)| *name != "state_hash").all(|(name, value)| now[name] == *value),
            "{now:?}"
        );

        let snapshot = read_save(&path).unwrap();
        let (map, smell) = (snapshot.map(), |&[x, y]: &[u32; 2]| snapshot.scent(Scent::Home, x, y));
        let strongest = map.find(Kind::AIR).max_by(|a, b| smell(a).total_cmp(&smell(b))).unwrap();
        assert!(map.find(kind('H')).any(|[x, y]| x.abs_diff(strongest[0]) + y.abs_diff(strongest[1]) <= 4));

        let mut farm = Farm(Simulation::restore(&GPU, &snapshot).unwrap());
        assert!(farm.audit(2000, 500)[3].births > then["births"].as_u64().unwrap());
    }
}

#[test]
fn materials_and_fields_are_found_by_name() {
    let workshop = Workshop::new();
    with_manifest(FIXTURE.as_ref(), &workshop.path("a.farm"), |manifest| {
        let mut swap = |table: &str, a: &str, b: &str| {
            let table = manifest["legend"][table].as_table_mut().unwrap();
            let first = table[a].clone();
            table[a] = std::mem::replace(&mut table[b], first);
        };
        swap("kinds", "sand", "dirt");
        swap("kinds", "packed sand", "packed dirt");
        swap("life", "hunger", "thirst");
    });
    let open = |path: &Path| Farm(Simulation::restore(&GPU, &read_save(path).unwrap()).unwrap());
    let (mut plain, mut swapped) = (open(FIXTURE.as_ref()), open(&workshop.path("a.farm")));
    assert_eq!(swapped.cells('D'), plain.cells('S'));
    assert_eq!(swapped.stats().material("dirt").unwrap().carried, plain.stats().material("sand").unwrap().carried);
    assert_eq!(*swapped.stats(), *plain.stats());
    let lacks = |farm: &mut Farm, need| farm.ants().iter().map(|ant| ant.life.unwrap().lack(need)).collect::<Vec<_>>();
    assert_eq!(lacks(&mut swapped, formicarium::sim::Need::Hunger), lacks(&mut plain, formicarium::sim::Need::Thirst));
}

#[test]
fn a_newer_or_damaged_save_is_refused_with_the_reason() {
    let (workshop, whole) = (Workshop::new(), std::fs::read(FIXTURE).unwrap());
    let path = workshop.path("a.farm");
    let refusal = || read_save(&path).err().map(|error| error.to_string());
    with_manifest(FIXTURE.as_ref(), &path, |manifest| manifest["version"] = 3.into());
    assert!(refusal().unwrap().contains("newer"));
    for clock in ["tick", "wind"] {
        with_manifest(FIXTURE.as_ref(), &path, |manifest| {
            manifest["clocks"].as_table_mut().unwrap().insert(clock.into(), 99_999.into());
        });
        assert!(refusal().unwrap().contains("do not agree"), "{clock}");
    }
    let hash = read_save(FIXTURE.as_ref()).unwrap().state_hash();
    for at in (0..whole.len()).step_by(whole.len() / 150) {
        std::fs::write(&path, &whole[..at]).unwrap();
        assert!(refusal().unwrap().contains("damaged"));
        std::fs::write(&path, [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat()).unwrap();
        assert!(read_save(&path).map_or(true, |snapshot| snapshot.state_hash() == hash), "byte {at}");
    }
}

/// A zip's list of contents has no checksum.
#[test]
fn any_bit_that_is_damaged_in_the_list_of_contents_is_refused_or_does_no_harm() {
    let workshop = Workshop::new();
    workshop.stdout("run --set world.width=32 --set world.height=32 --ticks 0 --map m.png");
    workshop.stdout("run m.png --ticks 200 --save a.farm");
    let (path, whole) = (workshop.path("b.farm"), std::fs::read(workshop.path("a.farm")).unwrap());
    let contents = |path: &Path| {
        read_save(path)
            .map(|snapshot| (snapshot.state_hash(), Simulation::restore(&GPU, &snapshot).unwrap().story().map.clone()))
    };
    let expected = contents(&workshop.path("a.farm")).unwrap();
    let list = whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    for (at, bit) in (list..whole.len()).flat_map(|at| [0, 1 + at % 7].map(|bit| (at, bit))) {
        std::fs::write(&path, [&whole[..at], &[whole[at] ^ 1 << bit], &whole[at + 1..]].concat()).unwrap();
        assert!(contents(&path).map_or(true, |found| found == expected), "bit {bit} of byte {at}");
    }
}

#[test]
fn a_save_of_either_format_that_lacks_any_member_is_refused() {
    let workshop = Workshop::new();
    for format in 1..=2 {
        let fixture = Path::new(FIXTURE).with_file_name(format!("format-{format}.farm"));
        let mut whole = zip::ZipArchive::new(std::fs::File::open(fixture).unwrap()).unwrap();
        for missing in 0..whole.len() {
            let mut rest = zip::ZipWriter::new(std::fs::File::create(workshop.path("a.farm")).unwrap());
            for kept in (0..whole.len()).filter(|&index| index != missing) {
                rest.raw_copy_file(whole.by_index(kept).unwrap()).unwrap();
            }
            rest.finish().unwrap();
            assert!(read_save(&workshop.path("a.farm")).err().unwrap().to_string().contains("damaged"));
        }
    }
}

#[test]
fn killing_the_program_in_a_save_never_costs_the_save_before() {
    assert!(kills_that_landed_in_a_save(5) > 0);
}

#[test]
fn a_recording_has_a_frame_for_each_sample_and_ends_on_the_picture() {
    let workshop = Workshop::new();
    workshop.stdout("run hourglass --ticks 130 --record frames --picture end.png");
    workshop.stdout("run hourglass --ticks 130 --record film.gif");
    let picture = |name: &str| image::open(workshop.path(name)).unwrap().into_rgb8();
    assert_eq!(std::fs::read_dir(workshop.path("frames")).unwrap().count(), 4);
    assert_eq!(picture("frames/000003.png"), picture("end.png"));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> = options
        .read_info(std::fs::File::open(workshop.path("film.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let shown = |pixel: usize| {
        frames.iter().rev().map(|frame| &frame.buffer[4 * pixel..][..4]).find(|colour| colour[3] > 0).unwrap()
    };
    let end = picture("end.png");
    let is_off =
        |(index, pixel): &(usize, &image::Rgb<u8>)| pixel.0.iter().zip(shown(*index)).any(|(a, b)| a.abs_diff(*b) > 24);
    assert!(frames.len() == 4 && end.pixels().enumerate().filter(is_off).count() < 500);
}

#[test]
fn a_world_goes_on_as_its_32_bit_counters_wrap() {
    let workshop = Workshop::new();
    let [young, older, old] = ["young.farm", "older.farm", "old.farm"].map(|name| workshop.path(name));
    workshop.stdout("run meadow --ticks 2048 --set colony.egg_time=8 --save young.farm");
    let mut places = toml::Value::from(0);
    with_manifest(&young, &older, |manifest| {
        // Each keeps its phase, and is 512 ticks from wrapping.
        manifest["progress"]["tick"] = ((1_i64 << 32) - 512).into();
        for (clock, left) in [("tick", 512), ("sweep", 512), ("settling", 64)] {
            manifest["clocks"][clock] = ((1_i64 << 32) - left).into();
        }
        places = manifest["legend"]["totals"].clone();
    });
    with_member(&older, &old, "totals", |mut bytes| {
        for counter in ["next_id", "next_creature", "colony 1 dug"] {
            let word = places[counter][0].as_integer().unwrap() as usize;
            bytes[4 * word..][..4].copy_from_slice(&(u32::MAX - 1).to_le_bytes());
        }
        bytes
    });
    let hashes = ["true", "false"].map(|sleep| {
        let mut farm = Farm(Simulation::restore(&GPU, &read_save(&old).unwrap()).unwrap());
        let before = farm.set("sand.sleep", sleep).add_ants(rect(200, 20, 40, 4), 5).run(500).stats();
        let after = farm.paint('s', rect(300, 10, 20, 8)).audit(1000, 250).pop().unwrap();
        assert!(after.tick > 1 << 32 && after.grains_dug > before.grains_dug.max(1 << 32));
        assert!(farm.cells('s').iter().all(|&[_, y]| y > 40), "the sand has fallen");
        farm.snapshot().state_hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_world_with_too_long_a_story_to_export_still_saves() {
    use formicarium::config::{Shape, Span};
    let (workshop, mut farm) = (Workshop::new(), Farm::empty(32, 32, ""));
    let scribble = Shape::Spans(vec![Span { y: 1, first: 1, last: 2 }; 100_000].into());
    (0..30).for_each(|_| _ = farm.paint('s', scribble.clone()));
    farm.paint('w', rect(3, 3, 9, 9)).run(10);
    let export = formicarium::files::export_scene(&farm.0, &Output::new(&workshop.path("a.toml")).unwrap());
    assert!(export.unwrap_err().to_string().contains("save it instead"));
    let mut copy = reopened(&mut farm, &workshop.path("a.farm"));
    assert!(copy.0.story().actions.len() < 30 && !copy.0.is_story_whole());
    assert_eq!(copy.run(50).snapshot().state_hash(), farm.run(50).snapshot().state_hash());
}

#[test]
fn a_world_with_too_long_a_story_loses_no_stroke_with_its_device() {
    use formicarium::config::{Shape, Span};
    let (workshop, mut farm) = (Workshop::new(), Farm::empty(32, 32, ""));
    let scribble = Shape::Spans(vec![Span { y: 1, first: 1, last: 2 }; 3_000_000].into());
    let step = farm.paint('s', scribble).paint('#', rect(3, 20, 2, 2)).run(5).snapshot();
    let mut other = Farm(Simulation::restore(&GPU, &step).unwrap());
    let saved = |farm: &mut Farm, name: &str| {
        write_save(&farm.snapshot(), &Output::new(&workshop.path(name)).unwrap()).unwrap();
        read_save(&workshop.path(name)).unwrap()
    };
    let own = saved(farm.paint('#', rect(9, 20, 2, 2)).run(5), "own.farm");
    let undone = saved(other.paint('#', rect(19, 20, 2, 2)).run(5), "undone.farm");
    let mut opened = Farm(Simulation::restore(&GPU, &own).unwrap());
    let [hash, _] =
        [&mut farm, &mut opened].map(|farm| farm.paint('d', rect(9, 3, 4, 4)).run(9).snapshot().state_hash());
    let remade = |farm: &Farm, snapshots: Vec<_>| farm.0.remake(&GPU, snapshots.into_iter())?.state_hash();
    assert_eq!(remade(&farm, vec![step, undone]).unwrap(), hash);
    assert_eq!(remade(&opened, vec![own]).unwrap(), hash);
    assert!(remade(&opened, Vec::new()).is_err(), "a replay of half a story would be another world");
}

#[test]
fn a_world_is_remade_from_its_own_past_and_from_no_other() {
    let mut farm = Farm::homestead([120, 80], 20, "", "");
    let early = farm.run(40).snapshot();
    let mut branch = Farm(Simulation::restore(&GPU, &early).unwrap());
    let other = branch.run(30).paint('#', rect(9, 9, 4, 4)).run(30).snapshot();
    let hash = farm.paint('s', rect(3, 3, 9, 9)).run(50).set("ants.speed", "2").run(50).snapshot().state_hash();
    for snapshots in [vec![other, early], vec![branch.run(500).snapshot()]] {
        assert_eq!(Farm(farm.0.remake(&GPU, snapshots.into_iter()).unwrap()).snapshot().state_hash(), hash);
    }

    // A save with the right story and no scent shows that it was used, rather than a replay from the start.
    let workshop = Workshop::new();
    reopened(&mut farm, &workshop.path("a.farm"));
    with_member(&workshop.path("a.farm"), &workshop.path("b.farm"), "home", |_| Vec::new());
    let marked = std::iter::once(read_save(&workshop.path("b.farm")).unwrap());
    assert_ne!(Farm(farm.0.remake(&GPU, marked).unwrap()).snapshot().state_hash(), hash);
}
