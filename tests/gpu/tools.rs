//! Drives the brushes, undo, saves and autosaves through egui, with no window.

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use egui_kittest::kittest::Queryable;
use formicarium::app::Sandbox;
use formicarium::files::Start;

use crate::cli::Workshop;
use crate::panel::{Ui, WORLD, await_label, cells, click, drag, drag_with, host, open, press};
use crate::support::farm::{GPU, scene};

const LEFT: PointerButton = PointerButton::Primary;

/// The middle of a cell.
fn at(x: u32, y: u32) -> Pos2 {
    pos2(4.0 * x as f32 + 2.0, 4.0 * y as f32 + 2.0)
}

fn command(ui: &mut Ui, key: Key) {
    ui.key_press_modifiers(Modifiers::COMMAND, key);
    ui.run_steps(3);
}

fn hash(ui: &mut Ui) -> String {
    ui.state_mut().simulation().snapshot().unwrap().state_hash()
}

/// Lets readbacks and other threads finish.
fn until(ui: &mut Ui, what: &str, mut is_done: impl FnMut(&mut Ui) -> bool) {
    let has_ended = (0..2000).any(|_| {
        ui.step();
        std::thread::sleep(std::time::Duration::from_millis(5));
        is_done(ui)
    });
    assert!(has_ended, "never saw {what}");
}

fn type_path(ui: &mut Ui, text: &str) {
    ui.run_steps(3);
    ui.event(Event::Text(text.into()));
    press(ui, Key::Enter);
}

fn open_in(workshop: &Workshop) -> Ui {
    host(Sandbox::new(&GPU, &scene(WORLD).into(), None, &workshop.path("")).unwrap(), 1.0)
}

fn await_text(ui: &mut Ui, text: &str) {
    until(ui, text, |ui| ui.query_by_label_contains(text).is_some());
}

#[test]
fn each_nib_paints_its_own_shape() {
    for (nib, count) in [("Round", 113..114), ("Square", 169..170), ("Spray", 1..20)] {
        let mut ui = open(1.0);
        click(&mut ui, nib);
        drag(&mut ui, LEFT, at(50, 30), at(50, 30));
        assert!(count.contains(&cells(&mut ui, 's').len()), "{nib}");
    }
}

#[test]
fn lines_rectangles_and_fills_come_from_keys_or_buttons() {
    let mut ui = open(1.0);
    (0..6).for_each(|_| press(&mut ui, Key::OpenBracket));
    drag_with(&mut ui, Modifiers::COMMAND, LEFT, at(29, 19), at(10, 10));
    assert_eq!(cells(&mut ui, 's').len(), 200);
    click(&mut ui, "Rock");
    drag_with(&mut ui, Modifiers::SHIFT, LEFT, at(100, 0), at(100, 71));
    assert_eq!(cells(&mut ui, '#').len(), 72);

    click(&mut ui, "Water");
    drag_with(&mut ui, Modifiers::COMMAND | Modifiers::SHIFT, LEFT, at(50, 50), at(50, 50));
    until(&mut ui, "the fill", |ui| cells(ui, 'w').len() == 100 * 72 - 200);
    click(&mut ui, "Dirt");
    click(&mut ui, "Packed");
    click(&mut ui, "Fill");
    drag(&mut ui, LEFT, at(12, 12), at(12, 12));
    until(&mut ui, "the second fill", |ui| cells(ui, 'D').len() == 200);
}

#[test]
fn only_into_air_spares_what_is_there() {
    let mut ui = open(1.0);
    let ground = cells(&mut ui, 'S');
    click(&mut ui, "Only into air");
    drag_with(&mut ui, Modifiers::COMMAND, LEFT, at(10, 62), at(19, 90));
    assert_eq!((cells(&mut ui, 's').len(), cells(&mut ui, 'S')), (100, ground));
}

#[test]
fn a_pasted_region_is_the_copied_one_cell_for_cell() {
    let mut ui = open(1.0);
    click(&mut ui, "Spray");
    for material in ["Rock", "Water", "Food"] {
        click(&mut ui, material);
        drag(&mut ui, LEFT, at(20, 72), at(50, 72));
    }
    command(&mut ui, Key::C);
    drag(&mut ui, LEFT, at(15, 62), at(55, 82));
    await_text(&mut ui, "Click to paste");
    drag(&mut ui, LEFT, at(150, 30), at(150, 30));
    let map = ui.state_mut().simulation().snapshot().unwrap().map();
    assert!((0..=20).all(|y| map.row(62 + y)[15..=55] == map.row(20 + y)[130..=170]));
    assert!(cells(&mut ui, '#').len() > 20);
}

