//! What a person can ask for: materials, settings, commands and scenes. Nothing here touches a GPU.

mod builtin;
mod command;
mod error;
mod map;
mod materials;
mod scene;
mod scene_file;
mod setting;
mod settings;
mod shape;

pub use builtin::{BUILTIN_SCENES, BuiltinScene};
pub use command::{Command, Element, Stroke};
pub use error::InputError;
pub use map::Map;
pub use materials::{Class, Form, Kind, Material, MaterialId, Materials, Rgb, Role, Slope};
pub use scene::{Action, Scene};
pub use setting::{Applies, Domain, Setting, Value};
pub(crate) use setting::{FIXED_ONE, fixed};
pub use settings::{Settings, Terrain, View};
pub use shape::{Shape, Size, Span};
