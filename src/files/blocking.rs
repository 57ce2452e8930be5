//! The library's calls that block until a file has been read or written. Each wraps the `async` call that the window uses.
#![allow(clippy::disallowed_methods)]

use std::path::Path;

use image::RgbImage;

use super::map::read_map_async;
use super::{Output, Start, export_scene_async, read_save_async, write_png_async, write_save_async};
use crate::config::{InputError, Map, Materials};
use crate::platform::task::block_on;
use crate::sim::Snapshot;
use crate::{Error, Gpu, Simulation};

impl Output {
    /// Checks the path now, so that a long run does not fail at its end.
    pub fn new(path: &Path) -> Result<Self, Error> {
        block_on(Self::open(path))
    }

    /// Replaces whatever is there.
    pub fn write_png(&self, image: &RgbImage) -> Result<(), Error> {
        block_on(write_png_async(image, self))
    }

    pub(crate) fn write_text(&self, text: &str) -> Result<(), Error> {
        block_on(self.replace_with_text(text))
    }
}

impl Start {
    /// Opens a built-in scene by name, a `.toml` scene, a `.png` map or a `.farm` save. Follow it with [`Self::complete`].
    pub fn open(path: &Path) -> Result<Self, InputError> {
        block_on(Self::open_async(path))
    }

    /// Loads the map that a scene names, and checks what no single setting can.
    pub fn complete(&mut self) -> Result<(), InputError> {
        block_on(self.complete_async())
    }

    /// Makes the world.
    pub fn begin(&self, gpu: &Gpu) -> Result<Simulation, Error> {
        block_on(self.begin_async(gpu))
    }
}

/// Reads a PNG of any colour type. Each pixel becomes the material with the nearest map colour, or air if transparent.
pub fn read_map(path: &Path, materials: &Materials) -> Result<Map, InputError> {
    block_on(read_map_async(path, materials))
}

/// Opens a `.farm` file of any format so far.
pub fn read_save(path: &Path) -> Result<Snapshot, InputError> {
    block_on(read_save_async(path))
}

/// Writes a `.farm` file. What was at that path stays until the whole of the new save is on the disk.
pub fn write_save(snapshot: &Snapshot, output: &Output) -> Result<(), Error> {
    block_on(write_save_async(snapshot, output))
}

/// Writes a world's [story](Simulation::story) as a scene file, with its map beside it if it has one.
pub fn export_scene(simulation: &Simulation, output: &Output) -> Result<(), Error> {
    block_on(export_scene_async(simulation, output))
}
