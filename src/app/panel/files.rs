//! Undo, copy, saves, pictures and recordings.

use super::Purpose;
use crate::app::Sandbox;
use crate::app::brush::Tool;
use crate::app::history::Direction;
use crate::app::requests::Request;

pub fn show(sandbox: &mut Sandbox, ui: &mut egui::Ui) {
    let Sandbox { requests, history, brush, windows, recording, .. } = sandbox;
    let mut wanted = None;
    let button = |ui: &mut egui::Ui, is_enabled: bool, name: &str, help: &str| {
        ui.add_enabled(is_enabled, egui::Button::new(name)).on_hover_text(help).clicked()
    };
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 6.0);
        for (direction, name, keys) in [(Direction::Undo, "Undo", "Ctrl+Z"), (Direction::Redo, "Redo", "Ctrl+Y")] {
            requests
                .extend(button(ui, history.nearest(direction).is_some(), name, keys).then_some(Request::Go(direction)));
        }
        for (tool, name, keys) in [(Tool::Copy, "Copy", "Ctrl+C"), (Tool::Paste, "Paste", "Ctrl+V")] {
            if button(ui, tool == Tool::Copy || brush.clipping.is_some(), name, keys) {
                brush.tool = tool;
            }
        }
        requests.extend(button(ui, true, "Clear", "Empties the world. It can be undone.").then_some(Request::Clear));
        ui.end_row();
        windows.gallery.is_shown ^= button(ui, true, "Scenes", "The built-in scenes");
        let purposes = [
            (Purpose::Open, "Open", "Ctrl+O"),
            (Purpose::Save, "Save", "Under a name of your choice. After that, Ctrl+S saves to it again."),
            (Purpose::Export, "Export as scene", EXPORT),
        ];
        for (purpose, name, help) in purposes {
            if button(ui, true, name, help) {
                wanted = Some(purpose);
            }
        }
        ui.end_row();
        requests.extend(button(ui, true, "Screenshot", "F2").then_some(Request::Screenshot));
        if let Some(recording) = recording {
            let name = format!("Stop recording ({} frames)", recording.frames);
            requests.extend(button(ui, true, &name, "Finishes the time-lapse").then_some(Request::StopRecording));
        } else {
            for (is_gif, name) in [(true, "Record GIF"), (false, "Record PNGs")] {
                requests
                    .extend(button(ui, true, name, "A time-lapse of this view").then_some(Request::Record { is_gif }));
            }
        }
    });
    if let Some(purpose) = wanted {
        sandbox.ask_for_path(purpose);
    }
}

const EXPORT: &str = "Writes the settings and all that you have done, so that anyone can replay it exactly.";
