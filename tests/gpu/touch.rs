//! Sends the sandbox the events of touch screens and trackpads.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};

use crate::panel::{Ui, cells, drag, open};
use crate::support::farm::extent;

/// One frame. As in egui's own hosts, the first finger also acts as the mouse.
fn touch(ui: &mut Ui, phase: TouchPhase, fingers: &[(u64, Pos2)]) {
    for &(finger, pos) in fingers {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        let as_mouse = match phase {
            _ if finger > 0 => vec![],
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            _ => vec![button(false), Event::PointerGone],
        };
        let event = Event::Touch { device_id: egui::TouchDeviceId(0), id: finger.into(), phase, pos, force: None };
        ui.input_mut().events.extend([event].into_iter().chain(as_mouse));
    }
    ui.step();
}

/// Paints a dot at a point, in a world that has no loose sand, and gives the cell at its middle.
fn cell_at(ui: &mut Ui, point: Pos2) -> [u32; 2] {
    assert!(cells(ui, 's').is_empty());
    drag(ui, PointerButton::Primary, point, point);
    let dot = cells(ui, 's');
    drag(ui, PointerButton::Secondary, point, point);
    [0, 1].map(|axis| extent(&dot, axis)).map(|(first, last)| first.midpoint(last))
}

#[test]
fn one_finger_paints_from_where_it_came_down() {
    let mut ui = open(1.0);
    touch(&mut ui, TouchPhase::Start, &[(0, pos2(102.0, 82.0))]);
    touch(&mut ui, TouchPhase::End, &[(0, pos2(102.0, 82.0))]);
    assert_eq!(extent(&cells(&mut ui, 's'), 0), (19, 31));
    touch(&mut ui, TouchPhase::Start, &[(0, pos2(302.0, 82.0))]);
    [312.0, 402.0, 502.0].into_iter().for_each(|x| touch(&mut ui, TouchPhase::Move, &[(0, pos2(x, 82.0))]));
    touch(&mut ui, TouchPhase::End, &[(0, pos2(502.0, 82.0))]);
    let sand = cells(&mut ui, 's');
    assert!((69..=131).all(|x| sand.contains(&[x, 20])) && !sand.contains(&[50, 20]));
}

#[test]
fn two_fingers_pan_and_pinch_and_paint_nothing() {
    let mut ui = open(1.0);
    let (before, after) =
        ([(0, pos2(302.0, 122.0)), (1, pos2(402.0, 122.0))], [(0, pos2(302.0, 202.0)), (1, pos2(502.0, 202.0))]);
    touch(&mut ui, TouchPhase::Start, &before[..1]);
    touch(&mut ui, TouchPhase::Start, &before[1..]);
    touch(&mut ui, TouchPhase::Move, &before);
    touch(&mut ui, TouchPhase::Move, &after);
    touch(&mut ui, TouchPhase::End, &after[1..]);
    touch(&mut ui, TouchPhase::Move, &[(0, pos2(200.0, 100.0))]);
    touch(&mut ui, TouchPhase::End, &[(0, pos2(200.0, 100.0))]);
    assert_eq!(after.map(|(_, point)| cell_at(&mut ui, point)), [[75, 30], [100, 30]]);
}

#[test]
fn two_fingers_on_a_trackpad_pan_and_with_ctrl_zoom() {
    let mut ui = open(1.0);
    let scroll = |ui: &mut Ui, delta, modifiers| {
        ui.hover_at(pos2(402.0, 122.0));
        let (unit, phase, source) = (MouseWheelUnit::Point, TouchPhase::Move, egui::MouseWheelSource::Trackpad);
        ui.event(Event::MouseWheel { unit, delta, phase, source, modifiers });
        ui.run_steps(3);
    };
    scroll(&mut ui, vec2(40.0, -20.0), Modifiers::NONE);
    assert_eq!(cell_at(&mut ui, pos2(402.0, 122.0)), [90, 35]);
    scroll(&mut ui, vec2(0.0, 190.0), Modifiers::COMMAND);
    assert_eq!(cell_at(&mut ui, pos2(562.0, 122.0)), [110, 35]);
}
