//! The scenes embedded in the program.

use super::Scene;

/// A scene file from assets/scenes. Its first line is a comment that describes it.
#[derive(Debug)]
pub struct BuiltinScene {
    /// The name that users type.
    pub name: &'static str,
    /// A PNG, which `just thumbnails` makes.
    pub thumbnail: &'static [u8],
    text: &'static str,
}

macro_rules! scenes {
    ($($name:literal),+) => {
        &[$(BuiltinScene { name: $name, thumbnail: include_bytes!(concat!("../../../assets/scenes/", $name, ".png")), text: include_str!(concat!("../../../assets/scenes/", $name, ".toml")) }),+]
    };
}

/// Every built-in scene. The first is the one that the window opens by default.
pub const BUILTIN_SCENES: &[BuiltinScene] = scenes!(
    "meadow",
    "classic",
    "founding",
    "rivals",
    "flood",
    "trails",
    "maze",
    "hourglass",
    "million",
    "bridge",
    "bridge_close",
    "bridge_equal",
    "bridge_late",
    "two_foods",
    "nest_size",
    "collapse",
    "age",
    "moisture"
);

impl BuiltinScene {
    /// Finds a scene by name, ignoring case.
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILTIN_SCENES.iter().find(|builtin| builtin.name.eq_ignore_ascii_case(name))
    }

    /// What it shows, in one line.
    pub fn description(&self) -> &'static str {
        self.text.lines().next().unwrap_or("").trim_start_matches("# ")
    }

    /// Parses it.
    pub fn scene(&self) -> Scene {
        Scene::parse(self.name, self.text).expect("built-in scenes are valid")
    }
}
