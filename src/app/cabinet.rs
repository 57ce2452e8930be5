//! The folder where the window keeps a person's saves, autosaves, pictures and preferences.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::{Output, has_extension};
use crate::{Error, Result};

/// For each farm. Other farms' autosaves are never touched.
const AUTOSAVES_KEPT: usize = 3;
/// An autosave takes at most this many characters from its farm's name, which leaves room for the rest of its own.
const LONGEST_NAME: usize = 50;

#[derive(Debug, Clone)]
pub struct Cabinet(pub PathBuf);

impl Cabinet {
    pub fn of_user() -> Self {
        let folders = directories::ProjectDirs::from("", "", "Formicarium");
        Self(folders.map_or_else(|| "formicarium".into(), |folders| folders.data_local_dir().to_owned()))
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
        self.0.join(folder).join(self.next_name(&[folder], stem)).with_extension(extension)
    }

    fn next_name(&self, folders: &[&str], stem: &str) -> String {
        let files = folders.iter().flat_map(|folder| files_in(&self.0.join(folder)));
        format!(
            "{stem}-{:04}",
            files.filter_map(|path| number_in(&path, stem)).max().map_or(1, |number| u64::from(number) + 1)
        )
    }

    /// One that no save and no autosave has.
    fn new_farm_name(&self) -> String {
        self.next_name(&["saves", "autosaves"], "farm")
    }

    /// The file name to offer for a farm's first save: that of its autosaves, unless a save already has it.
    pub fn first_save_name(&self, latest_autosave: Option<&Path>) -> String {
        let own = latest_autosave.and_then(farm_and_number).map(|(farm, _)| format!("{farm}.farm"));
        own.filter(|name| !self.0.join("saves").join(name).exists()).unwrap_or_else(|| self.new_farm_name() + ".farm")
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

    /// The numbers and paths of a farm's autosaves, the oldest first. Some disks do not tell names apart by case.
    fn autosaves_of(&self, farm: &str) -> Vec<(u32, PathBuf)> {
        let number =
            |path: &Path| Some(farm_and_number(path).filter(|(its, _)| its.to_lowercase() == farm.to_lowercase())?.1);
        let mut autosaves: Vec<_> =
            files_in(&self.0.join("autosaves")).filter_map(|path| Some((number(&path)?, path))).collect();
        autosaves.sort();
        autosaves
    }

    /// Where the autosave after `previous` goes, and the old ones that can go once it is written.
    ///
    /// Autosaves are named after the farm's save, if it has one. A new series starts if `previous` is not the latest of
    /// its own, because an old one was opened or another window has gone on from it.
    pub fn next_autosave(&self, previous: Option<&Path>, saved_as: Option<&Path>) -> (PathBuf, Vec<PathBuf>) {
        let name: Option<String> =
            saved_as.and_then(Path::file_stem).map(|stem| stem.to_string_lossy().chars().take(LONGEST_NAME).collect());
        let goes_on = |(farm, number): &(&str, u32)| {
            let is_named_right =
                name.as_ref().is_none_or(|name| farm == name || without_copy_number(farm) == Some(name));
            is_named_right && self.autosaves_of(farm).last().is_some_and(|(latest, _)| latest == number)
        };
        let farm = match (previous.and_then(farm_and_number).filter(goes_on), &name) {
            (Some((farm, _)), _) => farm.to_owned(),
            (None, Some(name)) => {
                let mut names = std::iter::once(name.clone()).chain((2..).map(|copy| format!("{name} ({copy})")));
                names.find(|name| self.autosaves_of(name).is_empty()).unwrap_or_default()
            }
            (None, None) => self.new_farm_name(),
        };
        let older = self.autosaves_of(&farm);
        let number = older.last().map_or(1, |(number, _)| u64::from(*number) + 1);
        let stale = older.into_iter().rev().skip(AUTOSAVES_KEPT - 1).map(|(_, path)| path);
        (self.0.join("autosaves").join(format!("{farm}-autosave-{number:04}.farm")), stale.collect())
    }
}

/// `garden`, from `garden (2)`.
fn without_copy_number(farm: &str) -> Option<&str> {
    let (name, copy) = farm.strip_suffix(')')?.rsplit_once(" (")?;
    copy.parse::<u32>().is_ok().then_some(name)
}

/// From a name such as `garden-autosave-0007.farm`.
fn farm_and_number(path: &Path) -> Option<(&str, u32)> {
    let (farm, number) = path.file_name()?.to_str()?.strip_suffix(".farm")?.rsplit_once("-autosave-")?;
    Some((farm, number.parse().ok()?))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn number_in(path: &Path, stem: &str) -> Option<u32> {
    path.file_stem()?.to_str()?.strip_prefix(stem)?.strip_prefix('-')?.split('-').next()?.parse().ok()
}
