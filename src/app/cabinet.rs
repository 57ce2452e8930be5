//! The folder where the window keeps a person's saves, autosaves, pictures and preferences.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::{Output, has_extension};
use crate::{Error, Result};

/// For each farm. Other farms' autosaves are never touched.
const AUTOSAVES_KEPT: usize = 3;

#[derive(Debug, Clone)]
pub struct Cabinet(pub PathBuf);

impl Cabinet {
    pub fn of_user() -> Self {
        let folders = directories::ProjectDirs::from("", "", "Formicarium");
        Self(folders.map_or_else(|| "formicarium".into(), |folders| folders.data_dir().to_owned()))
    }

    pub fn preferences(&self) -> PathBuf {
        self.0.join("preferences.toml")
    }

    /// Makes the folder that it is in, if need be.
    pub fn output(path: &Path) -> Result<Output> {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder).map_err(Error::while_doing(format!("cannot make {}", folder.display())))?;
        Output::new(path)
    }

    /// Such as `pictures/screenshot-0007.png`: one more than the highest number there.
    pub fn next_path(&self, folder: &str, stem: &str, extension: &str) -> PathBuf {
        let number = self.numbered(folder, stem).last().map_or(1, |(number, _)| number + 1);
        self.0.join(folder).join(format!("{stem}-{number:04}")).with_extension(extension)
    }

    fn numbered(&self, folder: &str, stem: &str) -> Vec<(u32, PathBuf)> {
        let mut files: Vec<_> =
            files_in(&self.0.join(folder)).filter_map(|path| Some((number_in(&path, stem)?, path))).collect();
        files.sort();
        files
    }

    /// The saves and scenes in these folders, the newest first.
    pub fn newest_in(&self, folders: &[&str]) -> Vec<(SystemTime, PathBuf)> {
        let files = folders.iter().flat_map(|folder| files_in(&self.0.join(folder)));
        let farms = files.filter(|path| has_extension(path, "farm") || has_extension(path, "toml"));
        let mut saves: Vec<_> = farms.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
        saves.sort_by(|a, b| b.cmp(a));
        saves
    }

    pub fn is_autosave(&self, path: &Path) -> bool {
        path.parent()
            .and_then(|folder| folder.canonicalize().ok())
            .is_some_and(|folder| self.0.join("autosaves").canonicalize().ok() == Some(folder))
    }

    /// Where the autosave after `previous` goes, and the old ones that can go once it is written. If that is not its
    /// farm's latest, because an old one was opened or another window has gone on from it, a new farm starts.
    pub fn next_autosave(&self, previous: Option<&Path>) -> (PathBuf, Vec<PathBuf>) {
        let stem_of = |farm: u32| format!("farm-{farm:04}-autosave");
        let is_latest = |stem: &String| {
            self.numbered("autosaves", stem).last().and_then(|(_, path)| path.file_name())
                == previous.and_then(Path::file_name)
        };
        let new_farm = || stem_of(self.numbered("autosaves", "farm").last().map_or(1, |(number, _)| number + 1));
        let stem =
            previous.and_then(|path| number_in(path, "farm")).map(stem_of).filter(is_latest).unwrap_or_else(new_farm);
        let stale = self.numbered("autosaves", &stem).into_iter().rev().skip(AUTOSAVES_KEPT - 1);
        (self.next_path("autosaves", &stem, "farm"), stale.map(|(_, path)| path).collect())
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn number_in(path: &Path, stem: &str) -> Option<u32> {
    path.file_stem()?.to_str()?.strip_prefix(stem)?.strip_prefix('-')?.split('-').next()?.parse().ok()
}
