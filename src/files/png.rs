//! Encodes PNGs, for speed rather than size.

use std::io::Write;

use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::Output;
use crate::Result;

pub(super) fn encode_png(image: &RgbImage, to: impl Write) -> image::ImageResult<()> {
    image.write_with_encoder(PngEncoder::new_with_quality(to, CompressionType::Fast, FilterType::Adaptive))
}

pub async fn write_png_async(image: &RgbImage, output: &Output) -> Result<()> {
    output.replace(|file| Ok(encode_png(image, file)?)).await
}
