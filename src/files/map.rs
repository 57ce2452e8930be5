//! Turns a PNG into a map of materials, with one pixel for each cell, and back.

use std::io::{BufRead, Seek};
use std::path::Path;

use image::{ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};

use crate::config::{InputError, Kind, Map, Materials, Size};
use crate::platform::storage;
use crate::sim::Capacity;

pub(super) async fn read_map_async(path: &Path, materials: &Materials) -> Result<Map, InputError> {
    let read =
        async { decode_map(storage::open(path).await.map_err(|error| unreadable(error.into()))?, materials).await };
    read.await.map_err(|error| error.at(path.display()))
}

fn unreadable(error: image::ImageError) -> InputError {
    InputError::new(match error {
        image::ImageError::Limits(_) => format!("the map is too large; no side may be over {}", Size::MOST),
        other => format!("cannot read the map: {other}"),
    })
}

pub(super) async fn decode_map(png: impl BufRead + Seek, materials: &Materials) -> Result<Map, InputError> {
    let decoder = ImageReader::with_format(png, ImageFormat::Png).into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > Size::MOST {
        let allowed = format!("the map is {width} x {height}, but no side may be over {}", Size::MOST);
        return Err(InputError::new(allowed));
    }
    let size = Size { width: width.max(Size::LEAST), height: height.max(Size::LEAST) };
    Capacity::check_for_any_adapter(size, 0).await?;
    let pixels = image::DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
    // Maps are mostly runs of one colour.
    let mut last = ([0; 4], Kind::AIR);
    Ok(Map::from_fn(size, |x, y| {
        let pixel = pixels.get_pixel_checked(x, y).map_or([0; 4], |pixel| pixel.0);
        if pixel != last.0 {
            last = (pixel, nearest_kind(pixel, materials));
        }
        last.1
    }))
}

fn nearest_kind([red, green, blue, alpha]: [u8; 4], materials: &Materials) -> Kind {
    let distance = |colour: [u8; 3]| -> u32 {
        colour.iter().zip([red, green, blue]).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    let candidates = materials.forms().filter(|(material, form)| distance(form.map.0) == 0 || !material.exact);
    let nearest = candidates.min_by_key(|(_, form)| distance(form.map.0));
    nearest.filter(|_| alpha >= 128).map_or(Kind::AIR, |(_, form)| form.kind)
}

/// Draws a pixel for each cell, in the map colours.
pub fn map_image(map: &Map, materials: &Materials) -> RgbImage {
    let mut colours = [[0; 3]; Kind::COUNT];
    materials.forms().for_each(|(_, form)| colours[usize::from(form.kind.0)] = form.map.0);
    RgbImage::from_fn(map.size().width, map.size().height, |x, y| Rgb(colours[usize::from(map.get(x, y).0)]))
}
