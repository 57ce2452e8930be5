//! The tables of materials, species and weather, which are read from assets. A scene can change the first two.

mod material_rows;
pub(super) mod materials;
pub(super) mod rows;
pub(super) mod species;
pub(super) mod weather;
