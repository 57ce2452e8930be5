//! Draws a world into an image in memory.

use image::{Rgb, RgbImage};

use super::{Camera, Look, Renderer};
use crate::Result;
use crate::config::Size;
use crate::gpu::{Gpu, Pending, Readback};
use crate::sim::Simulation;

/// Pictures are drawn in pieces of at most this side, so that they may be larger than any texture.
const LARGEST_PIECE: u32 = 2048;
/// Rows of this many pixels can be copied with no padding.
const PIECE_STEP: u32 = wgpu::COPY_BYTES_PER_ROW_ALIGNMENT / 4;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Takes any number of pictures of one size.
pub struct Photographer {
    renderer: Renderer,
    piece: wgpu::TextureView,
    pixels: [u32; 2],
}

impl Photographer {
    /// Makes one for pictures of this width and height.
    pub fn new(gpu: &Gpu, pixels: [u32; 2]) -> Result<Self> {
        let size = pixels.map(|side| side.clamp(1, LARGEST_PIECE).next_multiple_of(PIECE_STEP));
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        Ok(Self { renderer: Renderer::new(gpu, FORMAT)?, piece: gpu.texture("picture", size, FORMAT, usage), pixels })
    }

    /// Makes one for whole worlds of this size, seen through [`Camera::whole`].
    pub(crate) fn of_worlds(gpu: &Gpu, world: Size, zoom: u32) -> Result<Self> {
        Self::new(gpu, [world.width * zoom, world.height * zoom])
    }

    /// Asks for a picture of the world as it is now.
    pub fn request(&mut self, simulation: &mut Simulation, camera: &Camera, look: &Look) -> Result<Pending<RgbImage>> {
        let (texture, [width, height]) = (self.piece.texture(), self.pixels);
        let (piece_width, piece_height) = (texture.width(), texture.height());
        let lefts = (0..width).step_by(piece_width as usize);
        let corners: Vec<_> =
            lefts.flat_map(|left| (0..height).step_by(piece_height as usize).map(move |top| [left, top])).collect();
        let mut pieces = Vec::new();
        for corner in &corners {
            let shifted = Camera { corner: [0, 1].map(|axis| camera.corner[axis] - corner[axis] as f32), ..*camera };
            self.renderer.submit_frame(simulation, &shifted, look, &self.piece)?;
            pieces.push(Readback::of_texture(&mut simulation.context.recorder, texture)?);
        }
        Ok(Pending::of_all(pieces, move |pieces| {
            let mut image = RgbImage::new(width, height);
            for ([left, top], pixels) in corners.into_iter().zip(pieces) {
                for (y, row) in (top..height).zip(pixels.chunks(piece_width as usize)) {
                    for (x, [red, green, blue, _]) in (left..width).zip(row.iter().map(|pixel| pixel.to_le_bytes())) {
                        image.put_pixel(x, y, Rgb([red, green, blue]));
                    }
                }
            }
            image
        }))
    }
}

/// Draws the world as the window does, at `zoom` pixels to a cell, and blocks until the picture is there.
#[allow(clippy::disallowed_methods)]
pub fn picture(simulation: &mut Simulation, look: &Look, zoom: u32) -> Result<RgbImage> {
    let mut photographer = Photographer::of_worlds(simulation.gpu(), simulation.size(), zoom)?;
    photographer.request(simulation, &Camera::whole(zoom), look)?.wait()
}
