//! Holds the brush, the selection and the camera together, and is the only way to change them from outside.

use super::brush::{Brush, Tool, Work};
use super::pointer::Pointer;
use super::request::ToolChange;
use super::selection::{Selection, SelectionResult};
use super::viewport::Viewport;
use crate::app::document::Document;
use crate::config::{Element, Stroke};
use crate::sim::Pick;
use crate::{Result, Simulation};

#[derive(Default)]
pub struct Tools {
    brush: Brush,
    selection: Selection,
    pointer: Pointer,
    viewport: Viewport,
}

impl Tools {
    pub fn brush(&self) -> &Brush {
        &self.brush
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn pointer(&self) -> &Pointer {
        &self.pointer
    }

    /// Whether they need another frame, even with no more input.
    pub fn is_busy(&self) -> bool {
        self.brush.is_down() || self.selection.is_waiting()
    }

    pub fn change(&mut self, change: ToolChange) {
        match change {
            ToolChange::Select(tool) => self.brush.options.tool = tool,
            ToolChange::Brush(options) => self.brush.options = options,
            ToolChange::Resize(notches) => self.brush.resize(notches),
            ToolChange::FitWorld => self.viewport.fit(),
            ToolChange::Pan(points) => self.viewport.pan(points),
            ToolChange::Zoom(factor) => self.viewport.zoom(None, factor),
            ToolChange::CloseUp => self.viewport.close_up(),
        }
    }

    /// Gives the rest of `ui` to the world, and acts on the pointer there. Returns where it asked to inspect, if it did.
    pub fn read_pointer(&mut self, ui: &mut egui::Ui, document: &Document) -> Option<Pick> {
        let (simulation, hovered) = (document.simulation(), document.readouts().hovered);
        let hovered = hovered.and_then(|(_, kind)| Element::of_kind(simulation.story().materials, kind));
        let response = ui.allocate_rect(ui.available_rect_before_wrap(), egui::Sense::CLICK | egui::Sense::DRAG);
        self.viewport.resize(simulation.size(), response.rect.size(), ui.pixels_per_point());
        self.pointer.read(ui, &response, &mut self.viewport, &mut self.brush, hovered)
    }

    /// Eases the camera toward a cell, and returns whether it has further to go.
    pub fn follow(&mut self, cell: [u32; 2], seconds: f32) -> bool {
        self.viewport.follow(cell, seconds)
    }

    /// Returns what has been painted since the last call, and whether it begins a new step to undo.
    pub fn take_strokes(&mut self, simulation: &mut Simulation) -> Result<(Vec<Stroke>, bool)> {
        let Work { mut strokes, mut starts_undo_step, selection } = std::mem::take(&mut self.brush.work);
        selection.map_or(Ok(()), |task| self.selection.begin(task, simulation))?;
        match self.selection.collect(simulation.story().materials)? {
            Some(SelectionResult::Fill(stroke)) => {
                strokes.push(stroke);
                starts_undo_step = true;
            }
            Some(SelectionResult::Copied(clipping)) => {
                (self.brush.clipping, self.brush.options.tool) = (Some(clipping), Tool::Paste)
            }
            None => {}
        }
        Ok((strokes, starts_undo_step))
    }

    pub fn release_brush(&mut self) {
        self.brush.release();
    }

    pub fn cancel(&mut self) {
        self.brush.cancel();
    }

    /// Drops what was asked of a simulation that has been replaced, and any strokes that were meant for another world.
    pub fn forget_world(&mut self, is_another_world: bool) {
        self.selection = Selection::default();
        if is_another_world {
            self.brush.release();
            self.brush.work = Work::default();
        }
    }
}
