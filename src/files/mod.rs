//! Reading and writing scenes, saves, maps, pictures, recordings and tables.

mod film;
mod format_1;
mod map;
mod output;
mod save;
mod scene;
mod tables;

pub(crate) use film::Film;
pub use map::{map_image, read_map};
pub use output::Output;
pub(crate) use output::is_same_file;
pub use save::{read_save, write_save};
pub use scene::{Start, export_scene};
#[cfg(feature = "window")]
pub(crate) use scene::{attach_map, exported_map_path};
pub(crate) use tables::{Table, as_text};

/// Whatever its case.
pub(crate) fn has_extension(path: &std::path::Path, extension: &str) -> bool {
    path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension))
}
