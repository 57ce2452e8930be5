//! Turns a moving pointer into strokes.

use crate::config::{Colony, Element, Materials, Role, Shape, Stroke};

pub const LARGEST_RADIUS: u32 = 200;
/// While the button is held, ants come in handfuls this many seconds apart.
const SECONDS_BETWEEN_HANDFULS: f64 = 0.3;
const SECONDS_BETWEEN_POURS: f64 = 0.045;

struct Drag {
    element: Element,
    cell: [i32; 2],
    last_time: f64,
}

/// What a click on the world does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Paint(Element),
    Inspect,
}

pub struct Brush {
    pub tool: Tool,
    pub colony: Colony,
    pub radius: u32,
    pub packed: bool,
    pub handful: u32,
    drag: Option<Drag>,
}

impl Default for Brush {
    fn default() -> Self {
        let soil = Materials::builtin().iter().find(|(_, material)| material.role == Some(Role::Soil));
        let element = soil.map_or(Element::Ants, |(id, _)| Element::Material(id));
        Self {
            tool: Tool::Paint(element),
            colony: Colony::default(),
            radius: 6,
            packed: false,
            handful: 10,
            drag: None,
        }
    }
}

impl Brush {
    pub fn resize(&mut self, notches: i32) {
        let change = notches * (1 + self.radius as i32 / 8);
        self.radius = self.radius.saturating_add_signed(change).min(LARGEST_RADIUS);
    }

    pub fn is_down(&self) -> bool {
        self.drag.is_some()
    }

    pub fn press(&mut self, element: Element, cell: [i32; 2], time: f64) -> Option<Stroke> {
        self.drag = Some(Drag { element, cell, last_time: f64::NEG_INFINITY });
        self.drag_to(cell, time)
    }

    /// The stroke from where the brush last painted, so that a fast drag leaves no gaps. Held still, it paints
    /// again at a steady rate, and pours thinly enough that the pile below can spread as it grows.
    pub fn drag_to(&mut self, cell: [i32; 2], time: f64) -> Option<Stroke> {
        let drag = self.drag.as_mut()?;
        let is_held = drag.cell == cell && drag.last_time.is_finite();
        let (wait, pours) = match drag.element {
            Element::Ants => (SECONDS_BETWEEN_HANDFULS, false),
            Element::Queen => (f64::MAX, false),
            _ if !is_held => (0.0, false),
            Element::Material(id) => {
                (SECONDS_BETWEEN_POURS, Materials::builtin().get(id).form(self.packed).kind.moves())
            }
            Element::Scent(_) | Element::NoAnts => (SECONDS_BETWEEN_POURS, false),
        };
        if time - drag.last_time < wait {
            return None;
        }
        let shape = Shape::Line { from: drag.cell, to: cell, radius: self.radius };
        (drag.cell, drag.last_time) = (cell, time);
        let fill = if pours { 1.0 / f64::from(self.radius + 1) } else { 1.0 };
        let count = if drag.element == Element::Queen { 1 } else { self.handful };
        Some(Stroke { fill, packed: self.packed, count, colony: self.colony, ..Stroke::new(drag.element, shape) })
    }

    pub fn release(&mut self) {
        self.drag = None;
    }
}
