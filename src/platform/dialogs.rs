//! The system's own file dialogs. On a system that has none, they answer as if they had been cancelled.

use std::path::PathBuf;

use super::task::{Task, spawn};

pub fn choose_file_to_open(extensions: &[&str]) -> Task<Option<PathBuf>> {
    answer_to(dialog(extensions).pick_file())
}

pub fn choose_file_to_write(extensions: &[&str], suggested_name: String) -> Task<Option<PathBuf>> {
    answer_to(dialog(extensions).set_file_name(suggested_name).save_file())
}

fn dialog(extensions: &[&str]) -> rfd::AsyncFileDialog {
    rfd::AsyncFileDialog::new().add_filter("Formicarium", extensions)
}

fn answer_to(dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> Task<Option<PathBuf>> {
    spawn(async || Ok(dialog.await.map(PathBuf::from)))
}
