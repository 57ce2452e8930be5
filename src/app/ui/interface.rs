//! Lays out the whole interface in each frame, and remembers which of its windows are open.

use super::view::View;
use super::windows::charts::Charts;
use super::windows::file_dialog::FileDialog;
use super::windows::gallery::Gallery;
use super::windows::{help, inspector};
use super::{messages, panel};
use crate::app::preferences::Preferences;
use crate::app::tools::{Job, Pane, Request};

#[derive(Default)]
pub struct Interface {
    charts: Charts,
    gallery: Gallery,
    is_help_shown: bool,
    file_dialog: Option<FileDialog>,
}

impl Interface {
    /// What is left of `ui` afterwards is for the world.
    pub fn show(&mut self, ui: &mut egui::Ui, mut view: View) -> Vec<Request> {
        panel::show(&mut view, ui);
        inspector::show(&mut view, ui);
        self.charts.show(view.document, ui);
        self.gallery.show(&mut view, ui);
        self.file_dialog.take_if(|dialog| !dialog.show(&mut view, ui));
        messages::show(&mut view, ui);
        help::show(&mut self.is_help_shown, ui);
        view.requests
    }

    pub fn toggle(&mut self, pane: Pane, preferences: &mut Preferences) {
        *match pane {
            Pane::Panel => &mut preferences.is_panel_shown,
            Pane::Charts => &mut self.charts.is_shown,
            Pane::Gallery => &mut self.gallery.is_shown,
            Pane::Help => &mut self.is_help_shown,
        } ^= true;
    }

    pub fn close_lists(&mut self) {
        (self.is_help_shown, self.gallery.is_shown) = (false, false);
    }

    /// Textures belong to an egui context, and a restart makes a new one.
    pub fn forget_textures(&mut self) {
        self.gallery = Gallery::default();
    }

    pub fn open_file_dialog(&mut self, dialog: FileDialog) {
        self.file_dialog = Some(dialog);
    }

    /// A dialog to save or export one world must not write another.
    pub fn close_save_dialog(&mut self) {
        self.file_dialog.take_if(|dialog| dialog.writes());
    }

    pub async fn poll_file_dialog(&mut self) -> Option<Job> {
        let job = self.file_dialog.as_mut()?.poll().await?;
        self.file_dialog = None;
        Some(job)
    }
}