#[test]
fn strokes_clears_and_new_worlds_are_undone_and_redone_forty_deep() {
    let mut ui = open(1.0);
    let mut hashes = vec![hash(&mut ui)];
    for step in 0..40 {
        match step {
            10 => click(&mut ui, "Clear"),
            39 => ["Scenes", "Hourglass"].into_iter().for_each(|label| click(&mut ui, label)),
            _ => {
                press(&mut ui, [Key::Num1, Key::A, Key::Num4][step as usize % 3]);
                drag(&mut ui, LEFT, at(5 * step, 20), at(5 * step + 9, 30));
            }
        }
        ui.state_mut().simulation().step(7).unwrap();
        hashes.push(hash(&mut ui));
    }
    for expected in hashes.iter().rev().skip(1) {
        command(&mut ui, Key::Z);
        assert_eq!(hash(&mut ui), *expected);
    }
    assert!(ui.state_mut().simulation().story().actions.is_empty());
    for expected in &hashes[1..] {
        command(&mut ui, Key::Y);
        assert_eq!(hash(&mut ui), *expected);
    }
}

#[test]
fn a_save_opens_again_and_a_damaged_one_leaves_the_world_alone() {
    let workshop = Workshop::new();
    let mut ui = open_in(&workshop);
    drag(&mut ui, LEFT, at(20, 20), at(90, 30));
    command(&mut ui, Key::S);
    type_path(&mut ui, "my first");
    await_text(&mut ui, "my first.farm");

    drag(&mut ui, LEFT, at(20, 40), at(90, 40));
    let saved = hash(&mut ui);
    command(&mut ui, Key::S);
    await_text(&mut ui, "my first.farm");

    click(&mut ui, "Clear");
    let cleared = hash(&mut ui);
    workshop.write("saves/bad.farm", "PK");
    command(&mut ui, Key::O);
    type_path(&mut ui, "bad");
    await_text(&mut ui, "damaged");
    assert_eq!(hash(&mut ui), cleared);

    click(&mut ui, "Open");
    ui.get_by_label_contains("my first.farm,").click();
    ui.run_steps(5);
    assert_eq!(hash(&mut ui), saved);
}

#[test]
fn autosaves_keep_the_last_few_and_starting_afresh_keeps_the_old_farm() {
    let workshop = Workshop::new();
    let autosaves = || std::fs::read_dir(workshop.path("autosaves")).map_or(0, Iterator::count);
    let mut ui = open_in(&workshop);
    for minute in 1..=5 {
        drag(&mut ui, LEFT, at(20 * minute, 20), at(20 * minute, 20));
        ui.input_mut().time = Some(61.0 * f64::from(minute));
        ui.step();
        ui.input_mut().time = None;
        until(&mut ui, "an autosave", |_| {
            workshop.path(&format!("autosaves/farm-0001-autosave-000{minute}.farm")).exists()
        });
    }
    click(&mut ui, "Flat");
    press(&mut ui, Key::Period);
    ui.state_mut().close().unwrap();
    let (last, preferences) = (hash(&mut ui), std::fs::read_to_string(workshop.path("preferences.toml")).unwrap());
    assert!(autosaves() == 3 && preferences.contains("is_flat = true"));

    let mut next = open_in(&workshop);
    next.state_mut().offer_last_farm();
    next.run_steps(3);
    click(&mut next, "Continue it");
    assert_eq!(hash(&mut next), last);

    let mut fresh = open_in(&workshop);
    drag(&mut fresh, LEFT, at(9, 9), at(9, 9));
    fresh.state_mut().close().unwrap();
    assert_eq!(autosaves(), 4);
}

#[test]
fn an_edited_scene_reloads_and_a_broken_edit_only_says_so() {
    let workshop = Workshop::new();
    workshop.write("a.toml", WORLD);
    let path = workshop.path("a.toml");
    let mut ui = host(Sandbox::new(&GPU, &Start::open(&path).unwrap(), Some(&path), &workshop.path("")).unwrap(), 1.0);
    workshop.write("a.toml", &format!("{WORLD}\naction = [{{ paint = 'rock', rect = [1, 1, 2, 2] }}]"));
    until(&mut ui, "the edit", |ui| cells(ui, '#').len() == 4);
    workshop.write("a.toml", "world.widht = 3");
    await_text(&mut ui, "widht");
    assert_eq!(cells(&mut ui, '#').len(), 4);
}

