//! The buttons for undo, copy and paste, saves, pictures and recordings.

use crate::app::document::{Direction, Load};
use crate::app::tools::{Job, Pane, Purpose, Request, Tool, ToolChange};
use crate::app::ui::view::View;

const SAVE: &str = "Under a name of your choice. After that, Ctrl+S saves to it again.";
const EXPORT: &str = "Writes the settings and all that you have done, so that anyone can replay it exactly.";

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    let (document, can_paste) = (view.document, view.tools.brush().clipping_size().is_some());
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 6.0);
        let edits = [
            ("Undo", "Ctrl+Z", document.can_go(Direction::Undo), Load::Step(Direction::Undo).into()),
            ("Redo", "Ctrl+Y", document.can_go(Direction::Redo), Load::Step(Direction::Redo).into()),
            ("Copy", "Ctrl+C", true, Request::Tool(ToolChange::Select(Tool::Copy))),
            ("Paste", "Ctrl+V", can_paste, Request::Tool(ToolChange::Select(Tool::Paste))),
        ];
        for (name, keys, is_enabled, request) in edits {
            view.request_if(ui.add_enabled(is_enabled, egui::Button::new(name)).on_hover_text(keys).clicked(), request);
        }
        view.button(ui, "Clear", "Empties the world. It can be undone.", Load::Clear);
        ui.end_row();
        view.button(ui, "Scenes", "The built-in scenes", Request::Toggle(Pane::Gallery));
        view.button(ui, "Open", "Ctrl+O", Request::AskForPath(Purpose::Open));
        view.button(ui, "Save", SAVE, Request::AskForPath(Purpose::Save));
        view.button(ui, "Export as scene", EXPORT, Request::AskForPath(Purpose::Export));
        ui.end_row();
        view.button(ui, "Screenshot", "F2", Request::Job(Job::Screenshot));
        if let Some(frames) = view.captures.frames_recorded() {
            let name = format!("Stop recording ({frames} frames)");
            view.button(ui, &name, "Finishes the time-lapse", Request::Job(Job::StopRecording));
        } else {
            for (is_gif, name) in [(true, "Record GIF"), (false, "Record PNGs")] {
                view.button(ui, name, "A time-lapse of this view", Request::Job(Job::Record { is_gif }));
            }
        }
    });
}
