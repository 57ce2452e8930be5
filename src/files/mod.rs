//! Reading and writing scenes, maps, pictures and tables.

mod map;
mod output;
mod scene;
mod tables;

pub use map::{map_image, read_map};
pub use output::Output;
pub use scene::{attach_map, open_scene};
pub use tables::{AntsTable, StatsTable};
