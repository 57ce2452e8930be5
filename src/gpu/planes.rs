//! The buffers that hold a set of planes, however [`Split`] has divided them, and copies to and from those buffers.

use std::ops::Range;

use super::device::Gpu;
use super::readback::Readback;
use super::recorder::Recorder;
use super::shader::split::{PlaneSizes, Split};
use crate::Result;

#[derive(Clone)]
pub(crate) struct Planes {
    sizes: PlaneSizes,
    pub split: Split,
    pub buffers: Vec<wgpu::Buffer>,
}

impl Planes {
    /// Zeroed, except that any buffer of `smaller` which is already the right size is shared.
    pub fn new(gpu: &Gpu, label: &str, sizes: PlaneSizes, smaller: Option<&Self>) -> Self {
        let mut planes = Self { sizes, split: sizes.split(&gpu.device.limits()), buffers: Vec::new() };
        let mut ends = vec![0; planes.split.buffers as usize];
        for (number, bytes) in (0..sizes.planes).flat_map(|plane| planes.places(plane, sizes.length)) {
            ends[number] = bytes.end;
        }
        let buffer = |(number, bytes)| {
            let kept =
                smaller.and_then(|smaller| smaller.buffers.get::<usize>(number)).filter(|kept| kept.size() == bytes);
            kept.cloned().unwrap_or_else(|| gpu.buffer(label, bytes, wgpu::BufferUsages::STORAGE))
        };
        planes.buffers = ends.into_iter().enumerate().map(buffer).collect();
        planes
    }

    /// The buffers and the bytes that hold the first `count` items of a plane.
    fn places(&self, plane: u32, count: u32) -> impl Iterator<Item = (usize, Range<u64>)> + use<> {
        let (sizes, Split { planes_in_buffer, pieces_in_plane, items_in_piece, .. }) = (self.sizes, self.split);
        let start = u64::from(plane % planes_in_buffer) * sizes.plane_bytes();
        (0..count.div_ceil(items_in_piece)).map(move |piece| {
            let items = (count - piece * items_in_piece).min(items_in_piece);
            let number = plane / planes_in_buffer * pieces_in_plane + piece;
            (number as usize, start..start + u64::from(items) * u64::from(sizes.item_bytes))
        })
    }

    /// Asks for the first `count` items of each of some planes, end to end.
    pub fn request(&self, recorder: &mut Recorder, planes: Range<u32>, count: u32) -> Result<Readback> {
        let places = planes.flat_map(|plane| self.places(plane, count));
        Readback::of_buffers(recorder, &Vec::from_iter(places.map(|(number, bytes)| (&self.buffers[number], bytes))))
    }

    /// Writes the first items of a plane.
    pub fn fill(&self, gpu: &Gpu, plane: u32, mut items: &[u8]) {
        for (number, bytes) in self.places(plane, (items.len() / self.sizes.item_bytes as usize) as u32) {
            let piece = items.split_off(..(bytes.end - bytes.start) as usize).expect("the places add up to the items");
            gpu.queue.write_buffer(&self.buffers[number], bytes.start, piece);
        }
    }
}
