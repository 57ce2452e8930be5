//! The brush. It turns presses and drags, in cells, into the strokes that paint the world.

use super::selection::{Clipping, SelectionTask};
use crate::config::{Colony, Element, Materials, Moisture, Role, Shape, Stroke, named_enum};

pub const LARGEST_RADIUS: u32 = 200;
/// While the button is held, ants come in handfuls this many seconds apart.
const SECONDS_BETWEEN_HANDFULS: f64 = 0.3;
const SECONDS_BETWEEN_POURS: f64 = 0.045;
/// Each cell's chance in one puff of spray.
const SPRAY: f64 = 0.06;

/// What a click on the world does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Paint(Element),
    Inspect,
    Copy,
    Paste,
}

named_enum!(
    pub Nib { Round = "round", Square = "square", Spray = "spray" }
);
named_enum!(
    /// What a drag paints.
    pub Figure { Free = "free", Line = "line", Rectangle = "rectangle", Fill = "fill" }
);

struct Drag {
    /// It is `None` while choosing what to copy.
    element: Option<Element>,
    figure: Figure,
    /// Where a line or a rectangle began, or where a free stroke last painted.
    anchor: [i32; 2],
    pointer: [i32; 2],
    last_time: f64,
}

/// What the brush has done since this was last taken.
#[derive(Default)]
pub struct Work {
    pub strokes: Vec<Stroke>,
    /// Whether the strokes begin a new step to undo, rather than carry on the last.
    pub starts_undo_step: bool,
    pub selection: Option<SelectionTask>,
}

/// What the palette sets.
#[derive(Clone, Copy, PartialEq)]
pub struct BrushOptions {
    pub tool: Tool,
    pub nib: Nib,
    pub figure: Figure,
    pub colony: Colony,
    pub radius: u32,
    pub packed: bool,
    pub moisture: Moisture,
    pub only_air: bool,
    pub handful: u32,
}

impl Default for BrushOptions {
    fn default() -> Self {
        let soil = Materials::builtin().iter().find(|material| material.role == Some(Role::Soil));
        Self {
            tool: Tool::Paint(soil.map_or(Element::Ants, Element::Material)),
            nib: Nib::Round,
            figure: Figure::Free,
            colony: Colony::default(),
            radius: 6,
            packed: false,
            moisture: Moisture::default(),
            only_air: false,
            handful: 10,
        }
    }
}

#[derive(Default)]
pub struct Brush {
    pub(super) options: BrushOptions,
    pub(super) clipping: Option<Clipping>,
    pub(super) work: Work,
    drag: Option<Drag>,
}

impl Brush {
    pub fn options(&self) -> BrushOptions {
        self.options
    }

    /// The size of what has been copied, if anything has.
    pub fn clipping_size(&self) -> Option<[u32; 2]> {
        self.clipping.as_ref().map(|clipping| clipping.size)
    }

    pub fn resize(&mut self, notches: i32) {
        let change = notches * (1 + self.options.radius as i32 / 8);
        self.options.radius = self.options.radius.saturating_add_signed(change).min(LARGEST_RADIUS);
    }

    pub fn is_down(&self) -> bool {
        self.drag.is_some()
    }

    /// The line or the rectangle that letting go would paint or copy.
    pub fn outline(&self) -> Option<Shape> {
        let Drag { figure, anchor, pointer, .. } = *self.drag.as_ref()?;
        let corner = [0, 1].map(|axis| anchor[axis].min(pointer[axis]));
        match figure {
            Figure::Line => Some(self.line(anchor, pointer)),
            Figure::Rectangle => {
                Some(Shape::Rect { corner, size: [0, 1].map(|axis| anchor[axis].abs_diff(pointer[axis]) + 1) })
            }
            _ => None,
        }
    }

