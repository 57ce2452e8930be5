//! Reads and writes scenes, saves, maps, pictures, recordings and tables.

mod blocking;
mod film;
mod format_1;
mod map;
mod png;
mod save;
mod scene;
mod tables;

pub use blocking::{export_scene, read_map, read_save, write_save};
pub(crate) use film::Film;
pub use map::map_image;
pub(crate) use png::write_png_async;
pub(crate) use save::{read_save_async, write_save_async};
pub use scene::Start;
pub(crate) use scene::{attach_map, export_scene_async, exported_map_path};
pub(crate) use tables::{Table, as_text};

pub use crate::platform::output::Output;
pub(crate) use crate::platform::output::is_same_file;
pub(crate) use crate::platform::storage::has_extension;
