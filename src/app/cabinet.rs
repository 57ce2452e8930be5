//! The folder where the window keeps a person's saves, autosaves, pictures and preferences.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::Output;
use crate::{Error, Result};

/// For each farm. Other farms' autosaves are never touched.
const AUTOSAVES_KEPT: usize = 3;

#[derive(Debug, Clone)]
pub struct Cabinet(pub PathBuf);

/// The number of a farm, which lasts from a new world until the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FarmNumber(u32);

impl FarmNumber {
    fn stem(self) -> String {
        format!("farm-{:04}-autosave", self.0)
    }
}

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
        let farms =
            files.filter(|path| path.extension().is_some_and(|extension| extension == "farm" || extension == "toml"));
        let mut saves: Vec<_> = farms.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
        saves.sort_by(|a, b| b.cmp(a));
        saves
    }

    /// The farm of which this is the latest autosave. To open an earlier one is to start another farm.
    pub fn farm_of(&self, path: &Path) -> Option<FarmNumber> {
        let farm = FarmNumber(number_in(path, "farm")?);
        (self.numbered("autosaves", &farm.stem()).last()?.1 == path).then_some(farm)
    }

    pub fn new_farm(&self) -> FarmNumber {
        FarmNumber(self.numbered("autosaves", "farm").last().map_or(1, |(number, _)| number + 1))
    }

    /// Where a farm's next autosave goes, and the old ones that can go once it is written.
    pub fn next_autosave(&self, farm: FarmNumber) -> (PathBuf, Vec<PathBuf>) {
        let stem = farm.stem();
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
