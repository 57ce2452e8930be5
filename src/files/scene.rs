//! Turns what a person names as a scene into the start of a world, and a world's story into a scene file.

use std::path::{Path, PathBuf};

use super::{Output, map_image, read_map, read_save};
use crate::Gpu;
use crate::config::{BUILTIN_SCENES, BuiltinScene, Command, InputError, Scene, Setting, Settings, Size, Value};
use crate::sim::{Simulation, Snapshot};

/// What a world starts from.
pub enum Start {
    /// A new world.
    Scene(Box<Scene>),
    /// With live settings to change once it is open.
    Save(Box<Snapshot>, Vec<Command>),
}

impl From<Scene> for Start {
    fn from(scene: Scene) -> Self {
        Self::Scene(Box::new(scene))
    }
}

impl Start {
    /// Opens a built-in scene by name, a `.toml` scene, a `.png` map or a `.farm` save. Follow it with [`Self::complete`].
    pub fn open(path: &Path) -> Result<Self, InputError> {
        let name = path.to_string_lossy();
        if let Some(builtin) = BuiltinScene::named(&name) {
            return Ok(builtin.scene().into());
        }
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("toml") => read_scene_file(path).map(Self::from),
            Some("farm") => Ok(Self::Save(Box::new(read_save(path)?), Vec::new())),
            Some("png") => {
                let mut scene = Scene::default();
                scene.settings.world_map = name.into_owned();
                Ok(scene.into())
            }
            None if !path.exists() => {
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

    /// Loads the map that a scene names, and checks what no single setting can.
    pub fn complete(&mut self) -> Result<(), InputError> {
        match self {
            Self::Scene(scene) => attach_map(scene).and_then(|()| scene.check()),
            Self::Save(..) => Ok(()),
        }
    }

    /// Those of a save are as they were when it was made.
    pub fn settings(&self) -> &Settings {
        match self {
            Self::Scene(scene) => &scene.settings,
            Self::Save(snapshot, _) => snapshot.settings(),
        }
    }

    /// In cells.
    pub fn size(&self) -> Size {
        match self {
            Self::Scene(scene) => scene.size(),
            Self::Save(snapshot, _) => snapshot.head.story.size(),
        }
    }

    /// Makes the world.
    pub fn begin(&self, gpu: &Gpu) -> crate::Result<Simulation> {
        match self {
            Self::Scene(scene) => Simulation::new(gpu, scene),
            Self::Save(snapshot, changes) => {
                let mut simulation = Simulation::restore(gpu, snapshot)?;
                changes.iter().try_for_each(|change| simulation.apply(change))?;
                Ok(simulation)
            }
        }
    }
}

pub fn exported_map_path(scene: &Path) -> PathBuf {
    scene.with_extension("map.png")
}

/// Writes the story of a world as a scene file, with its map beside it if it has one.
pub fn export_scene(simulation: &Simulation, output: &Output) -> crate::Result<()> {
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
        Output::new(&map_path)?.write_png(&map_image(map, story.materials))?;
    }
    output.write_text(&text)
}

fn check_length(bytes: u64) -> Result<(), InputError> {
    if bytes > Scene::MOST_BYTES as u64 {
        let most = Scene::MOST_BYTES >> 20;
        return Err(InputError::new(format!("it is {bytes} bytes long, but a scene file may be at most {most} MiB")));
    }
    Ok(())
}

fn read_scene_file(path: &Path) -> Result<Scene, InputError> {
    let unreadable = |error: std::io::Error| InputError::new(error.to_string()).at(path.display());
    check_length(path.metadata().map_err(unreadable)?.len()).map_err(|error| error.at(path.display()))?;
    let text = String::from_utf8(std::fs::read(path).map_err(unreadable)?);
    let text = text.map_err(|_| InputError::new("it is not UTF-8 text; save it again as UTF-8").at(path.display()))?;
    let mut scene = Scene::parse(&path.to_string_lossy(), &text)?;
    let map = &mut scene.settings.world_map;
    if !map.is_empty() {
        *map = path.with_file_name(&*map).to_string_lossy().into_owned();
    }
    Ok(scene)
}

/// Loads the map that the scene's settings name, if any, and takes its size.
pub fn attach_map(scene: &mut Scene) -> Result<(), InputError> {
    let path = &scene.settings.world_map;
    scene.map = (!path.is_empty()).then(|| read_map(Path::new(path), scene.materials)).transpose()?;
    let size = scene.size();
    (scene.settings.world_width, scene.settings.world_height) = (size.width, size.height);
    Ok(())
}
