//! How a person likes the window, kept from one run to the next.

use serde::{Deserialize, Serialize};

use super::cabinet::Cabinet;
use crate::Result;
use crate::render::Look;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// In points.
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
    /// The defaults, if there are none that can be read.
    pub fn read(cabinet: &Cabinet) -> Self {
        std::fs::read_to_string(cabinet.preferences())
            .ok()
            .and_then(|text| toml::from_str(&text).ok())
            .unwrap_or_default()
    }

    pub fn write(&self, cabinet: &Cabinet) -> Result<()> {
        Cabinet::output(&cabinet.preferences())?.write_text(&toml::to_string(self).expect("plain values"))
    }
}