#[test]
fn a_screenshot_and_a_time_lapse_are_of_the_view() {
    let workshop = Workshop::new();
    let mut ui = open_in(&workshop);
    press(&mut ui, Key::F2);
    await_text(&mut ui, "screenshot-0001.png");
    click(&mut ui, "Record PNGs");
    press(&mut ui, Key::Space);
    until(&mut ui, "three frames", |_| workshop.path("pictures/time-lapse-0001/000002.png").exists());
    ui.get_by_label_contains("Stop recording").click();
    await_text(&mut ui, "time-lapse-0001");
    let size = |name: &str| image::image_dimensions(Path::new(&workshop.path("pictures")).join(name)).unwrap();
    assert_eq!([size("screenshot-0001.png"), size("time-lapse-0001/000000.png")], [(980, 720); 2]);
    await_label(&mut ui, "Record GIF");
}

#[test]
fn undoing_an_open_leaves_that_farms_autosaves_alone_and_work_after_an_undo_is_kept() {
    let workshop = Workshop::new();
    let saved_hash = |name: &str| formicarium::files::read_save(&workshop.path(name)).unwrap().state_hash();
    let mut ui = open_in(&workshop);
    drag(&mut ui, LEFT, at(20, 20), at(20, 20));
    ui.state_mut().close().unwrap();
    command(&mut ui, Key::Z);
    drag(&mut ui, LEFT, at(90, 20), at(90, 20));
    ui.state_mut().close().unwrap();
    assert_eq!(saved_hash("autosaves/farm-0001-autosave-0002.farm"), hash(&mut ui));

    let mut next = open_in(&workshop);
    next.state_mut().offer_last_farm();
    next.run_steps(3);
    click(&mut next, "Continue it");
    command(&mut next, Key::Z);
    drag(&mut next, LEFT, at(50, 20), at(50, 20));
    next.state_mut().close().unwrap();
    assert_eq!(saved_hash("autosaves/farm-0002-autosave-0001.farm"), hash(&mut next));
    assert_eq!(std::fs::read_dir(workshop.path("autosaves")).unwrap().count(), 3);
}

#[test]
fn a_dropped_png_of_any_size_and_depth_becomes_the_world() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let workshop = Workshop::new();
    image::ImageBuffer::from_pixel(8, 5, image::Luma([0x7878_u16])).save(workshop.path("grey.png")).unwrap();
    let mut ui = open_in(&workshop);
    ui.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(workshop.path("grey.png"))));
    ui.run_steps(3);
    assert_eq!((cells(&mut ui, '#').len(), cells(&mut ui, '.').len()), (40, 16 * 16 - 40));
}

#[test]
fn two_windows_that_go_on_from_one_autosave_each_keep_their_own() {
    let workshop = Workshop::new();
    let mut first = open_in(&workshop);
    drag(&mut first, LEFT, at(20, 20), at(20, 20));
    first.state_mut().close().unwrap();
    let mut second = open_in(&workshop);
    second.state_mut().offer_last_farm();
    second.run_steps(3);
    click(&mut second, "Continue it");
    hash(&mut second);
    for (ui, strokes) in [(&mut first, 1), (&mut second, 4)] {
        for stroke in 0..strokes {
            drag(ui, LEFT, at(50 + 20 * stroke, 9), at(50, 9 * strokes));
            ui.state_mut().close().unwrap();
        }
    }
    let kept = formicarium::files::read_save(&workshop.path("autosaves/farm-0001-autosave-0002.farm")).unwrap();
    assert_eq!(kept.state_hash(), hash(&mut first));
}

#[test]
fn a_paste_into_a_world_that_lacks_one_of_its_materials_changes_nothing() {
    let workshop = Workshop::new();
    let glass = "material = [{ name = 'glass', class = 'fixed', colour = 'AADDEE' }]";
    let with_glass = scene(&format!("{WORLD}\n{glass}\naction = [{{ paint = 'glass', rect = [20, 70, 4, 4] }}]"));
    let mut ui = host(Sandbox::new(&GPU, &with_glass.into(), None, &workshop.path("")).unwrap(), 1.0);
    command(&mut ui, Key::C);
    drag(&mut ui, LEFT, at(15, 62), at(55, 82));
    await_text(&mut ui, "Click to paste");
    ["Scenes", "Classic"].into_iter().for_each(|label| click(&mut ui, label));
    let before = hash(&mut ui);
    drag(&mut ui, LEFT, at(150, 60), at(150, 60));
    await_text(&mut ui, "no material named glass");
    assert_eq!(hash(&mut ui), before);
}

