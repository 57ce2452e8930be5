//! Saves, exported scenes and recordings.

use std::io::{Read, Write};
use std::path::Path;

use formicarium::Simulation;
use formicarium::config::{BUILTIN_SCENES, Scene};
use formicarium::files::{Output, read_save, write_save};

use crate::cli::Workshop;
use crate::properties::random_scene;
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

/// Copies the fixture with its manifest changed.
fn with_manifest(path: &Path, change: impl Fn(&mut toml::Table)) {
    let mut old = zip::ZipArchive::new(std::fs::File::open(FIXTURE).unwrap()).unwrap();
    let mut new = zip::ZipWriter::new(std::fs::File::create(path).unwrap());
    let mut text = String::new();
    old.by_name("farm.toml").unwrap().read_to_string(&mut text).unwrap();
    let mut manifest = text.parse().unwrap();
    change(&mut manifest);
    new.start_file("farm.toml", zip::write::SimpleFileOptions::default()).unwrap();
    new.write_all(manifest.to_string().as_bytes()).unwrap();
    (1..old.len()).for_each(|index| new.raw_copy_file(old.by_index(index).unwrap()).unwrap());
    new.finish().unwrap();
}

#[test]
fn materials_and_fields_are_found_by_name() {
    let workshop = Workshop::new();
    with_manifest(&workshop.path("a.farm"), |manifest| {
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
    with_manifest(&path, |manifest| manifest["version"] = 3.into());
    assert!(refusal().unwrap().contains("newer"));
    let hash = read_save(FIXTURE.as_ref()).unwrap().state_hash();
    for at in (0..whole.len()).step_by(whole.len() / 150) {
        std::fs::write(&path, &whole[..at]).unwrap();
        assert!(refusal().unwrap().contains("damaged"));
        std::fs::write(&path, [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat()).unwrap();
        assert!(read_save(&path).map_or(true, |snapshot| snapshot.state_hash() == hash), "byte {at}");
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
