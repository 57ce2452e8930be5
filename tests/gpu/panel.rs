//! Drives the panel and the brush through egui, finding widgets by their labels. It also has the helpers for such tests.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use formicarium::app::Sandbox;
use formicarium::config::{Setting, Settings, Value};

use crate::support::farm::{GPU, kind, scene};

/// Fills the 980 x 720 points beside the panel at four points to a cell.
pub const WORLD: &str =
    "world = { width = 245, height = 180, seed_home_and_food = false }\nants = { start_count = 0, budget = 25 }";

pub type Ui = Harness<'static, Sandbox>;

/// For tests that write no files.
pub fn open(pixels_per_point: f32) -> Ui {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("sandbox");
    host(Sandbox::new(&GPU, &scene(WORLD).into(), None, &folder).unwrap(), pixels_per_point)
}

/// It starts paused.
pub fn host(sandbox: Sandbox, pixels_per_point: f32) -> Ui {
    let builder =
        Harness::builder().with_size([1280.0, 720.0]).with_pixels_per_point(pixels_per_point).with_step_dt(0.02);
    let mut ui = builder.build_ui_state(
        |ui, sandbox: &mut Sandbox| {
            // The harness adds a margin that the real window does not have.
            let mut whole = ui.new_child(egui::UiBuilder::new().max_rect(ui.ctx().content_rect()));
            sandbox.frame(&mut whole).unwrap();
        },
        sandbox,
    );
    press(&mut ui, Key::Space);
    ui
}

pub fn press(ui: &mut Ui, key: Key) {
    ui.key_press(key);
    ui.run_steps(2);
}

pub fn click(ui: &mut Ui, label: &str) {
    ui.get_by_label(label).click();
    ui.run_steps(20);
}

/// All within one frame, as a flick of the mouse would be.
pub fn drag(ui: &mut Ui, button: PointerButton, from: Pos2, to: Pos2) {
    drag_with(ui, Modifiers::NONE, button, from, to);
}

pub fn drag_with(ui: &mut Ui, modifiers: Modifiers, button: PointerButton, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    ui.hover_at(from);
    ui.run_steps(2);
    ui.input_mut().events.extend([button(from, true), Event::PointerMoved(to), button(to, false)]);
    ui.run_steps(2);
}

pub fn cells(ui: &mut Ui, symbol: char) -> Vec<[u32; 2]> {
    ui.state_mut().simulation().snapshot().unwrap().map().find(kind(symbol)).collect()
}

pub fn await_label(ui: &mut Ui, text: &str) {
    for _ in 0..30 {
        ui.state_mut().simulation().finish().unwrap();
        ui.step();
    }
    ui.get_by_label_contains(text);
}

#[test]
fn a_fast_stroke_is_unbroken_while_paused_and_the_right_button_erases() {
    let mut ui = open(1.0);
    click(&mut ui, "Rock");
    drag(&mut ui, PointerButton::Primary, pos2(42.0, 82.0), pos2(902.0, 82.0));
    let rock = cells(&mut ui, '#');
    assert!((10..=225).all(|x| rock.contains(&[x, 20])));
    drag(&mut ui, PointerButton::Secondary, pos2(42.0, 82.0), pos2(902.0, 82.0));
    assert!(cells(&mut ui, '#').is_empty());
}

#[test]
fn the_painted_cell_is_the_one_under_the_pointer_at_any_scale_zoomed_and_panned() {
    for scale in [1.0, 1.5, 2.0] {
        let mut ui = open(scale);
        (0..6).for_each(|_| press(&mut ui, Key::OpenBracket));
        let pointer = pos2(402.0, 122.0);
        ui.hover_at(pointer);
        ui.event(Event::Zoom(3.0));
        ui.run_steps(2);
        press(&mut ui, Key::ArrowRight);
        drag(&mut ui, PointerButton::Primary, pointer, pointer);
        // One press of an arrow pans 48 points, which is now four cells.
        assert_eq!(cells(&mut ui, 's'), [[104, 30]], "at scale {scale}");
        await_label(&mut ui, "sand at 104, 30");
    }
}

#[test]
fn the_ant_brush_is_counted_and_the_panel_says_when_the_pool_is_full() {
    let mut ui = open(1.0);
    press(&mut ui, Key::A);
    for expected in ["ants 10 / 25", "ants 20 / 25", "ants 25 / 25"] {
        assert!(ui.query_by_label_contains("pool is full").is_none());
        drag(&mut ui, PointerButton::Primary, pos2(300.0, 100.0), pos2(300.0, 100.0));
        await_label(&mut ui, expected);
    }
    ui.get_by_label_contains("pool is full");
}

