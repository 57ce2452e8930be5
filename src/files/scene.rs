//! Opens whatever can be named as a scene: a built-in name, a scene file, a map or a save. It also exports a world as a
//! scene file that replays it.

use std::path::{Path, PathBuf};

use super::map::read_map_async;
use super::{Output, map_image, read_save_async, write_png_async};
use crate::Gpu;
use crate::config::{BUILTIN_SCENES, BuiltinScene, Command, InputError, Scene, Setting, Settings, Size, Value};
use crate::platform::storage;
use crate::sim::{Simulation, Snapshot};

/// What a world starts from.
pub enum Start {
    /// A new world.
    Scene(Box<Scene>),
    /// A saved world, and the live settings to change once it is open.
    Save(Box<Snapshot>, Vec<Command>),
}

impl From<Scene> for Start {
    fn from(scene: Scene) -> Self {
        Self::Scene(Box::new(scene))
    }
}

impl Start {
    pub(crate) async fn open_async(path: &Path) -> Result<Self, InputError> {
        let name = path.to_string_lossy();
        if let Some(builtin) = BuiltinScene::named(&name) {
            return Ok(builtin.scene().into());
        }
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("toml") => read_scene_file(path).await.map(Self::from),
            Some("farm") => Ok(Self::Save(Box::new(read_save_async(path).await?), Vec::new())),
            Some("png") => {
                let mut scene = Scene::default();
                scene.settings.world_map = name.into_owned();
                Ok(scene.into())
            }
            None if !storage::exists(path).await => {
                Err(InputError::unknown("scene", &name, BUILTIN_SCENES.iter().map(|scene| scene.name)))
            }
            _ => Err(InputError::new("a scene is a built-in name, a .toml file, a .png map or a .farm save").at(name)),
        }
    }

    /// Changes a setting. A save takes only live ones.
    pub fn set(&mut self, setting: &'static Setting, value: &Value) -> Result<(), InputError> {
        match self {
            Self::Scene(scene) => scene.settings.set(setting, value),
            Self::Save(_, changes) => Command::set(setting, value).map(|change| changes.push(change)),
        }
    }

    pub(crate) async fn complete_async(&mut self) -> Result<(), InputError> {
        match self {
            Self::Scene(scene) => attach_map(scene).await.and_then(|()| scene.check()),
            Self::Save(..) => Ok(()),
        }
    }

    /// The world's settings. For a save, they are as they were when it was written.
    pub fn settings(&self) -> &Settings {
        match self {
            Self::Scene(scene) => &scene.settings,
            Self::Save(snapshot, _) => snapshot.settings(),
        }
    }

    /// The world's size in cells.
    pub fn size(&self) -> Size {
        match self {
            Self::Scene(scene) => scene.size(),
            Self::Save(snapshot, _) => snapshot.head.story.size(),
        }
    }

    pub(crate) async fn begin_async(&self, gpu: &Gpu) -> crate::Result<Simulation> {
        match self {
            Self::Scene(scene) => Simulation::new_async(gpu, scene).await,
            Self::Save(snapshot, changes) => {
                let mut simulation = Simulation::restore_async(gpu, snapshot).await?;
                for change in changes {
                    simulation.apply_async(change).await?;
                }
                Ok(simulation)
            }
        }
    }
}

pub fn exported_map_path(scene: &Path) -> PathBuf {
    scene.with_extension("map.png")
}

pub async fn export_scene_async(simulation: &Simulation, output: &Output) -> crate::Result<()> {
    if !simulation.is_story_whole() {
        return Err(InputError::new("more has been done to this world than a scene can hold; save it instead").into());
    }
    let mut story = simulation.story().clone();
    let map_path = exported_map_path(output.path());
    if story.map.is_some() {
        story.settings.world_map = map_path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    }
    let heading = format!("# Run this for {} ticks to get the world as it was exported.", simulation.tick());
    let text = format!("{heading}\n\n{}", story.to_toml());
    check_length(text.len() as u64).map_err(|error| error.at(output.path().display()))?;
    if let Some(map) = &story.map {
        write_png_async(&map_image(map, story.materials), &Output::open(&map_path).await?).await?;
    }
    output.replace_with_text(&text).await
}

fn check_length(bytes: u64) -> Result<(), InputError> {
    if bytes > Scene::MOST_BYTES as u64 {
        let most = Scene::MOST_BYTES >> 20;
        return Err(InputError::new(format!("it is {bytes} bytes long, but a scene file may be at most {most} MiB")));
    }
    Ok(())
}

async fn read_scene_file(path: &Path) -> Result<Scene, InputError> {
    let unreadable = |error: std::io::Error| InputError::new(error.to_string()).at(path.display());
    check_length(storage::length(path).await.map_err(unreadable)?).map_err(|error| error.at(path.display()))?;
    let text = String::from_utf8(storage::read(path).await.map_err(unreadable)?);
    let text = text.map_err(|_| InputError::new("it is not UTF-8 text; save it again as UTF-8").at(path.display()))?;
    let mut scene = Scene::parse(&path.to_string_lossy(), &text)?;
    let map = &mut scene.settings.world_map;
    if !map.is_empty() {
        *map = path.with_file_name(&*map).to_string_lossy().into_owned();
    }
    Ok(scene)
}

/// Loads the map that the scene's settings name, if any, and takes its size.
pub async fn attach_map(scene: &mut Scene) -> Result<(), InputError> {
    let path = &scene.settings.world_map;
    scene.map = if path.is_empty() { None } else { Some(read_map_async(Path::new(path), scene.materials).await?) };
    let size = scene.size();
    (scene.settings.world_width, scene.settings.world_height) = (size.width, size.height);
    Ok(())
}
