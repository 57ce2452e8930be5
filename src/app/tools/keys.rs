//! What each key does, and the list of controls that F1 shows. A key becomes a [`Request`], which
//! `Sandbox::handle` in app/sandbox.rs carries out.

use egui::{Event, Key, vec2};

use super::brush::{Brush, Tool};
use super::request::{Job, Pane, Purpose, Request, ToolChange};
use crate::app::document::{Direction, Document, Load, Playback};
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

/// What a key asks for by itself.
fn plain_key(key: Key, scene: &Scene) -> Option<Request> {
    let pan = |x, y| Request::Tool(ToolChange::Pan(PAN_POINTS * vec2(x, y)));
    Some(match key {
        Key::Space => Request::Playback(Playback::TogglePause),
        Key::Period => Request::Playback(Playback::Step),
        Key::Minus => Request::Playback(Playback::Slower),
        Key::Plus | Key::Equals => Request::Playback(Playback::Faster),
        Key::H => Request::Toggle(Pane::Panel),
        Key::C => Request::Toggle(Pane::Charts),
        Key::F1 => Request::Toggle(Pane::Help),
        Key::F2 => Request::Job(Job::Screenshot),
        Key::F11 => Request::ToggleFullScreen,
        Key::Escape => Request::Cancel,
        Key::OpenBracket => Request::Tool(ToolChange::Resize(-1)),
        Key::CloseBracket => Request::Tool(ToolChange::Resize(1)),
        Key::Home => Request::Tool(ToolChange::FitWorld),
        Key::ArrowLeft => pan(1.0, 0.0),
        Key::ArrowRight => pan(-1.0, 0.0),
        Key::ArrowUp => pan(0.0, 1.0),
        Key::ArrowDown => pan(0.0, -1.0),
        _ => Request::Tool(ToolChange::Select(palette(scene).find(|&(_, shortcut)| shortcut == Some(key))?.0)),
    })
}

/// What a key asks for with Ctrl, or with Cmd on a Mac.
fn command_key(key: Key, has_shift: bool, brush: &Brush) -> Option<Request> {
    Some(match key {
        Key::Z if !has_shift => Load::Step(Direction::Undo).into(),
        Key::Z | Key::Y => Load::Step(Direction::Redo).into(),
        Key::S if has_shift => Request::AskForPath(Purpose::Save),
        Key::S => Request::Job(Job::SaveAgain),
        Key::O => Request::AskForPath(Purpose::Open),
        Key::C => Request::Tool(ToolChange::Select(Tool::Copy)),
        Key::V if brush.clipping.is_some() => Request::Tool(ToolChange::Select(Tool::Paste)),
        _ => return None,
    })
}

/// Whether a key that is held down asks again and again.
fn repeats(request: &Request, document: &Document) -> bool {
    match request {
        // Undo must not run up a backlog.
        Request::Job(Job::Load(_)) => !document.is_loading(),
        Request::Job(_) | Request::AskForPath(Purpose::Save) | Request::Playback(Playback::TogglePause) => false,
        Request::Toggle(_) | Request::ToggleFullScreen => false,
        _ => true,
    }
}

/// What the keys that were pressed in this frame ask for. In a text field, only Ctrl+Q works.
pub fn key_requests(context: &egui::Context, document: &Document, brush: &Brush) -> Vec<Request> {
    // A control that was reached with Tab is worked with these.
    let control_keys = [Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let request = |event| {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else { return None };
        if key == Key::Q && modifiers.command {
            return (!repeat).then_some(Request::Quit);
        }
        if context.text_edit_focused() || (context.egui_wants_keyboard_input() && control_keys.contains(&key)) {
            return None;
        }
        let meaning = |key| match modifiers.command {
            true => command_key(key, modifiers.shift, brush),
            false => plain_key(key, document.simulation().story()),
        };
        // The key's place serves on layouts that lack the character.
        meaning(key).or_else(|| meaning(physical_key?)).filter(|request| !repeat || repeats(request, document))
    };
    context.input(|input| input.events.clone()).into_iter().filter_map(request).collect()
}
