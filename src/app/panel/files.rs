//! Undo, copy, saves, pictures and recordings; and the window that asks for a path.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::app::Sandbox;
use crate::app::brush::Tool;
use crate::app::cabinet::Cabinet;
use crate::app::history::Direction;
use crate::app::requests::Request;
use crate::files::exported_map_path;

pub fn show(Sandbox { requests, history, brush, windows, cabinet, recording, .. }: &mut Sandbox, ui: &mut egui::Ui) {
    let button = |ui: &mut egui::Ui, is_enabled: bool, name: &str, help: &str| {
        ui.add_enabled(is_enabled, egui::Button::new(name)).on_hover_text(help).clicked()
    };
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 6.0);
        for (direction, name, keys) in [(Direction::Undo, "Undo", "Ctrl+Z"), (Direction::Redo, "Redo", "Ctrl+Y")] {
            requests.extend(
                button(ui, history.world_toward(direction).is_some(), name, keys).then_some(Request::Go(direction)),
            );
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
            (Purpose::Save, "Save", "Ctrl+S"),
            (Purpose::Export, "Export as scene", EXPORT),
        ];
        for (purpose, name, help) in purposes {
            if button(ui, true, name, help) {
                windows.ask_for_path(purpose, cabinet);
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
}

const EXPORT: &str = "Writes the settings and all that you have done, so that anyone can replay it exactly.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Export,
}

pub struct Chooser {
    purpose: Purpose,
    typed: String,
    cabinet: Cabinet,
    recent: Vec<(SystemTime, PathBuf)>,
    is_new: bool,
}

impl Chooser {
    pub fn new(purpose: Purpose, cabinet: &Cabinet) -> Self {
        let (typed, recent) = match purpose {
            Purpose::Open => (String::new(), cabinet.newest_in(&["saves", "scenes", "autosaves"])),
            Purpose::Save => (file_name(&cabinet.next_path("saves", "farm", "farm")), Vec::new()),
            Purpose::Export => (file_name(&cabinet.next_path("scenes", "scene", "toml")), Vec::new()),
        };
        Self { purpose, typed, cabinet: cabinet.clone(), recent, is_new: true }
    }

    /// With the extension that it needs, if the person left that out. A bare name goes in the cabinet.
    fn path(&self) -> PathBuf {
        let extensions: &[&str] = match self.purpose {
            Purpose::Open => &["farm", "toml", "png"],
            Purpose::Save => &["farm"],
            Purpose::Export => &["toml"],
        };
        let typed = Path::new(self.typed.trim());
        let given =
            extensions.iter().find(|known| typed.extension().is_some_and(|given| given.eq_ignore_ascii_case(known)));
        let folder = self.cabinet.0.join(if *given.unwrap_or(&extensions[0]) == "toml" { "scenes" } else { "saves" });
        let in_home = typed.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| folder.join(typed));
        if given.is_some() { path } else { path.with_added_extension(extensions[0]) }
    }

    fn replaces_a_file(&self) -> bool {
        let has_map = self.purpose == Purpose::Export && exported_map_path(&self.path()).exists();
        self.purpose != Purpose::Open && (self.path().exists() || has_map)
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn show_chooser(Sandbox { windows, requests, .. }: &mut Sandbox, ui: &mut egui::Ui) {
    let Some(chooser) = &mut windows.chooser else { return };
    let (title, verb, request): (_, _, fn(PathBuf) -> Request) = match chooser.purpose {
        Purpose::Open => ("Open a save, a scene or a PNG", "Open it", Request::Open),
        Purpose::Save => ("Save this farm", "Save it", Request::Save),
        Purpose::Export => ("Export this farm as a scene", "Export it", Request::Export),
    };
    let (mut chosen, mut is_cancelled) = (None, false);
    let modal = egui::Modal::new(egui::Id::unique("chooser")).show(ui.ctx(), |ui| {
        ui.set_width(460.0);
        ui.heading(title);
        let label = ui.weak(format!("A path, or a name in {}", chooser.cabinet.0.display()));
        let mut field = egui::TextEdit::singleline(&mut chooser.typed).desired_width(f32::INFINITY).show(ui);
        if std::mem::take(&mut chooser.is_new) {
            let all = [0, chooser.typed.chars().count()].map(egui::text::CCursor::new);
            field.state.cursor.set_char_range(Some(egui::text::CCursorRange::two(all[0], all[1])));
            field.state.store(ui.ctx(), field.response.id);
            field.response.request_focus();
        }
        let is_entered = field.response.response.labelled_by(label.id).lost_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        // Replacing a file takes a click, so that Enter alone never loses one.
        let replaces = chooser.replaces_a_file();
        ui.horizontal(|ui| {
            let has_name = !chooser.typed.trim().is_empty();
            let is_clicked =
                ui.add_enabled(has_name, egui::Button::new(if replaces { "Replace it" } else { verb })).clicked();
            chosen = (is_clicked || (is_entered && has_name && !replaces)).then(|| chooser.path());
            is_cancelled = ui.button("Cancel").clicked();
        });
        egui::ScrollArea::vertical().max_height(240.0).min_scrolled_height(240.0).show(ui, |ui| {
            for (time, path) in &chooser.recent {
                let age = indicatif::HumanDuration(time.elapsed().unwrap_or_default());
                if ui.selectable_label(false, format!("{}, {age} ago", file_name(path))).clicked() {
                    chosen = Some(path.clone());
                }
            }
        });
    });
    if chosen.is_some() || is_cancelled || modal.should_close() {
        windows.chooser = None;
    }
    requests.extend(chosen.map(request));
}