    pub fn press(&mut self, tool: Tool, figure: Figure, cell: [i32; 2], time: f64) {
        let drag =
            |element, figure| Some(Drag { element, figure, anchor: cell, pointer: cell, last_time: f64::NEG_INFINITY });
        let dot = Shape::Circle { centre: cell, radius: 0 };
        match (tool, figure) {
            (Tool::Inspect, _) => {}
            (Tool::Copy, _) => self.drag = drag(None, Figure::Rectangle),
            (Tool::Paste, _) => {
                let like = Stroke { only_air: self.options.only_air, ..self.stroke(Element::eraser(), dot) };
                self.work.strokes.extend(self.clipping.iter().flat_map(|clipping| clipping.strokes_at(cell, &like)));
                self.work.starts_undo_step = true;
            }
            (Tool::Paint(element @ Element::Material(_)), Figure::Fill) => {
                self.work.selection = Some(SelectionTask::Fill(self.stroke(element, dot)));
            }
            (Tool::Paint(element), Figure::Line | Figure::Rectangle) => self.drag = drag(Some(element), figure),
            (Tool::Paint(element), _) => {
                (self.drag, self.work.starts_undo_step) = (drag(Some(element), Figure::Free), true);
                self.drag_to(cell, time);
            }
        }
    }

    /// Paints from where the brush last did, so that a fast drag leaves no gaps. Held still, it paints
    /// again at a steady rate, and pours thinly enough that the pile below can spread as it grows.
    pub fn drag_to(&mut self, cell: [i32; 2], time: f64) {
        let Some(drag) = &mut self.drag else { return };
        drag.pointer = cell;
        let (Some(element), Figure::Free) = (drag.element, drag.figure) else { return };
        let is_held = drag.anchor == cell && drag.last_time.is_finite();
        let (wait, pours) = match element {
            Element::Ants | Element::Species(_) => (SECONDS_BETWEEN_HANDFULS, false),
            Element::Queen => (f64::MAX, false),
            _ if !is_held => (0.0, false),
            Element::Material(material) => (SECONDS_BETWEEN_POURS, material.form(self.options.packed).kind.moves()),
            Element::Scent(_) | Element::NoAnts | Element::NoWildlife => (SECONDS_BETWEEN_POURS, false),
        };
        if time - drag.last_time < wait {
            return;
        }
        let from = std::mem::replace(&mut drag.anchor, cell);
        drag.last_time = time;
        let stroke = self.stroke(element, self.line(from, cell));
        let fill = if pours { stroke.fill.min(1.0 / f64::from(self.options.radius + 1)) } else { stroke.fill };
        self.work.strokes.push(Stroke { fill, ..stroke });
    }

    /// Paints or copies the outline, if there is one.
    pub fn lift(&mut self) {
        match (self.outline(), self.drag.take().and_then(|drag| drag.element)) {
            (Some(shape), Some(element)) => {
                self.work.strokes.push(self.stroke(element, shape));
                self.work.starts_undo_step = true;
            }
            (shape, _) => self.work.selection = shape.map(SelectionTask::Copy).or(self.work.selection.take()),
        }
    }

    /// Gives up the drag, and any copying or pasting.
    pub fn cancel(&mut self) {
        self.release();
        if matches!(self.options.tool, Tool::Copy | Tool::Paste) {
            self.options.tool = BrushOptions::default().tool;
        }
    }

    /// Ends the drag with nothing more painted.
    pub fn release(&mut self) {
        self.drag = None;
    }

    fn line(&self, from: [i32; 2], to: [i32; 2]) -> Shape {
        let BrushOptions { nib, radius, .. } = self.options;
        if nib == Nib::Square { Shape::SquareLine { from, to, radius } } else { Shape::Line { from, to, radius } }
    }

    fn stroke(&self, element: Element, shape: Shape) -> Stroke {
        let BrushOptions { nib, colony, packed, moisture, only_air, handful, .. } = self.options;
        Stroke {
            fill: if nib == Nib::Spray { SPRAY } else { 1.0 },
            packed,
            moisture,
            only_air: only_air && matches!(element, Element::Material(_)) && element != Element::eraser(),
            count: if element == Element::Ants { handful } else { 1 },
            colony,
            ..Stroke::new(element, shape)
        }
    }
}
