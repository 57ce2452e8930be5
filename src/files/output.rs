//! A file that the program writes.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::config::InputError;
use crate::{Error, Result};

/// A path that is known to be writable. What is there stays until there is something to replace it with.
pub struct Output(PathBuf);

impl Output {
    /// Fails now, rather than after a long run.
    pub fn new(path: &Path) -> Result<Self> {
        let existed = path.symlink_metadata().is_ok();
        let probe = File::options().append(true).create(true).open(path);
        probe.map_err(|error| unwritable(path, &error))?;
        let output = Self(path.to_owned());
        if !existed {
            std::fs::remove_file(path).map_err(output.failure())?;
        }
        Ok(output)
    }

    /// An output for each path that is given. None may be the same file as another, or as one of `inputs`.
    pub(crate) fn each<const N: usize>(paths: [Option<&Path>; N], inputs: &[&Path]) -> Result<[Option<Self>; N]> {
        let to_be =
            |path: &Path| Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
        let identity =
            |path: &Path| path.canonicalize().ok().or_else(|| to_be(path)).unwrap_or_else(|| path.to_owned());
        let mut outputs = [const { None }; N];
        for (index, path) in paths.into_iter().enumerate() {
            let Some(path) = path else { continue };
            let is_same = |other: &&Path| identity(other) == identity(path);
            if inputs.iter().filter(|input| input.is_file()).any(is_same) {
                return Err(InputError::new(format!("{} is an input, and would be overwritten", path.display())).into());
            }
            if paths[..index].iter().flatten().any(is_same) {
                return Err(InputError::new(format!("{} is named for two outputs", path.display())).into());
            }
            outputs[index] = Some(Self::new(path)?);
        }
        Ok(outputs)
    }

    /// Replacing a file whole also needs a folder that can be written.
    pub(crate) fn check_replaceable(&self) -> Result<()> {
        let probe = AtomicWriteFile::open(&self.0).and_then(AtomicWriteFile::discard);
        Ok(probe.map_err(|error| unwritable(&self.0, &error))?)
    }

    pub(super) fn failure<E: std::fmt::Display>(&self) -> impl FnOnce(E) -> Error {
        Error::while_doing(format!("cannot write {}", self.0.display()))
    }

    pub(crate) fn create(&self) -> Result<File> {
        File::create(&self.0).map_err(self.failure())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a new file beside the old, and puts it in place only when it is whole.
    pub(crate) fn replace(
        &self,
        write: impl FnOnce(&mut BufWriter<AtomicWriteFile>) -> std::result::Result<(), Box<dyn std::error::Error>>,
    ) -> Result<()> {
        let mut file = BufWriter::new(AtomicWriteFile::open(&self.0).map_err(self.failure())?);
        write(&mut file).map_err(self.failure())?;
        file.into_inner().map_err(self.failure())?.commit().map_err(self.failure())
    }

    pub(crate) fn write_text(&self, text: &str) -> Result<()> {
        self.replace(|file| Ok(file.write_all(text.as_bytes())?))
    }

    /// Replaces whatever is there.
    pub fn write_png(&self, image: &RgbImage) -> Result<()> {
        let mut file = BufWriter::new(self.create()?);
        encode_png(image, &mut file).map_err(self.failure())?;
        file.flush().map_err(self.failure())
    }
}

fn unwritable(path: &Path, error: &std::io::Error) -> InputError {
    InputError::new(format!("cannot write {}: {error}", path.display()))
}

pub(super) fn encode_png(image: &RgbImage, to: impl Write) -> image::ImageResult<()> {
    image.write_with_encoder(PngEncoder::new_with_quality(to, CompressionType::Fast, FilterType::Adaptive))
}
