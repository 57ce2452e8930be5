//! Drives the inspector, the charts and the brushes of colony life through egui.

use egui::accesskit::{Role, Toggled};
use egui::{Key, PointerButton, Pos2, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use formicarium::sim::{Ant, Caste};

use crate::panel::{Ui, await_label, click, drag, open, press};

/// The ground is at row 72, and a cell is four points.
const SKY: Pos2 = pos2(502.0, 102.0);

fn tap(ui: &mut Ui, button: PointerButton, at: Pos2) {
    drag(ui, button, at, at);
}

fn ants(ui: &mut Ui) -> Vec<Ant> {
    ui.state_mut().simulation().ants().unwrap()
}

fn point_of(ant: &Ant) -> Pos2 {
    Pos2::from(ant.cell.map(|axis| 4.0 * axis as f32 + 2.0))
}

/// Runs ticks while paused, and lets the panel notice.
fn advance(ui: &mut Ui, ticks: u64) {
    ui.state_mut().simulation().step(ticks).unwrap();
    press(ui, Key::Period);
}

fn with_inspected_queen() -> Ui {
    let mut ui = open(1.0);
    press(&mut ui, Key::Q);
    tap(&mut ui, PointerButton::Primary, SKY);
    advance(&mut ui, 16);
    click(&mut ui, "Inspect");
    let near = point_of(&ants(&mut ui)[0]) + egui::vec2(12.0, -9.0);
    tap(&mut ui, PointerButton::Primary, near);
    await_label(&mut ui, "Priorities");
    ui
}

fn lit_rows(ui: &Ui) -> Vec<String> {
    let rows = ["Fall", "Critical need", "Eat", "Drink", "Rest", "Breed", "Deposit", "Navigate", "Dig", "Wander"];
    let is_lit =
        |row: &&str| ui.get_by_role_and_label(Role::Button, row).accesskit_node().toggled() == Some(Toggled::True);
    rows.into_iter().filter(is_lit).map(str::to_owned).collect()
}

#[test]
fn a_click_near_an_ant_shows_all_about_it_and_the_lit_row_keeps_up() {
    let mut ui = with_inspected_queen();
    for label in ["Caste", "queen", "Age", "Personality", "Mood", "content", "Cargo", "nothing", "ant 0"] {
        ui.get_by_label(label);
    }
    assert_eq!(ui.query_all_by_role(Role::ProgressIndicator).count(), 5);
    ui.get_by_label_contains("Falling");
    assert_eq!(lit_rows(&ui), ["Fall"]);

    advance(&mut ui, 90);
    await_label(&mut ui, "Choosing where to live");
    assert_eq!(lit_rows(&ui), ["Breed"]);

    while ants(&mut ui)[0].state.name() != "navigate" {
        advance(&mut ui, 5);
    }
    await_label(&mut ui, "Carrying soil out");
    ui.get_by_label("sand");
    assert_eq!(lit_rows(&ui), ["Navigate"]);
}

#[test]
fn the_camera_follows_until_the_box_is_unticked() {
    let mut ui = with_inspected_queen();
    let is_in_the_middle = |ui: &mut Ui| {
        let [x, y] = ants(ui)[0].cell;
        await_label(ui, "Priorities");
        ui.run_steps(60);
        ui.hover_at(pos2(490.0, 360.0));
        await_label(ui, " at ");
        ui.query_by_label_contains(&format!(" at {x}, {y}")).is_some()
    };
    assert!(!is_in_the_middle(&mut ui));
    click(&mut ui, "Follow");
    assert!(is_in_the_middle(&mut ui));
    advance(&mut ui, 20);
    assert!(is_in_the_middle(&mut ui));
    click(&mut ui, "Follow");
    advance(&mut ui, 20);
    assert!(!is_in_the_middle(&mut ui));
}

#[test]
fn the_inspector_says_when_its_ant_is_gone_and_closes_on_a_click_far_from_any() {
    let mut ui = with_inspected_queen();
    let queen = point_of(&ants(&mut ui)[0]);
    click(&mut ui, "No ants");
    tap(&mut ui, PointerButton::Primary, queen);
    await_label(&mut ui, "Gone from the world");
    tap(&mut ui, PointerButton::Middle, pos2(800.0, 600.0));
    await_label(&mut ui, "ants 0 / 25");
    assert!(ui.query_by_label("Gone from the world").is_none());
}

#[test]
fn the_queen_brush_drops_one_queen_of_the_chosen_colony_and_the_charts_tell_her_story() {
    let mut ui = open(1.0);
    click(&mut ui, "Queen");
    click(&mut ui, "Colony 3");
    drag(&mut ui, PointerButton::Primary, SKY, SKY + egui::vec2(60.0, 0.0));
    let dropped: Vec<_> = ants(&mut ui).iter().map(|ant| (ant.caste, ant.colony.number())).collect();
    assert_eq!(dropped, [(Caste::Queen, 3)]);

    await_label(&mut ui, "ants 1 / 25");
    click(&mut ui, "Charts");
    await_label(&mut ui, "a queen arrived");
    for chart in ["Population", "Brood", "Food stored", "Nest area", "Tasks"] {
        ui.get_by_label(chart);
    }
    advance(&mut ui, 11_000);
    await_label(&mut ui, "first worker hatched");
}

#[test]
fn a_creature_comes_from_the_wildlife_menu_is_inspected_and_follows_the_real_pointer() {
    let mut ui = open(1.0);
    click(&mut ui, "Wildlife");
    click(&mut ui, "Ladybird");
    let ground = pos2(602.0, 258.0);
    tap(&mut ui, PointerButton::Primary, ground);
    advance(&mut ui, 20);
    tap(&mut ui, PointerButton::Middle, ground + egui::vec2(0.0, 24.0));
    await_label(&mut ui, "Seeks");
    ui.hover_at(pos2(800.0, 270.0));
    press(&mut ui, Key::Space);
    await_label(&mut ui, "Following the pointer");
    ui.run_steps(120);
    await_label(&mut ui, "Sitting beside it");
    assert!(ui.state_mut().simulation().story().to_toml().contains("pointer = [200, 67]"));
}

#[test]
fn the_panel_shows_the_sky_and_sets_and_holds_it() {
    let mut ui = open(1.0);
    let enable = formicarium::config::Command::Set(
        formicarium::config::Setting::named("sky.enabled").unwrap(),
        formicarium::config::Value::Flag(true),
    );
    ui.state_mut().simulation().apply(&enable).unwrap();
    ui.run_steps(3);
    ui.get_by_value("Sun").click();
    ui.run_steps(3);
    for label in ["Gale", "Hold the hour", "Hold the weather", "Hold the temperature"] {
        click(&mut ui, label);
    }
    ui.get_by_value("08:00").click();
    ui.run_steps(3);
    ui.event(egui::Event::Text("21:30".into()));
    press(&mut ui, Key::Enter);
    let before = ui.state_mut().simulation().sky().unwrap();
    advance(&mut ui, 5000);
    let after = ui.state_mut().simulation().sky().unwrap();
    assert_eq!((after.minute, after.weather.name(), after.degrees), (21 * 60 + 30, "gale", before.degrees));
    ui.get_by_value(&format!("{}°", after.degrees));
}

#[test]
fn the_charts_show_the_traffic_of_a_scenes_regions() {
    let mut ui = open(1.0);
    click(&mut ui, "Scenes");
    click(&mut ui, "Bridge");
    advance(&mut ui, 400);
    click(&mut ui, "Charts");
    let (name, count) = ui.state_mut().simulation().stats().unwrap().traffic.remove(1);
    assert!(count > 0);
    await_label(&mut ui, &format!("{name} ({count} in all)"));
}
