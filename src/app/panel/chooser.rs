//! The window that asks for a path: a typed one, a recent save, or whatever the system's own dialog gives.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use crate::app::Sandbox;
use crate::app::cabinet::Cabinet;
use crate::app::keeping::Keeper;
use crate::app::requests::Request;
use crate::files::{exported_map_path, has_extension};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Export,
}

impl Purpose {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Open => &["farm", "toml", "png"],
            Self::Save => &["farm"],
            Self::Export => &["toml"],
        }
    }
}

pub struct Chooser {
    pub purpose: Purpose,
    typed: String,
    cabinet: Cabinet,
    recent: Vec<(SystemTime, PathBuf)>,
    is_new: bool,
    browsing: Option<JoinHandle<Option<rfd::FileHandle>>>,
    /// A system with no dialog answers just as if it had been cancelled.
    has_browsed_in_vain: bool,
}

impl Chooser {
    pub fn new(purpose: Purpose, cabinet: &Cabinet, keeper: &Keeper) -> Self {
        let (typed, recent) = match purpose {
            Purpose::Open => (String::new(), cabinet.newest_in(&["saves", "scenes", "autosaves"])),
            Purpose::Save if let Some(path) = &keeper.saved_as => {
                (path.strip_prefix(cabinet.0.join("saves")).unwrap_or(path).to_string_lossy().into_owned(), Vec::new())
            }
            Purpose::Save => (cabinet.first_save_name(keeper.latest_autosave.as_deref()), Vec::new()),
            Purpose::Export => (file_name(&cabinet.next_path("scenes", "scene", "toml")), Vec::new()),
        };
        Self {
            purpose,
            typed,
            cabinet: cabinet.clone(),
            recent,
            is_new: true,
            browsing: None,
            has_browsed_in_vain: false,
        }
    }

    /// With the extension that it needs, if the person left that out. A bare name goes in the cabinet.
    fn path(&self) -> PathBuf {
        let extensions = self.purpose.extensions();
        let typed = Path::new(self.typed.trim());
        let given = extensions.iter().find(|known| has_extension(typed, known));
        let folder = self.folder_for(given.unwrap_or(&extensions[0]));
        let in_home = typed.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| folder.join(typed));
        if given.is_some() { path } else { path.with_added_extension(extensions[0]) }
    }

    fn folder_for(&self, extension: &str) -> PathBuf {
        self.cabinet.0.join(if extension == "toml" { "scenes" } else { "saves" })
    }

    fn browse(&mut self) {
        let dialog = rfd::AsyncFileDialog::new().add_filter("Formicarium", self.purpose.extensions());
        self.browsing = Some(if self.purpose == Purpose::Open {
            answer_to(dialog.pick_file())
        } else {
            answer_to(dialog.set_file_name(file_name(&self.path())).save_file())
        });
    }

    /// The dialog has already asked before replacing the file that it names, but not one with an extension added.
    fn browsed(&mut self) -> Option<PathBuf> {
        let answer = self.browsing.take_if(|thread| thread.is_finished())?.join().ok().flatten();
        self.has_browsed_in_vain = answer.is_none();
        let named = PathBuf::from(answer?);
        self.typed = named.to_string_lossy().into_owned();
        Some(self.path()).filter(|path| *path == named || !self.replaces_a_file())
    }

    fn replaces_a_file(&self) -> bool {
        let has_map = self.purpose == Purpose::Export && exported_map_path(&self.path()).exists();
        self.purpose != Purpose::Open && (self.path().exists() || has_map)
    }
}

fn answer_to<T: Send + 'static>(dialog: impl Future<Output = T> + Send + 'static) -> JoinHandle<T> {
    std::thread::spawn(|| pollster::block_on(dialog))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn show(Sandbox { windows, requests, .. }: &mut Sandbox, ui: &mut egui::Ui) {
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
        let label =
            ui.weak(format!("A path, or a name in {}", chooser.folder_for(chooser.purpose.extensions()[0]).display()));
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
            if ui.add_enabled(chooser.browsing.is_none(), egui::Button::new("Browse")).clicked() {
                chooser.browse();
            }
            is_cancelled = ui.button("Cancel").clicked();
            if chooser.has_browsed_in_vain {
                ui.weak("Nothing was chosen. If no dialog appeared, type the path.");
            }
        });
        let height = (ui.ctx().content_rect().height() - 140.0).clamp(40.0, 240.0);
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (time, path) in &chooser.recent {
                let age = indicatif::HumanDuration(time.elapsed().unwrap_or_default());
                if ui.selectable_label(false, format!("{}, {age} ago", file_name(path))).clicked() {
                    chosen = Some(path.clone());
                }
            }
        });
    });
    if chooser.browsing.is_some() {
        ui.ctx().request_repaint_after(Duration::from_millis(100));
    }
    let chosen = chosen.or_else(|| chooser.browsed());
    if chosen.is_some() || is_cancelled || modal.should_close() {
        windows.chooser = None;
    }
    requests.extend(chosen.map(request));
}
