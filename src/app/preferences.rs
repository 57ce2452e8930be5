//! The window's size, the panel and the view, as a person left them, kept from one run to the next.

use serde::{Deserialize, Serialize};

use super::data_dir::{DataDir, create_output};
use crate::Result;
use crate::platform::storage;
use crate::render::Look;

const FILE: &str = "preferences.toml";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The size is in points.
    pub window_size: [f32; 2],
    pub is_panel_shown: bool,
    pub is_hint_shown: bool,
    pub look: Look,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { window_size: [1280.0, 720.0], is_panel_shown: true, is_hint_shown: true, look: Look::default() }
    }
}

impl Preferences {
    /// Returns the defaults if the file is missing or damaged.
    pub async fn read(dir: &DataDir) -> Self {
        let bytes = storage::read(&dir.root().join(FILE)).await;
        bytes.ok().and_then(|bytes| toml::from_slice(&bytes).ok()).unwrap_or_default()
    }

    pub async fn write(&self, dir: &DataDir) -> Result<()> {
        let text = toml::to_string(self).expect("plain values");
        create_output(&dir.root().join(FILE)).await?.replace_with_text(&text).await
    }
}
