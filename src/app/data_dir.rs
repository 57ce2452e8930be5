//! The folder that holds a person's saves, autosaves, pictures and preferences, and the rules for naming them.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::{Output, has_extension};
use crate::platform::storage;
use crate::{Error, Result};

/// How many autosaves of each farm are kept. Other farms' autosaves are never touched.
const AUTOSAVES_KEPT: usize = 3;
/// An autosave takes at most this many characters from its farm's name, which leaves room for the rest of its own.
const LONGEST_NAME: usize = 50;

#[derive(Clone)]
pub struct DataDir(PathBuf);

impl DataDir {
    pub fn new(root: &Path) -> Self {
        Self(root.to_owned())
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    /// Where a file with this extension goes if the person gives only its name.
    pub fn folder_for(&self, extension: &str) -> PathBuf {
        self.0.join(if extension == "toml" { "scenes" } else { "saves" })
    }

    /// Returns a path such as `pictures/screenshot-0007.png`, with one more than the highest number there.
    pub async fn next_path(&self, folder: &str, stem: &str, extension: &str) -> PathBuf {
        self.0.join(folder).join(next_name(&self.list(&[folder]).await, stem)).with_extension(extension)
    }

    /// The file name to offer for a farm's first save: that of its autosaves, unless a save already has it.
    pub async fn first_save_name(&self, latest_autosave: Option<&Path>) -> String {
        match latest_autosave.and_then(farm_and_number).map(|(farm, _)| format!("{farm}.farm")) {
            Some(name) if !storage::exists(&self.0.join("saves").join(&name)).await => name,
            _ => next_name(&self.list(&["saves", "autosaves"]).await, "farm") + ".farm",
        }
    }

    /// The saves and scenes in these folders, the newest first.
    pub async fn newest_in(&self, folders: &[&str]) -> Vec<(SystemTime, PathBuf)> {
        let mut farms = Vec::new();
        for path in self.list(folders).await {
            if has_extension(&path, "farm") || has_extension(&path, "toml") {
                farms.extend(storage::modified(&path).await.map(|time| (time, path)));
            }
        }
        farms.sort_by(|a, b| b.cmp(a));
        farms
    }

    pub async fn is_autosave(&self, path: &Path) -> bool {
        storage::is_in_folder(path, &self.0.join("autosaves")).await
    }

    /// Where the autosave after `previous` goes, and the old ones that can go once it is written.
    ///
    /// Autosaves are named after the farm's save, if it has one. A new series starts if `previous` is not the latest of
    /// its own, because an old one was opened or another window has gone on from it.
    pub async fn next_autosave(&self, previous: Option<&Path>, saved_as: Option<&Path>) -> (PathBuf, Vec<PathBuf>) {
        let autosaves = self.list(&["autosaves"]).await;
        let name: Option<String> =
            saved_as.and_then(Path::file_stem).map(|stem| stem.to_string_lossy().chars().take(LONGEST_NAME).collect());
        let goes_on = |(farm, number): &(&str, u32)| {
            let is_named_right =
                name.as_ref().is_none_or(|name| farm == name || without_copy_number(farm) == Some(name));
            is_named_right && series(&autosaves, farm).last().is_some_and(|(latest, _)| latest == number)
        };
        let farm = match (previous.and_then(farm_and_number).filter(goes_on), &name) {
            (Some((farm, _)), _) => farm.to_owned(),
            (None, Some(name)) => {
                let mut names = std::iter::once(name.clone()).chain((2..).map(|copy| format!("{name} ({copy})")));
                names.find(|name| series(&autosaves, name).is_empty()).unwrap_or_default()
            }
            (None, None) => next_name(self.list(&["saves"]).await.iter().chain(&autosaves), "farm"),
        };
        let older = series(&autosaves, &farm);
        let number = older.last().map_or(1, |(number, _)| u64::from(*number) + 1);
        let stale = older.into_iter().rev().skip(AUTOSAVES_KEPT - 1).map(|(_, path)| path.clone());
        (self.0.join("autosaves").join(format!("{farm}-autosave-{number:04}.farm")), stale.collect())
    }

    async fn list(&self, folders: &[&str]) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for folder in folders {
            files.extend(storage::list(&self.0.join(folder)).await);
        }
        files
    }
}

/// Opens a file for writing, and makes its folder if need be.
pub async fn create_output(path: &Path) -> Result<Output> {
    let folder = path.parent().unwrap_or(path);
    storage::make_folder(folder).await.map_err(Error::while_doing(format!("cannot make {}", folder.display())))?;
    Output::open(path).await
}

/// Returns a name such as `farm-0007`, with a number that is higher than any among `files`.
fn next_name<'a>(files: impl IntoIterator<Item = &'a PathBuf>, stem: &str) -> String {
    let highest = files.into_iter().filter_map(|path| number_in(path, stem)).max();
    format!("{stem}-{:04}", highest.map_or(1, |number| u64::from(number) + 1))
}

/// The numbers and paths of one farm's autosaves, the oldest first. Some disks do not tell names apart by case.
fn series<'a>(autosaves: &'a [PathBuf], farm: &str) -> Vec<(u32, &'a PathBuf)> {
    let number = |path| Some(farm_and_number(path).filter(|(its, _)| its.to_lowercase() == farm.to_lowercase())?.1);
    let mut series: Vec<_> = autosaves.iter().filter_map(|path| Some((number(path)?, path))).collect();
    series.sort();
    series
}

/// Turns `garden (2)` into `garden`.
fn without_copy_number(farm: &str) -> Option<&str> {
    let (name, copy) = farm.strip_suffix(')')?.rsplit_once(" (")?;
    copy.parse::<u32>().is_ok().then_some(name)
}

/// Splits a name such as `garden-autosave-0007.farm`.
fn farm_and_number(path: &Path) -> Option<(&str, u32)> {
    let (farm, number) = path.file_name()?.to_str()?.strip_suffix(".farm")?.rsplit_once("-autosave-")?;
    Some((farm, number.parse().ok()?))
}

fn number_in(path: &Path, stem: &str) -> Option<u32> {
    path.file_stem()?.to_str()?.strip_prefix(stem)?.strip_prefix('-')?.split('-').next()?.parse().ok()
}
