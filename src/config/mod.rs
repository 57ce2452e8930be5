//! What a person can ask for: materials, settings, commands and scenes. Nothing here touches a GPU.

mod action_table;
mod builtin;
mod colony;
mod command;
mod error;
mod map;
mod material_rows;
mod materials;
mod named;
mod rows;
mod scene;
mod scene_file;
mod scene_text;
mod scent;
mod setting;
mod settings;
mod shape;
mod species;
mod weather;

pub use builtin::{BUILTIN_SCENES, BuiltinScene};
pub use colony::{Colony, Provision};
pub use command::{Command, Element, Stroke};
pub use error::InputError;
pub use map::Map;
pub use materials::{Class, Form, Kind, Material, Materials, Moisture, Rgb, Role, Slope, Soaking};
pub(crate) use named::named_enum;
pub use scene::{Action, Region, Scene};
pub use scent::Scent;
pub use setting::{Applies, Domain, Setting, Value};
pub(crate) use setting::{FIXED_ONE, fixed};
pub use settings::{Settings, Terrain, View};
pub use shape::{Shape, Size, Span};
pub use species::{Bestiary, Ending, Gait, Habitat, Hours, Pattern, Sight, Species};
pub use weather::Weather;
