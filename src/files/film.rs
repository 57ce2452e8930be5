//! Writes a time-lapse one frame at a time, as a GIF or as a folder of numbered PNGs.

use std::path::{Path, PathBuf};

use color_quant::NeuQuant;
use image::RgbImage;

use super::{Output, has_extension, write_png_async};
use crate::Result;
use crate::config::InputError;
use crate::platform::output::Appender;
use crate::platform::storage;

/// How long each frame of a GIF is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 5;
/// The last place of a GIF's palette is for pixels that keep their colour from the frame before.
const UNCHANGED: u8 = u8::MAX;
/// A pixel that is this close to the one shown is left alone, which keeps slowly fading scent from swelling the file.
const UNSEEN_CHANGE: u8 = 6;

const VIDEOS: [&str; 5] = ["mp4", "webm", "mov", "mkv", "avi"];

pub enum Film {
    Gif { file: Appender, started: Option<Box<(gif::Encoder<Vec<u8>>, RgbImage)>> },
    Folder { path: PathBuf, frames: u32 },
}

impl Film {
    /// A GIF if the name ends in `.gif`, and otherwise a folder, which is made if need be and must hold no frames.
    pub async fn new(path: &Path) -> Result<Self> {
        let refusal =
            |reason: &dyn std::fmt::Display| InputError::new(format!("cannot record to {}: {reason}", path.display()));
        let is_video = VIDEOS.iter().any(|video| has_extension(path, video));
        match image::ImageFormat::from_path(path) {
            Ok(image::ImageFormat::Gif) => {
                return Ok(Self::Gif { file: Appender::new(Output::open(path).await?), started: None });
            }
            format if format.is_ok() || is_video => return Err(refusal(&"name a .gif, or a folder for PNGs").into()),
            _ => storage::make_folder(path).await.map_err(|error| refusal(&error))?,
        }
        if storage::exists(&frame_path(path, 0)).await {
            return Err(refusal(&"it already holds a recording").into());
        }
        Output::open(&frame_path(path, 0)).await?;
        Ok(Self::Folder { path: path.to_owned(), frames: 0 })
    }

    /// Every frame must be the size of the first, and for a GIF at most 65,535 pixels a side.
    pub async fn add(&mut self, picture: &RgbImage) -> Result<()> {
        match self {
            Self::Folder { path, frames } => {
                let path = frame_path(path, std::mem::replace(frames, *frames + 1));
                write_png_async(picture, &Output::open(&path).await?).await
            }
            Self::Gif { file, started } => {
                let output = &file.output;
                let [width, height] = [picture.width(), picture.height()].map(u16::try_from);
                let (width, height) = (width.map_err(output.failure())?, height.map_err(output.failure())?);
                let is_first = started.is_none();
                let (encoder, shown) = &mut **match started {
                    Some(started) => started,
                    None => {
                        let mut encoder =
                            gif::Encoder::new(Vec::new(), width, height, &[]).map_err(output.failure())?;
                        encoder.set_repeat(gif::Repeat::Infinite).map_err(output.failure())?;
                        started.insert(Box::new((encoder, picture.clone())))
                    }
                };
                let frame = gif::Frame { width, height, ..changes(picture, shown, is_first) };
                encoder.write_frame(&frame).map_err(output.failure())?;
                file.append(&std::mem::take(encoder.get_mut())).await
            }
        }
    }

    pub async fn finish(self) -> Result<()> {
        match self {
            Self::Gif { mut file, started: Some(started) } if file.has_begun() => {
                file.append(&started.0.into_inner().map_err(file.output.failure())?).await
            }
            _ => Ok(()),
        }
    }
}

fn frame_path(folder: &Path, frame: u32) -> PathBuf {
    folder.join(format!("{frame:06}.png"))
}

/// The pixels of `picture` that differ from those `shown`, in a palette of their own.
fn changes(picture: &RgbImage, shown: &mut RgbImage, is_first: bool) -> gif::Frame<'static> {
    let mut changed = Vec::new();
    for (index, (new, old)) in picture.pixels().zip(shown.pixels_mut()).enumerate() {
        if is_first || new.0.iter().zip(old.0).any(|(new, old)| new.abs_diff(old) > UNSEEN_CHANGE) {
            *old = *new;
            changed.push((index, [new[0], new[1], new[2], u8::MAX]));
        }
    }
    // The quantiser needs a few thousand samples to learn from, and no more.
    let samples: Vec<u8> =
        changed.iter().step_by(changed.len() / 40_000 + 1).cycle().take(40_000).flat_map(|pixel| pixel.1).collect();
    let palette = NeuQuant::new(3, UNCHANGED.into(), &samples);
    let mut indices = vec![UNCHANGED; picture.pixels().len()];
    changed.iter().for_each(|(index, colour)| indices[*index] = palette.index_of(colour) as u8);
    gif::Frame {
        delay: FRAME_DELAY,
        transparent: Some(UNCHANGED),
        palette: Some([palette.color_map_rgb(), vec![0; 3]].concat()),
        buffer: indices.into(),
        ..Default::default()
    }
}
