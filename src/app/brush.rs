//! Turns a moving pointer into strokes.

use crate::config::{Element, Materials, Role, Shape, Stroke};

pub const LARGEST_RADIUS: u32 = 200;
/// While the button is held, ants come in handfuls this many seconds apart.
const SECONDS_BETWEEN_HANDFULS: f64 = 0.3;

struct Drag {
    element: Element,
    cell: [i32; 2],
    last_handful: f64,
}

pub struct Brush {
    pub element: Element,
    pub radius: u32,
    pub packed: bool,
    pub handful: u32,
    drag: Option<Drag>,
}

impl Default for Brush {
    fn default() -> Self {
        let soil = Materials::builtin().iter().find(|(_, material)| material.role == Some(Role::Soil));
        let element = soil.map_or(Element::Ants, |(id, _)| Element::Material(id));
        Self { element, radius: 6, packed: false, handful: 10, drag: None }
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
        self.drag = Some(Drag { element, cell, last_handful: f64::NEG_INFINITY });
        self.drag_to(cell, time)
    }

    /// The stroke from where the brush last painted, so that a fast drag leaves no gaps.
    pub fn drag_to(&mut self, cell: [i32; 2], time: f64) -> Option<Stroke> {
        let drag = self.drag.as_mut()?;
        if drag.element == Element::Ants {
            if time - drag.last_handful < SECONDS_BETWEEN_HANDFULS {
                return None;
            }
            drag.last_handful = time;
        }
        let shape = Shape::Line { from: std::mem::replace(&mut drag.cell, cell), to: cell, radius: self.radius };
        Some(Stroke { packed: self.packed, count: self.handful, ..Stroke::new(drag.element, shape) })
    }

    /// A brush that is held still keeps pouring, thinly enough that the pile below can spread as it grows.
    pub fn hold(&mut self, cell: [i32; 2], time: f64) -> Option<Stroke> {
        let has_moved = self.drag.as_ref()?.cell != cell;
        let stroke = self.drag_to(cell, time)?;
        let pours = matches!(stroke.element, Element::Material(id) if Materials::builtin().get(id).form(self.packed).kind.moves());
        Some(if pours && !has_moved { Stroke { fill: 0.4 / f64::from(self.radius + 1), ..stroke } } else { stroke })
    }

    pub fn release(&mut self) {
        self.drag = None;
    }
}