#[test]
fn a_slider_applies_live_keeps_the_world_and_paints_nothing_when_dragged_across_it() {
    let mut ui = open(1.0);
    ui.set_size([1280.0, 1000.0].into());
    drag(&mut ui, PointerButton::Primary, pos2(300.0, 200.0), pos2(300.0, 200.0));
    let before = cells(&mut ui, 's');
    click(&mut ui, "Ants settings");
    let slider = ui.get_by_role_and_label(Role::Slider, "Speed").rect().center();
    ui.hover_at(slider);
    ui.drag_at(slider);
    ui.hover_at(pos2(500.0, 200.0));
    ui.drop_at(pos2(500.0, 200.0));
    ui.run_steps(6);
    assert_eq!(ui.state_mut().simulation().settings().get(Setting::named("ants.speed").unwrap()), Value::Real(0.0));
    assert!(!before.is_empty() && cells(&mut ui, 's') == before);
    click(&mut ui, "Reset ants.speed");
    assert_eq!(ui.state_mut().simulation().settings().get(Setting::named("ants.speed").unwrap()), Value::Real(1.0));
}

#[test]
fn pause_holds_time_and_a_step_is_one_tick() {
    let mut ui = open(1.0);
    let start = ui.state_mut().simulation().tick();
    click(&mut ui, "Step");
    press(&mut ui, Key::Period);
    assert_eq!(ui.state_mut().simulation().tick(), start + 2);
    click(&mut ui, "Play");
    assert!(ui.state_mut().simulation().tick() > start + 10);
}

#[test]
fn every_setting_has_a_control() {
    let mut ui = open(1.0);
    ui.set_size([1280.0, 3200.0].into());
    click(&mut ui, "New world");
    for group in ["Wildlife", "Sky", "Colony", "Dig", "Scent", "Ants", "Water", "Sand"] {
        click(&mut ui, &format!("{group} settings"));
    }
    for setting in Settings::DECLARED.iter() {
        let label = setting.name()[..1].to_uppercase() + &setting.name()[1..].replace('_', " ");
        assert!(ui.query_all_by_label(&label).next().is_some(), "{}", setting.key);
    }
}

#[test]
fn world_settings_wait_for_a_new_world_and_a_refused_one_leaves_the_old() {
    let mut ui = open(1.0);
    ui.set_size([1280.0, 1200.0].into());
    click(&mut ui, "New world");
    click(&mut ui, "empty");
    assert!(!cells(&mut ui, 'S').is_empty());

    let type_start_count = |ui: &mut Ui, count: &str| {
        ui.get_by_role_and_label(Role::SpinButton, "Start count").focus();
        ui.run_steps(2);
        ui.event(Event::Text(count.into()));
        press(ui, Key::Enter);
        click(ui, "Make new world");
    };
    type_start_count(&mut ui, "26");
    ui.get_by_label_contains("may be at most");
    assert!(!cells(&mut ui, 'S').is_empty());

    type_start_count(&mut ui, "7");
    await_label(&mut ui, "ants 7 / 25");
    assert!(cells(&mut ui, 'S').is_empty());
}

#[test]
fn views_come_with_a_legend_and_shortcuts_survive_tab() {
    let mut ui = open(1.0);
    click(&mut ui, "Ants by state");
    ui.get_by_label("navigate");
    ui.get_by_role(Role::ComboBox).click();
    ui.run_steps(5);
    click(&mut ui, "Density");
    ui.get_by_label("crowded");

    press(&mut ui, Key::Tab);
    press(&mut ui, Key::A);
    assert!(ui.query_all_by_label("Ants a click").next().is_some());
}

#[test]
fn the_time_of_each_pass_is_shown_while_its_group_is_open() {
    let mut ui = open(1.0);
    ui.get_by_label("Time and memory").scroll_to_me();
    ui.run_steps(30);
    click(&mut ui, "Time and memory");
    press(&mut ui, Key::Space);
    await_label(&mut ui, "The world takes");
    await_label(&mut ui, "The world takes");
    await_label(&mut ui, "passes take");
}

#[test]
fn every_control_can_be_reached_on_a_small_screen_at_either_scale() {
    for scale in [1.0, 2.0] {
        let mut ui = open(scale);
        ui.set_size([1280.0, 3200.0].into());
        click(&mut ui, "New world");
        for group in ["Wildlife", "Sky", "Colony", "Dig", "Scent", "Ants", "Water", "Sand"] {
            click(&mut ui, &format!("{group} settings"));
        }
        click(&mut ui, "Scenes");
        let screen = egui::Rect::from_min_size(Pos2::ZERO, egui::vec2(1024.0, 600.0) / scale);
        ui.set_size(screen.size());
        ui.ctx.all_styles_mut(|style| style.scroll_animation = egui::style::ScrollAnimation::none());
        ui.run_steps(5);
        for role in [Role::Button, Role::Slider, Role::CheckBox, Role::SpinButton, Role::ComboBox] {
            for index in 0..ui.get_all_by_role(role).count() {
                ui.get_all_by_role(role).nth(index).unwrap().scroll_to_me();
                ui.run_steps(3);
                let control = ui.get_all_by_role(role).nth(index).unwrap();
                assert!(
                    screen.expand(1.0).contains_rect(control.rect()),
                    "at scale {scale}: {control:?} {:?}",
                    control.rect()
                );
            }
        }
    }
}
