//! Reading and writing scenes, saves, maps, pictures, recordings and tables.

mod film;
mod map;
mod output;
mod save;
mod scene;
mod tables;

pub use film::Film;
pub use map::{map_image, read_map};
pub use output::Output;
pub use save::{read_save, write_save};
pub use scene::{Start, attach_map, export_scene, exported_map_path};
pub use tables::{AntsTable, StatsTable};
