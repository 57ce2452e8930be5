//! Layers of single words, kept in a texture that shaders can change atomically.
//!
//! Mesa 22's software driver loads a word from one over four times as fast as from a buffer.

use super::{Gpu, Readback, Recorder};
use crate::Result;

#[derive(Clone, PartialEq)]
pub(crate) struct Planes(wgpu::TextureView);

impl Planes {
    pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R32Uint;

    /// The words in a row, which is padded so that it can be copied.
    pub fn stride(width: u32) -> u32 {
        width.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT / 4)
    }

    /// At least two planes, zeroed.
    pub fn new(gpu: &Gpu, label: &str, [width, height]: [u32; 2], count: u32) -> Self {
        use wgpu::TextureUsages as Usage;
        let usage = Usage::STORAGE_BINDING | Usage::STORAGE_ATOMIC | Usage::COPY_SRC | Usage::COPY_DST;
        Self(gpu.texture(label, [Self::stride(width), height, count], Self::FORMAT, usage))
    }

    pub fn count(&self) -> u32 {
        self.0.texture().depth_or_array_layers()
    }

    pub fn binding(&self) -> wgpu::BindingResource<'_> {
        wgpu::BindingResource::TextureView(&self.0)
    }

    pub fn inherit(&self, fewer: &Self, recorder: &mut Recorder) {
        let (from, to) = (fewer.0.texture(), self.0.texture());
        recorder.encoder().copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
    }

    pub fn request(&self, recorder: &mut Recorder, plane: u32) -> Result<Readback> {
        Readback::of_layer(recorder, self.0.texture(), plane, 0..self.0.texture().height())
    }

    /// `words` is the whole plane.
    pub fn fill(&self, gpu: &Gpu, plane: u32, words: &[u32]) {
        let texture = self.0.texture();
        let target =
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x: 0, y: 0, z: plane }, ..texture.as_image_copy() };
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * texture.width()), rows_per_image: None };
        let size = wgpu::Extent3d { depth_or_array_layers: 1, ..texture.size() };
        gpu.queue.write_texture(target, bytemuck::cast_slice(words), layout, size);
    }
}
