//! The arguments that choose a scene and change its settings. The window, `run` and `sweep` share them.

use std::path::{Path, PathBuf};

use crate::config::{InputError, Scene, Setting, Value};
use crate::files::Start;

#[derive(clap::Args)]
pub struct SceneArgs {
    /// A built-in scene's name, a .toml scene, a .png map or a .farm save
    scene: Option<PathBuf>,
    /// Short for --set world.seed=N
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Change a setting; `formicarium config` lists them
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl SceneArgs {
    pub fn path(&self) -> Option<&Path> {
        self.scene.as_deref()
    }

    /// Whether the person asked for nothing in particular.
    pub fn is_empty(&self) -> bool {
        self.scene.is_none() && self.seed.is_none() && self.set.is_empty()
    }

    pub fn load(&self, default: impl FnOnce() -> Scene) -> Result<Start, InputError> {
        let mut start = self.scene.as_deref().map_or_else(|| Ok(default().into()), Start::open)?;
        let mut change = |key: &str, value: &str| start.set(Setting::named(key.trim())?, &Value::from_argument(value));
        for pair in &self.set {
            let parts =
                pair.split_once('=').ok_or_else(|| InputError::new("expected KEY=VALUE, such as ants.budget=4096"));
            parts
                .and_then(|(key, value)| change(key, value))
                .map_err(|error| error.at(format_args!("--set {pair}")))?;
        }
        if let Some(seed) = &self.seed {
            change("world.seed", seed).map_err(|error| error.at("--seed"))?;
        }
        start.complete().map_err(|error| match self.path() {
            Some(path) if path != Path::new(&start.settings().world_map) => error.at(path.display()),
            _ => error,
        })?;
        Ok(start)
    }
}
