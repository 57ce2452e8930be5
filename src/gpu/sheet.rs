//! Integer data kept in a texture.
//!
//! It is the same to a real GPU, but Mesa 22's software driver loads a texel several times faster than it loads
//! four words from a buffer. Data that needs no atomics is therefore kept in sheets.

use super::Gpu;

pub type Texel = [u32; 4];

/// A grid of [`Texel`]s that shaders read and write in place.
#[derive(Clone)]
pub(crate) struct Sheet(pub(super) wgpu::TextureView);

impl Sheet {
    pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;
    /// A width must be a multiple of this, so that rows can be copied with no padding.
    pub const WIDTH_STEP: u32 = wgpu::COPY_BYTES_PER_ROW_ALIGNMENT / size_of::<Texel>() as u32;

    /// A zeroed sheet.
    pub fn new(gpu: &Gpu, label: &str, [width, height]: [u32; 2]) -> Self {
        use wgpu::TextureUsages as Usage;
        Self(gpu.texture(
            label,
            [width, height, 1],
            Self::FORMAT,
            Usage::STORAGE_BINDING | Usage::COPY_SRC | Usage::COPY_DST,
        ))
    }

    pub fn texture(&self) -> &wgpu::Texture {
        self.0.texture()
    }

    pub fn size(&self) -> [u32; 2] {
        [self.texture().width(), self.texture().height()]
    }

    pub fn binding(&self) -> wgpu::BindingResource<'_> {
        wgpu::BindingResource::TextureView(&self.0)
    }

    /// From the first row on. A last row that is short is padded with zeros.
    pub fn fill(&self, gpu: &Gpu, texels: &[Texel]) {
        let width = self.texture().width();
        let mut padded = std::borrow::Cow::Borrowed(texels);
        if !texels.len().is_multiple_of(width as usize) {
            padded.to_mut().resize(texels.len().next_multiple_of(width as usize), Texel::default());
        }
        let bytes_per_row = Some(width * size_of::<Texel>() as u32);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
        let size = wgpu::Extent3d { height: padded.len() as u32 / width, ..self.texture().size() };
        gpu.queue.write_texture(self.texture().as_image_copy(), bytemuck::cast_slice(&padded), layout, size);
    }
}
