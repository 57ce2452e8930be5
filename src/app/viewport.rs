//! The part of the window that shows the world: the pointer paints there, and moves the camera.

use egui::{Color32, Event, MouseWheelUnit, PointerButton, Pos2, Sense};

use super::brush::{Brush, Figure, Nib, Tool};
use super::touch::Fingers;
use crate::config::{Element, Region, Shape, Size};
use crate::render::Camera;
use crate::sim::Pick;

const POINTS_PER_WHEEL_NOTCH: f32 = 50.0;
const ZOOM_PER_NOTCH: f32 = 1.2;
/// A click finds an ant this many points away, or this many cells if that is further.
const PICK_POINTS: f32 = 30.0;
const PICK_CELLS: f32 = 5.0;
/// Points to a cell, on starting to follow an ant.
const FOLLOWING_ZOOM: f32 = 7.0;
/// The camera closes half of the gap to the ant that it follows in this many seconds.
const FOLLOWING_HALF_LIFE: f32 = 0.12;

pub struct Viewport {
    pub camera: Camera,
    pub pointer_cell: Option<[u32; 2]>,
    /// Where the person has just clicked for an ant.
    pub picked: Option<Pick>,
    /// The camera follows the window's size until the person moves it.
    is_fitted: bool,
    pub world: Size,
    pub pixels: [f32; 2],
    pixels_per_point: f32,
    /// A fine wheel scrolls in fractions of a notch.
    brush_scroll: f32,
    fingers: Fingers,
}

impl Default for Viewport {
    fn default() -> Self {
        let (world, pixels) = (Size { width: 1, height: 1 }, [1.0; 2]);
        let camera = Camera::fitting(world, pixels);
        Self {
            camera,
            pointer_cell: None,
            picked: None,
            is_fitted: true,
            world,
            pixels,
            pixels_per_point: 1.0,
            brush_scroll: 0.0,
            fingers: Fingers::default(),
        }
    }
}

impl Viewport {
    pub fn fit(&mut self) {
        self.is_fitted = true;
    }

    pub fn pan(&mut self, points: egui::Vec2) {
        self.camera.pan((points * self.pixels_per_point).into(), self.world, self.pixels);
        self.is_fitted = false;
    }

    /// Zooms at a point, or else at the middle.
    pub fn zoom(&mut self, at: Option<Pos2>, factor: f32) {
        let pixel = at.map_or(self.pixels.map(|side| side / 2.0), |at| (at * self.pixels_per_point).into());
        self.camera.zoom_at(pixel, factor, Camera::fitting(self.world, self.pixels).zoom / 2.0);
        self.pan(egui::Vec2::ZERO);
    }

    pub fn move_in_close(&mut self) {
        self.zoom(None, (FOLLOWING_ZOOM * self.pixels_per_point / self.camera.zoom).max(1.0));
    }

    /// Eases the camera toward a cell, and returns whether it has further to go.
    pub fn follow(&mut self, cell: [u32; 2], seconds: f32) -> bool {
        let gap = Pos2::from(self.pixels) / (2.0 * self.pixels_per_point) - self.point_of(cell.map(|axis| axis as i32));
        self.pan(gap * (1.0 - 0.5_f32.powf(seconds / FOLLOWING_HALF_LIFE)));
        gap.length() > 1.0
    }

    pub fn point_of(&self, cell: [i32; 2]) -> Pos2 {
        Pos2::from(self.camera.pixel_of(cell.map(|axis| axis as f32 + 0.5))) / self.pixels_per_point
    }

    fn pick_at(&mut self, point: Pos2) {
        let reach = (PICK_POINTS * self.pixels_per_point / self.camera.zoom).max(PICK_CELLS) as u32;
        self.picked = Some(Pick::Near { cell: self.cell_at(point), reach });
    }

    fn cell_at(&self, point: Pos2) -> [i32; 2] {
        self.camera.place_at((point * self.pixels_per_point).into()).map(|axis| axis.floor() as i32)
    }

