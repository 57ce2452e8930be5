//! Draws a whole world into an image in memory.

use image::{Rgb, RgbImage};

use super::{Camera, Look, Renderer};
use crate::Result;
use crate::gpu::Readback;
use crate::sim::Simulation;

/// Pictures are drawn in square pieces of this side, so that they may be larger than any texture.
const PIECE: u32 = 1024;

/// The world as the window draws it, at `zoom` pixels to a cell.
pub fn picture(simulation: &mut Simulation, look: &Look, zoom: u32) -> Result<RgbImage> {
    let gpu = simulation.stage.recorder.gpu().clone();
    let target = gpu.texture(
        "picture",
        [PIECE; 2],
        wgpu::TextureFormat::Rgba8Unorm,
        wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
    );
    let texture = target.texture();
    let mut renderer = Renderer::new(&gpu, texture.format())?;
    let mut image = RgbImage::new(simulation.size().width * zoom, simulation.size().height * zoom);
    for top in (0..image.height()).step_by(PIECE as usize) {
        for left in (0..image.width()).step_by(PIECE as usize) {
            let camera = Camera { corner: [-(left as f32), -(top as f32)], zoom: zoom as f32 };
            renderer.draw(simulation, &camera, look, &target)?;
            let pixels: Vec<[u8; 4]> =
                Readback::of_texture(&mut simulation.stage.recorder, texture, 0..PIECE)?.wait()?;
            for (y, row) in (top..image.height()).zip(pixels.chunks(PIECE as usize)) {
                for (x, &[red, green, blue, _]) in (left..image.width()).zip(row) {
                    image.put_pixel(x, y, Rgb([red, green, blue]));
                }
            }
        }
    }
    Ok(image)
}
