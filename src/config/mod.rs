//! Describes a world and what is done to it: materials, species, settings, commands and scenes. Nothing here touches a GPU.

mod colony;
mod command;
mod error;
mod map;
mod named;
mod provision;
mod scene;
mod scent;
mod settings;
mod shape;
mod tables;
mod value;

pub use colony::Colony;
pub use command::{Command, Element, Stroke};
pub use error::InputError;
pub use map::Map;
pub(crate) use named::named_enum;
pub use provision::Provision;
pub use scene::builtin::{BUILTIN_SCENES, BuiltinScene};
pub use scene::{Action, Region, Scene};
pub use scent::Scent;
pub use settings::{Applies, Setting, Settings, Terrain, View};
pub use shape::{Shape, Size, Span};
pub use tables::materials::{Class, Form, Kind, Material, Materials, Moisture, Rgb, Role, Slope, Soaking};
pub use tables::species::{Bestiary, Ending, Gait, Habitat, Hours, Pattern, Sight, Species};
pub use tables::weather::Weather;
pub use value::{Domain, Value};
pub(crate) use value::{FIXED_ONE, fixed};
