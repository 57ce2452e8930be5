//! Reads, lists and removes files. They are written through `output.rs`.

use std::io::{BufRead, BufReader, Result, Seek};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The folder that the system sets aside for this program's data.
#[cfg(feature = "window")]
pub fn data_folder() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "Formicarium");
    folders.map_or_else(|| "formicarium".into(), |folders| folders.data_local_dir().to_owned())
}

/// What a path that starts with `~` stands for.
pub fn expand_home(path: &Path) -> Option<PathBuf> {
    Some(std::env::home_dir()?.join(path.strip_prefix("~").ok()?))
}

/// Ignores the case of the letters, as some systems do.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension))
}

pub async fn open(path: &Path) -> Result<impl BufRead + Seek + use<>> {
    std::fs::File::open(path).map(BufReader::new)
}

pub async fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path)
}

pub async fn length(path: &Path) -> Result<u64> {
    Ok(path.metadata()?.len())
}

pub async fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

pub async fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether `path` is directly inside `folder`, through any links.
pub async fn is_in_folder(path: &Path, folder: &Path) -> bool {
    let parent = path.parent().and_then(|parent| parent.canonicalize().ok());
    parent.is_some() && parent == folder.canonicalize().ok()
}

/// A folder that cannot be read counts as empty.
pub async fn list(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub async fn make_folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path)
}

pub async fn remove(path: &Path) -> Result<()> {
    std::fs::remove_file(path)
}

/// Bytes that can be written and read back, and that vanish when this is dropped.
pub type Scratch = tempfile::SpooledTempFile;

/// Past `most_in_memory` bytes, it moves to a nameless file in `folder`.
pub fn scratch(folder: &Path, most_in_memory: usize) -> Scratch {
    Scratch::new_in(most_in_memory, folder)
}
