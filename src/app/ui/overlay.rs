//! Draws over the world: the outline of the brush, the scene's regions, and a ring round whatever is being inspected.

use egui::{Color32, Painter};

use super::widgets::region_colour;
use crate::app::document::Document;
use crate::app::tools::{BrushOptions, Nib, Tool, Tools, Viewport};
use crate::config::Shape;

const SUBJECT_RING_CELLS: f32 = 5.0;

pub fn draw_overlay(ui: &egui::Ui, document: &Document, tools: &Tools) {
    let viewport = tools.viewport();
    let overlay = Overlay { painter: ui.painter_at(viewport.rect()), viewport };
    if let Some(cell) = tools.pointer().cell() {
        overlay.brush(tools, cell);
    }
    for (index, region) in document.simulation().story().regions.iter().enumerate() {
        let (painter, colour) = (&overlay.painter, region_colour(index));
        let rect = overlay.rectangle(region.corner, region.size, colour);
        let name = painter.layout_no_wrap(region.name.clone(), egui::FontId::proportional(12.0), colour);
        let label = egui::Align2::RIGHT_CENTER.anchor_size(rect.left_center() - egui::vec2(5.0, 0.0), name.size());
        painter.rect_filled(label.expand(2.0), 3.0, Color32::from_black_alpha(150));
        painter.galley(label.min, name, colour);
    }
    if let Some(cell) = document.inspector().cell() {
        overlay.ring(cell.map(|axis| axis as i32), SUBJECT_RING_CELLS, Color32::YELLOW);
    }
}

struct Overlay<'a> {
    painter: Painter,
    viewport: &'a Viewport,
}

impl Overlay<'_> {
    /// Outlines what a click, or letting go, would touch.
    fn brush(&self, tools: &Tools, cell: [i32; 2]) {
        let BrushOptions { tool, nib, radius, .. } = tools.brush().options();
        let centred =
            |size: [u32; 2]| Shape::Rect { corner: [0, 1].map(|axis| cell[axis] - size[axis] as i32 / 2), size };
        let under_pointer = match (tool, nib) {
            (Tool::Paint(_), Nib::Square) => Some(centred([2 * radius + 1; 2])),
            (Tool::Paint(_), _) => Some(Shape::Circle { centre: cell, radius }),
            (Tool::Paste, _) => tools.brush().clipping_size().map(centred),
            _ => None,
        };
        match tools.brush().outline().or(under_pointer) {
            Some(Shape::Rect { corner, size }) => _ = self.rectangle(corner, size, Color32::WHITE),
            Some(shape) => {
                let ends = shape.ends().map(|end| self.viewport.middle_of(end));
                self.outline(Color32::WHITE, |stroke| egui::Shape::line_segment(ends, stroke));
                self.ring(cell, radius as f32 + 0.5, Color32::WHITE);
            }
            None => self.painter.ctx().set_cursor_icon(egui::CursorIcon::Crosshair),
        }
    }

    /// Outlines a rectangle of cells, and returns where it is on the screen.
    fn rectangle(&self, corner: [i32; 2], size: [u32; 2], colour: Color32) -> egui::Rect {
        let point = |cell: [i32; 2]| self.viewport.point_at(cell.map(|axis| axis as f32));
        let rect = egui::Rect::from_min_max(point(corner), point([0, 1].map(|axis| corner[axis] + size[axis] as i32)));
        self.outline(colour, |stroke| egui::Shape::rect_stroke(rect, 0.0, stroke, egui::StrokeKind::Middle));
        rect
    }

    fn ring(&self, cell: [i32; 2], radius_cells: f32, colour: Color32) {
        let (centre, radius) = (self.viewport.middle_of(cell), radius_cells * self.viewport.points_per_cell());
        self.outline(colour, |stroke| egui::Shape::circle_stroke(centre, radius, stroke));
    }

    /// Draws light on dark, so that it shows against both sky and soil.
    fn outline(&self, colour: Color32, shape: impl Fn(egui::Stroke) -> egui::Shape) {
        self.painter.extend([(2.5, Color32::from_black_alpha(110)), (1.0, colour)].map(|stroke| shape(stroke.into())));
    }
}
