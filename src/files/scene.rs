//! Turns what a person names as a scene into one.

use std::path::Path;

use super::read_map;
use crate::config::{BUILTIN_SCENES, InputError, Scene};

/// Opens a built-in scene by name, a `.toml` scene or a `.png` map. Follow it with [`attach_map`].
pub fn open_scene(path: &Path) -> Result<Scene, InputError> {
    let name = path.to_string_lossy();
    if let Some(builtin) = BUILTIN_SCENES.iter().find(|builtin| builtin.name.eq_ignore_ascii_case(&name)) {
        return Ok(builtin.scene());
    }
    match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some("toml") => read_scene_file(path),
        Some("png") => {
            let mut scene = Scene::default();
            scene.settings.world_map = name.into_owned();
            Ok(scene)
        }
        None if !path.exists() => {
            Err(InputError::unknown("scene", &name, BUILTIN_SCENES.iter().map(|scene| scene.name)))
        }
        _ => Err(InputError::new("a scene is a built-in name, a .toml file or a .png map").at(name)),
    }
}

fn read_scene_file(path: &Path) -> Result<Scene, InputError> {
    let text = std::fs::read_to_string(path).map_err(|error| InputError::new(error.to_string()).at(path.display()))?;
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
    scene.map = (!path.is_empty()).then(|| read_map(Path::new(path))).transpose()?;
    let size = scene.size();
    (scene.settings.world_width, scene.settings.world_height) = (size.width, size.height);
    Ok(())
}
