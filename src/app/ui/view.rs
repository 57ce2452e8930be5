//! What widgets may read in a frame, and where they leave their requests. The preferences are all that they can change.

use crate::app::document::{Captures, Document};
use crate::app::preferences::Preferences;
use crate::app::tools::{Request, Tools};

pub struct View<'a> {
    pub document: &'a Document,
    pub tools: &'a Tools,
    pub captures: &'a Captures,
    pub preferences: &'a mut Preferences,
    pub requests: Vec<Request>,
}

impl View<'_> {
    pub fn request_if(&mut self, is_wanted: bool, request: impl Into<Request>) {
        self.requests.extend(is_wanted.then(|| request.into()));
    }

    /// Shows a button with a tooltip, which makes `request` when it is clicked.
    pub fn button(&mut self, ui: &mut egui::Ui, name: &str, tooltip: &str, request: impl Into<Request>) {
        self.request_if(ui.button(name).on_hover_text(tooltip).clicked(), request);
    }
}
