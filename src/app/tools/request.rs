//! Everything that a key or a widget can ask for. `app/sandbox.rs` carries it out.

use std::path::PathBuf;

use super::brush::{BrushOptions, Tool};
use crate::app::document::{Inspect, Load, Playback};
use crate::config::{Setting, Value};

pub enum Request {
    Job(Job),
    AskForPath(Purpose),
    /// Changes a live setting.
    ChangeSetting(&'static Setting, Value),
    /// Changes a setting of the next new world.
    EditDraft(&'static Setting, Value),
    Playback(Playback),
    Tool(ToolChange),
    Inspect(Inspect),
    /// Keeps the passes timed for one more frame.
    TimePasses,
    Toggle(Pane),
    /// Abandons a drag, a copy or a paste, and closes the help and the gallery.
    Cancel,
    DismissNotice,
    DismissLastFarm,
    ToggleFullScreen,
    Quit,
}

impl From<Load> for Request {
    fn from(load: Load) -> Self {
        Self::Job(Job::Load(load))
    }
}

/// A request that waits for its turn, since a world may be loading.
#[derive(PartialEq)]
pub enum Job {
    Load(Load),
    Save(PathBuf),
    /// Saves to the file that the world was last saved to or opened from. It asks if there is none, or if that has changed.
    SaveAgain,
    Export(PathBuf),
    Screenshot,
    /// Starts a time-lapse, as a GIF or into a folder.
    Record {
        is_gif: bool,
    },
    StopRecording,
}

/// What a path is being asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Export,
}

/// A change to the brush or the camera.
pub enum ToolChange {
    Select(Tool),
    Brush(BrushOptions),
    /// Makes the brush larger or smaller by some notches.
    Resize(i32),
    FitWorld,
    /// Moves the world by some points.
    Pan(egui::Vec2),
    Zoom(f32),
    /// Zooms in far enough to watch one ant.
    CloseUp,
}

/// A part of the interface that can be shown and hidden.
pub enum Pane {
    Panel,
    Charts,
    Gallery,
    Help,
}
