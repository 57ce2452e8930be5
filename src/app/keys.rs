//! The keyboard, and the list of controls that F1 shows.

use egui::{Event, Key, vec2};

use super::Sandbox;
use super::brush::Tool;
use super::history::Direction;
use super::panel::Purpose;
use super::requests::Request;
use crate::config::{Element, Scene};

const PAN_POINTS: f32 = 48.0;
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

pub const CONTROLS: [(&str, &str); 22] = [
    ("Left drag", "Paint"),
    ("Right drag", "Erase"),
    ("Shift+drag, Ctrl+drag", "Line, rectangle"),
    ("Ctrl+Shift+click", "Flood fill"),
    ("Alt+click", "Pick the element under the pointer"),
    ("I and click, or middle click", "Inspect the nearest ant or creature"),
    ("Wheel or pinch", "Zoom at the pointer"),
    ("Middle drag, two fingers or arrows", "Pan"),
    ("Home", "Fit the world"),
    ("[ ] or Ctrl+wheel", "Brush size"),
    ("1 to 9", "Materials and the eraser"),
    ("A, Q, X", "Ants, a queen, no ants"),
    ("C", "Charts and events"),
    ("Space", "Pause"),
    (".", "One tick"),
    ("- +", "Slower, faster"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+C and drag, Ctrl+V", "Copy, paste"),
    ("Ctrl+S, Ctrl+Shift+S, Ctrl+O", "Save, save as, open"),
    ("F2, F11, H", "Screenshot, full screen, hide the panel"),
    ("Ctrl+Q", "Quit"),
    ("F1", "This list"),
];

/// The palette in the order shown, each tool with its key if it has one.
pub fn palette(scene: &Scene) -> impl Iterator<Item = (Tool, Option<Key>)> + use<> {
    let (mut materials, others): (Vec<_>, Vec<_>) =
        Element::all(scene).partition(|element| matches!(element, Element::Material(_)));
    let digits = DIGITS.into_iter().map(Some).chain(std::iter::repeat(None));
    let rank = |element: &Element| match element {
        _ if *element == Element::eraser() => 1,
        Element::Material(material) if material.exact => 2,
        _ => 0,
    };
    materials.sort_by_key(rank);
    let letter = |element| match element {
        Element::Ants => Some(Key::A),
        Element::Queen => Some(Key::Q),
        Element::NoAnts => Some(Key::X),
        _ => None,
    };
    (materials.into_iter().map(Tool::Paint).zip(digits))
        .chain([(Tool::Inspect, Some(Key::I))])
        .chain(others.into_iter().map(move |element| (Tool::Paint(element), letter(element))))
}

pub fn handle(sandbox: &mut Sandbox, ui: &egui::Ui) {
    // A key that is held must not count as asking twice.
    let quits = |event: &Event| matches!(event, Event::Key { key: Key::Q, pressed: true, repeat: false, modifiers, .. } if modifiers.command);
    if ui.input(|input| input.events.iter().any(quits)) {
        ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
    }
    if ui.ctx().text_edit_focused() {
        return;
    }
    // A control that was reached with Tab is worked with these.
    let focused_keys = [Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let is_taken = |key| ui.ctx().egui_wants_keyboard_input() && focused_keys.contains(&key);
    for event in ui.input(|input| input.events.clone()) {
        // The key's place serves on layouts that lack the character.
        if let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event
            && !is_taken(key)
        {
            let mut answers = |key| {
                if modifiers.command {
                    command(sandbox, key, modifiers.shift, repeat)
                } else {
                    press(sandbox, key, repeat)
                }
            };
            let _ = answers(key) || physical_key.is_some_and(answers);
        }
    }
}

/// With Ctrl, or Cmd on a Mac. Returns whether the key means anything.
fn command(sandbox: &mut Sandbox, key: Key, has_shift: bool, is_repeat: bool) -> bool {
    match key {
        // A key that is held must not run up a backlog.
        Key::Z | Key::Y if is_repeat && sandbox.arrival.is_some() => {}
        Key::S if is_repeat => {}
        Key::Z if !has_shift => sandbox.requests.push_back(Request::Go(Direction::Undo)),
        Key::Z | Key::Y => sandbox.requests.push_back(Request::Go(Direction::Redo)),
        Key::S if has_shift => sandbox.ask_for_path(Purpose::Save),
        Key::S => sandbox.requests.push_back(Request::SaveAgain),
        Key::C => sandbox.brush.tool = Tool::Copy,
        Key::V if sandbox.brush.clipping.is_some() => sandbox.brush.tool = Tool::Paste,
        Key::O => sandbox.ask_for_path(Purpose::Open),
        _ => return false,
    }
    true
}

/// Returns whether the key means anything.
fn press(sandbox: &mut Sandbox, key: Key, is_repeat: bool) -> bool {
    match key {
        Key::Space => sandbox.clock.is_paused ^= !is_repeat,
        Key::H => sandbox.preferences.is_panel_shown ^= !is_repeat,
        Key::C => sandbox.windows.charts.is_shown ^= !is_repeat,
        Key::F1 => sandbox.windows.is_help_shown ^= !is_repeat,
        Key::F2 => sandbox.requests.extend((!is_repeat).then_some(Request::Screenshot)),
        Key::Escape => {
            sandbox.brush.abandon();
            sandbox.windows.close_lists();
        }
        Key::F11 => sandbox.is_full_screen ^= !is_repeat,
        Key::Period => sandbox.clock.single_step(),
        Key::Minus => sandbox.clock.change_speed(-1),
        Key::Plus | Key::Equals => sandbox.clock.change_speed(1),
        Key::OpenBracket => sandbox.brush.resize(-1),
        Key::CloseBracket => sandbox.brush.resize(1),
        Key::Home => sandbox.viewport.fit(),
        Key::ArrowLeft => sandbox.viewport.pan(vec2(PAN_POINTS, 0.0)),
        Key::ArrowRight => sandbox.viewport.pan(vec2(-PAN_POINTS, 0.0)),
        Key::ArrowUp => sandbox.viewport.pan(vec2(0.0, PAN_POINTS)),
        Key::ArrowDown => sandbox.viewport.pan(vec2(0.0, -PAN_POINTS)),
        _ => match palette(sandbox.simulation.story()).find(|&(_, shortcut)| shortcut == Some(key)) {
            Some((tool, _)) => sandbox.brush.tool = tool,
            None => return false,
        },
    }
    true
}
