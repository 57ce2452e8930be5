//! Turns the keyboard, the pointer and touches into strokes, camera moves and requests.

mod brush;
mod keys;
mod pointer;
mod request;
mod selection;
mod toolbox;
mod touch;
mod viewport;

pub use brush::{BrushOptions, Figure, LARGEST_RADIUS, Nib, Tool};
pub use keys::{CONTROLS, key_requests, palette};
pub use request::{Job, Pane, Purpose, Request, ToolChange};
pub use toolbox::Tools;
pub use viewport::Viewport;
