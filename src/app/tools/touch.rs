//! Tells a finger that paints from the first of two that pan and pinch.

use egui::{Event, InputState};

/// A finger starts to paint once it has been down alone for this many seconds, or has moved this many points.
const SECONDS_FOR_A_SECOND_FINGER: f64 = 0.15;
const POINTS_OF_SLIP: f32 = 24.0;

/// egui reports the first finger as a mouse. Its events are held back here until it is clear what they are for.
#[derive(Default)]
pub enum Fingers {
    #[default]
    Painting,
    Undecided {
        since: f64,
        held: Vec<Event>,
    },
    /// It lasts until every finger is up.
    MovingCamera,
}

impl Fingers {
    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::Undecided { .. })
    }

    /// The events that the brush is to act on in this frame.
    pub fn events(&mut self, input: &InputState) -> Vec<Event> {
        let mut events = input.events.clone();
        let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
        if input.multi_touch().is_some() {
            *self = Self::MovingCamera;
        } else if matches!(self, Self::Painting) && input.any_touches() && events.iter().any(is_press) {
            *self = Self::Undecided { since: input.time, held: Vec::new() };
        }
        match self {
            Self::Painting => events,
            Self::MovingCamera => {
                if !input.any_touches() {
                    *self = Self::Painting;
                }
                Vec::new()
            }
            Self::Undecided { since, held } => {
                held.append(&mut events);
                let has_moved = input.pointer.total_drag_delta().is_some_and(|drag| drag.length() > POINTS_OF_SLIP);
                if has_moved || !input.any_touches() || input.time - *since >= SECONDS_FOR_A_SECOND_FINGER {
                    events = std::mem::take(held);
                    *self = Self::Painting;
                }
                events
            }
        }
    }
}
