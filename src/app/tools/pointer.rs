//! What the mouse, a trackpad and fingers do over the world: they paint, pick, pan and zoom.

use egui::{Event, MouseWheelUnit, PointerButton, Pos2};

use super::brush::{Brush, BrushOptions, Figure, Tool};
use super::touch::Fingers;
use super::viewport::Viewport;
use crate::config::{Element, Size};
use crate::sim::Pick;

const POINTS_PER_WHEEL_NOTCH: f32 = 50.0;
const ZOOM_PER_NOTCH: f32 = 1.2;
/// A click finds an ant this many points away, or this many cells if that is further.
const PICK_POINTS: f32 = 30.0;
const PICK_CELLS: f32 = 5.0;

#[derive(Default)]
pub struct Pointer {
    cell: Option<[i32; 2]>,
    /// A fine wheel scrolls in fractions of a notch, which add up here.
    brush_scroll: f32,
    fingers: Fingers,
}

impl Pointer {
    /// The cell that it is over, which may be outside the world.
    pub fn cell(&self) -> Option<[i32; 2]> {
        self.cell
    }

    pub fn cell_within(&self, world: Size) -> Option<[u32; 2]> {
        self.cell.map(|cell| cell.map(|axis| axis as u32)).filter(|&[x, y]| x < world.width && y < world.height)
    }

    /// `response` is that of the world's part of the window, and `hovered` is what lies under the pointer.
    pub fn read(
        &mut self,
        ui: &egui::Ui,
        response: &egui::Response,
        viewport: &mut Viewport,
        brush: &mut Brush,
        hovered: Option<Element>,
    ) -> Option<Pick> {
        if response.dragged_by(PointerButton::Middle) {
            viewport.pan(response.drag_delta());
        }
        let middle_click = response.interact_pointer_pos().filter(|_| response.middle_clicked());
        let mut pick = middle_click.map(|point| pick_at(point, viewport));

        // Events are read one by one, so that a quick click or a curve between two frames is not lost.
        let (events, time) = ui.input(|input| (self.fingers.events(input), input.time));
        if self.fingers.is_undecided() {
            ui.ctx().request_repaint();
        }
        let is_on_world = |point: Pos2| {
            let is_covered = ui.ctx().layer_id_at(point).is_some_and(|layer| layer != ui.layer_id());
            response.rect.contains(point) && !is_covered && !egui::Popup::is_any_open(ui.ctx())
        };
        if let Some(touch) = ui.input(|input| input.multi_touch()) {
            brush.release();
            if is_on_world(touch.start_pos) {
                viewport.pan(touch.translation_delta);
                viewport.zoom(Some(touch.center_pos), touch.zoom_delta);
            }
        }
        let pointer = response.hover_pos();
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } if is_on_world(pos) => {
                    let (BrushOptions { tool, figure, .. }, cell) = (brush.options, viewport.cell_at(pos));
                    let figure = match (modifiers.command, modifiers.shift) {
                        (true, true) => Figure::Fill,
                        (true, false) => Figure::Rectangle,
                        (false, true) => Figure::Line,
                        (false, false) => figure,
                    };
                    match button {
                        PointerButton::Primary if modifiers.alt => {
                            brush.options.tool = hovered.map_or(tool, Tool::Paint)
                        }
                        PointerButton::Primary if tool == Tool::Inspect => pick = Some(pick_at(pos, viewport)),
                        PointerButton::Primary => brush.press(tool, figure, cell, time),
                        PointerButton::Secondary => brush.press(Tool::Paint(Element::eraser()), figure, cell, time),
                        _ => {}
                    }
                }
                Event::PointerButton {
                    pressed: false,
                    button: PointerButton::Primary | PointerButton::Secondary,
                    ..
                } => brush.lift(),
                Event::WindowFocused(false) => brush.release(),
                Event::PointerMoved(pos) => brush.drag_to(viewport.cell_at(pos), time),
                Event::Zoom(factor) if pointer.is_some() => viewport.zoom(pointer, factor),
                // A wheel scrolls by lines, and a trackpad by points.
                Event::MouseWheel { unit, delta, modifiers, .. } if pointer.is_some() => {
                    match (unit == MouseWheelUnit::Point, modifiers.command) {
                        (true, false) => viewport.pan(delta),
                        (true, true) => viewport.zoom(pointer, ZOOM_PER_NOTCH.powf(delta.y / POINTS_PER_WHEEL_NOTCH)),
                        (false, false) => viewport.zoom(pointer, ZOOM_PER_NOTCH.powf(delta.y)),
                        (false, true) => {
                            self.brush_scroll += delta.y;
                            brush.resize(self.brush_scroll as i32);
                            self.brush_scroll = self.brush_scroll.fract();
                        }
                    }
                }
                _ => {}
            }
        }
        self.cell = pointer.map(|point| viewport.cell_at(point));
        // A brush that is held still keeps pouring.
        if let Some(cell) = self.cell.filter(|_| brush.work.strokes.is_empty()) {
            brush.drag_to(cell, time);
        }
        pick
    }
}

fn pick_at(point: Pos2, viewport: &Viewport) -> Pick {
    Pick::Near {
        cell: viewport.cell_at(point),
        reach: (PICK_POINTS / viewport.points_per_cell()).max(PICK_CELLS) as u32,
    }
}