    /// Takes up the rest of `ui`, which starts at the window's corner.
    pub fn show(&mut self, ui: &mut egui::Ui, world: Size, brush: &mut Brush, hovered: Option<Element>) {
        let response = ui.allocate_rect(ui.available_rect_before_wrap(), Sense::CLICK | Sense::DRAG);
        self.pixels_per_point = ui.pixels_per_point();
        (self.world, self.pixels) = (world, (response.rect.size() * self.pixels_per_point).into());
        if self.is_fitted {
            self.camera = Camera::fitting(world, self.pixels);
        }
        if response.dragged_by(PointerButton::Middle) {
            self.pan(response.drag_delta());
        }
        if let Some(point) = response.interact_pointer_pos().filter(|_| response.middle_clicked()) {
            self.pick_at(point);
        }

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
                self.pan(touch.translation_delta);
                self.zoom(Some(touch.center_pos), touch.zoom_delta);
            }
        }
        let pointer = response.hover_pos();
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } if is_on_world(pos) => {
                    let figure = match (modifiers.command, modifiers.shift) {
                        (true, true) => Figure::Fill,
                        (true, false) => Figure::Rectangle,
                        (false, true) => Figure::Line,
                        (false, false) => brush.figure,
                    };
                    match button {
                        PointerButton::Primary if modifiers.alt => brush.tool = hovered.map_or(brush.tool, Tool::Paint),
                        PointerButton::Primary if brush.tool == Tool::Inspect => self.pick_at(pos),
                        PointerButton::Primary => brush.press(brush.tool, figure, self.cell_at(pos), time),
                        PointerButton::Secondary => {
                            brush.press(Tool::Paint(Element::eraser()), figure, self.cell_at(pos), time)
                        }
                        _ => {}
                    }
                }
                Event::PointerButton {
                    pressed: false,
                    button: PointerButton::Primary | PointerButton::Secondary,
                    ..
                } => brush.lift(),
                Event::WindowFocused(false) => brush.release(),
                Event::PointerMoved(pos) => brush.drag_to(self.cell_at(pos), time),
                Event::Zoom(factor) if pointer.is_some() => self.zoom(pointer, factor),
                // A wheel scrolls by lines, and a trackpad by points.
                Event::MouseWheel { unit, delta, modifiers, .. } if pointer.is_some() => {
                    match (unit == MouseWheelUnit::Point, modifiers.command) {
                        (true, false) => self.pan(delta),
                        (true, true) => self.zoom(pointer, ZOOM_PER_NOTCH.powf(delta.y / POINTS_PER_WHEEL_NOTCH)),
                        (false, false) => self.zoom(pointer, ZOOM_PER_NOTCH.powf(delta.y)),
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
        if let Some(point) = pointer.filter(|_| brush.work.strokes.is_empty()) {
            brush.drag_to(self.cell_at(point), time);
        }

        let cell = pointer.map(|point| self.cell_at(point));
        self.pointer_cell =
            cell.map(|cell| cell.map(|axis| axis as u32)).filter(|&[x, y]| x < world.width && y < world.height);
        if let Some(cell) = cell {
            self.show_brush(ui, brush, cell);
        }
    }

    /// Outlines what a click, or letting go, would touch.
    fn show_brush(&self, ui: &egui::Ui, brush: &Brush, cell: [i32; 2]) {
        let centred =
            |size: [u32; 2]| Shape::Rect { corner: [0, 1].map(|axis| cell[axis] - size[axis] as i32 / 2), size };
        let under_pointer = match (brush.tool, brush.nib) {
            (Tool::Paint(_), Nib::Square) => Some(centred([2 * brush.radius + 1; 2])),
            (Tool::Paint(_), _) => Some(Shape::Circle { centre: cell, radius: brush.radius }),
            (Tool::Paste, _) => brush.clipping.as_ref().map(|clipping| centred(clipping.size)),
            _ => None,
        };
        match brush.outline().or(under_pointer) {
            Some(Shape::Rect { corner, size }) => _ = self.frame(ui, corner, size, Color32::WHITE),
            Some(shape) => {
                self.trace(ui, Color32::WHITE, |stroke| {
                    egui::Shape::line_segment(shape.ends().map(|end| self.point_of(end)), stroke)
                });
                self.ring(ui, cell, brush.radius as f32 + 0.5, Color32::WHITE);
            }
            None => ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair),
        }
    }

    /// Outlines a rectangle of cells, and returns where it is on the screen.
    fn frame(&self, ui: &egui::Ui, corner: [i32; 2], size: [u32; 2], colour: Color32) -> egui::Rect {
        let point =
            |cell: [i32; 2]| Pos2::from(self.camera.pixel_of(cell.map(|axis| axis as f32))) / self.pixels_per_point;
        let rect = egui::Rect::from_min_max(point(corner), point([0, 1].map(|axis| corner[axis] + size[axis] as i32)));
        self.trace(ui, colour, |stroke| egui::Shape::rect_stroke(rect, 0.0, stroke, egui::StrokeKind::Middle));
        rect
    }

    pub fn mark_region(&self, ui: &egui::Ui, region: &Region, colour: Color32) {
        let rect = self.frame(ui, region.corner, region.size, colour);
        let name = ui.painter().layout_no_wrap(region.name.clone(), egui::FontId::proportional(12.0), colour);
        let label = egui::Align2::RIGHT_CENTER.anchor_size(rect.left_center() - egui::vec2(5.0, 0.0), name.size());
        self.painter(ui).rect_filled(label.expand(2.0), 3.0, Color32::from_black_alpha(150));
        self.painter(ui).galley(label.min, name, colour);
    }

    pub fn ring(&self, ui: &egui::Ui, cell: [i32; 2], radius_cells: f32, colour: Color32) {
        let radius = radius_cells * self.camera.zoom / self.pixels_per_point;
        self.trace(ui, colour, |stroke| egui::Shape::circle_stroke(self.point_of(cell), radius, stroke));
    }

    /// Light on dark, so that it shows against both sky and soil.
    fn trace(&self, ui: &egui::Ui, colour: Color32, shape: impl Fn(egui::Stroke) -> egui::Shape) {
        self.painter(ui)
            .extend([(2.5, Color32::from_black_alpha(110)), (1.0, colour)].map(|stroke| shape(stroke.into())));
    }

    fn painter(&self, ui: &egui::Ui) -> egui::Painter {
        ui.painter_at(egui::Rect::from_min_max(Pos2::ZERO, Pos2::from(self.pixels) / self.pixels_per_point))
    }
}