#[test]
fn saving_while_another_farm_opens_leaves_the_first_ones_file_alone() {
    let workshop = Workshop::new();
    let mut ui = open_in(&workshop);
    command(&mut ui, Key::S);
    type_path(&mut ui, "first");
    await_text(&mut ui, "first.farm");
    let saved = std::fs::read(workshop.path("saves/first.farm")).unwrap();
    workshop.write("scenes/large.toml", "world = { width = 3000, height = 3000 }");
    command(&mut ui, Key::O);
    ui.run_steps(3);
    ui.event(Event::Text("large.toml".into()));
    ui.key_press(Key::Enter);
    ui.key_press_modifiers(Modifiers::COMMAND, Key::S);
    await_text(&mut ui, "Save this farm");
    ui.state_mut().close().unwrap();
    assert_eq!(ui.state_mut().simulation().size().width, 3000);
    assert_eq!(std::fs::read(workshop.path("saves/first.farm")).unwrap(), saved);
}

#[test]
fn autosaves_are_named_after_their_own_farms_save() {
    let workshop = Workshop::new();
    let work = |ui: &mut Ui, x| {
        drag(ui, LEFT, at(x, 20), at(x, 20));
        ui.state_mut().close().unwrap();
        hash(ui)
    };
    let saved_hash = |name: &str| formicarium::files::read_save(&workshop.path(name)).unwrap().state_hash();
    let unsaved = work(&mut open_in(&workshop), 10);

    let mut second = open_in(&workshop);
    command(&mut second, Key::S);
    type_path(&mut second, "");
    await_text(&mut second, "farm-0002.farm");
    assert_eq!(work(&mut second, 30), saved_hash("autosaves/farm-0002-autosave-0001.farm"));
    command(&mut second, Key::O);
    type_path(&mut second, "farm-0002");
    hash(&mut second);
    assert_eq!(work(&mut second, 50), saved_hash("autosaves/farm-0002 (2)-autosave-0001.farm"));

    let mut third = open_in(&workshop);
    work(&mut third, 70);
    command(&mut third, Key::S);
    type_path(&mut third, "");
    await_text(&mut third, "farm-0003.farm");
    click(&mut third, "Save");
    type_path(&mut third, "st. elmo");
    await_text(&mut third, "st. elmo.farm");
    assert_eq!(work(&mut third, 90), saved_hash("autosaves/st. elmo-autosave-0001.farm"));
    assert_eq!(unsaved, saved_hash("autosaves/farm-0001-autosave-0001.farm"));
}

#[test]
fn a_failed_autosave_of_a_world_that_has_been_left_is_made_good() {
    let workshop = Workshop::new();
    workshop.write("autosaves", "a file in the folder's way");
    let mut ui = open_in(&workshop);
    drag(&mut ui, LEFT, at(20, 20), at(20, 20));
    let left = hash(&mut ui);
    click(&mut ui, "Clear");
    await_text(&mut ui, "cannot make");
    assert!(ui.state_mut().close().is_err());

    std::fs::remove_file(workshop.path("autosaves")).unwrap();
    (0..2).for_each(|_| ui.state_mut().close().unwrap());
    let autosaves = std::fs::read_dir(workshop.path("autosaves")).unwrap().flatten();
    let hashes = autosaves.map(|file| formicarium::files::read_save(&file.path()).unwrap().state_hash());
    assert_eq!(hashes.collect::<Vec<_>>(), [left]);
}

#[test]
fn saving_again_asks_before_it_replaces_what_another_program_has_written() {
    let workshop = Workshop::new();
    let mut ui = open_in(&workshop);
    command(&mut ui, Key::S);
    type_path(&mut ui, "shared");
    await_text(&mut ui, "shared.farm");
    workshop.stdout("run saves/shared.farm --ticks 99 --save saves/shared.farm");
    let newer = std::fs::read(workshop.path("saves/shared.farm")).unwrap();
    command(&mut ui, Key::S);
    await_text(&mut ui, "Replace it");
    ui.state_mut().close().unwrap();
    assert_eq!(std::fs::read(workshop.path("saves/shared.farm")).unwrap(), newer);
}
