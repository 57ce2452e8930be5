//! The scenes embedded in the program.

use super::Scene;

/// A scene file from assets/scenes. Its first line is a comment that describes it.
#[derive(Debug)]
pub struct BuiltinScene {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! scenes {
    ($($name:literal),+) => {
        &[$(BuiltinScene { name: $name, text: include_str!(concat!("../../assets/scenes/", $name, ".toml")) }),+]
    };
}

/// The first is the one that the window opens by default.
pub const BUILTIN_SCENES: &[BuiltinScene] = scenes!("meadow", "classic", "founding", "rivals", "trails", "maze");

impl BuiltinScene {
    pub fn description(&self) -> &'static str {
        self.text.lines().next().unwrap_or("").trim_start_matches("# ")
    }

    pub fn scene(&self) -> Scene {
        Scene::parse(self.name, self.text).expect("built-in scenes are valid")
    }
}
