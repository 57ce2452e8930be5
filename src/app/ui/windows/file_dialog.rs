//! The window that asks for a path: a typed one, a recent save, or whatever the system's own dialog gives.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::app::data_dir::DataDir;
use crate::app::document::{Document, Load};
use crate::app::tools::{Job, Purpose, Request};
use crate::app::ui::view::View;
use crate::files::{exported_map_path, has_extension};
use crate::platform::task::Task;
use crate::platform::{dialogs, storage, time};

pub struct FileDialog {
    purpose: Purpose,
    dir: DataDir,
    typed: String,
    recent: Vec<(SystemTime, PathBuf)>,
    is_new: bool,
    /// Whether Enter was pressed in this frame.
    is_entered: bool,
    /// Whether the path that is typed would replace a file.
    replaces: bool,
    browsing: Option<Task<Option<PathBuf>>>,
    has_browsed_in_vain: bool,
}

impl FileDialog {
    pub async fn new(purpose: Purpose, document: &Document) -> Self {
        let dir = document.data_dir().clone();
        let (typed, recent) = match purpose {
            Purpose::Open => (String::new(), dir.newest_in(&["saves", "scenes", "autosaves"]).await),
            Purpose::Save => (document.saves().suggested_name().await, Vec::new()),
            Purpose::Export => (file_name(&dir.next_path("scenes", "scene", "toml").await), Vec::new()),
        };
        let (is_entered, replaces, browsing, has_browsed_in_vain) = Default::default();
        let mut dialog =
            Self { purpose, dir, typed, recent, is_new: true, is_entered, replaces, browsing, has_browsed_in_vain };
        dialog.poll().await;
        dialog
    }

    pub fn writes(&self) -> bool {
        self.purpose != Purpose::Open
    }

    fn extensions(&self) -> &'static [&'static str] {
        match self.purpose {
            Purpose::Open => &["farm", "toml", "png"],
            Purpose::Save => &["farm"],
            Purpose::Export => &["toml"],
        }
    }

    /// The typed path, with an extension if it had none. A bare name goes in the data directory.
    fn path(&self) -> PathBuf {
        let (typed, extensions) = (Path::new(self.typed.trim()), self.extensions());
        let given = extensions.iter().find(|known| has_extension(typed, known));
        let folder = self.dir.folder_for(given.unwrap_or(&extensions[0]));
        let path = storage::expand_home(typed).unwrap_or_else(|| folder.join(typed));
        if given.is_some() { path } else { path.with_added_extension(extensions[0]) }
    }

    fn job(&self, path: PathBuf) -> Job {
        match self.purpose {
            Purpose::Open => Job::Load(Load::Open(path)),
            Purpose::Save => Job::Save(path),
            Purpose::Export => Job::Export(path),
        }
    }

    /// Looks at the disk, which [`Self::show`] cannot. Returns the job once Enter or the system's dialog has chosen a path.
    pub async fn poll(&mut self) -> Option<Job> {
        let mut browsed = None;
        if let Some(task) = &self.browsing
            && let Some(answer) = task.result_within(Duration::ZERO).await
        {
            browsed = answer.ok().flatten();
            (self.browsing, self.has_browsed_in_vain) = (None, browsed.is_none());
            browsed.iter().for_each(|path| self.typed = path.to_string_lossy().into_owned());
        }
        let path = self.path();
        let has_map = self.purpose == Purpose::Export && storage::exists(&exported_map_path(&path)).await;
        self.replaces = self.writes() && (has_map || storage::exists(&path).await);
        // Replacing a file takes a click, so that Enter alone never loses one. The system's dialog has already asked
        // about the file that it names, but not about one with an extension added.
        let is_chosen = std::mem::take(&mut self.is_entered) || browsed.is_some();
        (is_chosen && (!self.replaces || browsed.as_ref() == Some(&path))).then(|| self.job(path))
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, view: &mut View, ui: &egui::Ui) -> bool {
        let (title, verb) = match self.purpose {
            Purpose::Open => ("Open a save, a scene or a PNG", "Open it"),
            Purpose::Save => ("Save this farm", "Save it"),
            Purpose::Export => ("Export this farm as a scene", "Export it"),
        };
        let (mut chosen, mut is_cancelled) = (None, false);
        let modal = egui::Modal::new(egui::Id::unique("file dialog")).show(ui.ctx(), |ui| {
            ui.set_width(460.0);
            ui.heading(title);
            let label =
                ui.weak(format!("A path, or a name in {}", self.dir.folder_for(self.extensions()[0]).display()));
            let mut field = egui::TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).show(ui);
            if std::mem::take(&mut self.is_new) {
                let all = [0, self.typed.chars().count()].map(egui::text::CCursor::new);
                field.state.cursor.set_char_range(Some(egui::text::CCursorRange::two(all[0], all[1])));
                field.state.store(ui.ctx(), field.response.id);
                field.response.request_focus();
            }
            let has_name = !self.typed.trim().is_empty();
            let has_lost_focus = field.response.response.labelled_by(label.id).lost_focus();
            self.is_entered |= has_name && has_lost_focus && ui.input(|input| input.key_pressed(egui::Key::Enter));
            ui.horizontal(|ui| {
                let confirm = egui::Button::new(if self.replaces { "Replace it" } else { verb });
                chosen = ui.add_enabled(has_name, confirm).clicked().then(|| self.path());
                if ui.add_enabled(self.browsing.is_none(), egui::Button::new("Browse")).clicked() {
                    self.browsing = Some(match self.purpose {
                        Purpose::Open => dialogs::choose_file_to_open(self.extensions()),
                        _ => dialogs::choose_file_to_write(self.extensions(), file_name(&self.path())),
                    });
                }
                is_cancelled = ui.button("Cancel").clicked();
                if self.has_browsed_in_vain {
                    ui.weak("Nothing was chosen. If no dialog appeared, type the path.");
                }
            });
            let height = (ui.ctx().content_rect().height() - 140.0).clamp(40.0, 240.0);
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for (modified, path) in &self.recent {
                    let age = indicatif::HumanDuration(time::age(*modified));
                    if ui.selectable_label(false, format!("{}, {age} ago", file_name(path))).clicked() {
                        chosen = Some(path.clone());
                    }
                }
            });
        });
        if self.browsing.is_some() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        let stays_open = chosen.is_none() && !is_cancelled && !modal.should_close();
        view.requests.extend(chosen.map(|path| Request::Job(self.job(path))));
        stays_open
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
