//! Equally long arrays, called planes, that shaders index by plane and place.
//!
//! They lie end to end in one storage buffer. If that would be more than the device can bind, they are split among
//! several, and shaders choose the buffer in functions that are generated here.

use std::ops::Range;

use crate::Result;
use crate::gpu::{Gpu, Readback, Recorder};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PlaneSizes {
    pub planes: u32,
    /// The items in each.
    pub length: u32,
    pub item_bytes: u32,
}

impl PlaneSizes {
    pub fn plane_bytes(self) -> u64 {
        u64::from(self.length) * u64::from(self.item_bytes)
    }

    pub fn bytes(self) -> u64 {
        self.plane_bytes() * u64::from(self.planes)
    }

    pub fn split(self, limits: &wgpu::Limits) -> Split {
        let most_bytes = largest_binding(limits);
        if self.bytes() <= most_bytes {
            return Split::NONE;
        }
        let planes_in_buffer = (most_bytes / self.plane_bytes()).max(1) as u32;
        let items_in_piece = (most_bytes / u64::from(self.item_bytes)) as u32;
        let pieces_in_plane = self.length.div_ceil(items_in_piece);
        let buffers = self.planes.div_ceil(planes_in_buffer) * pieces_in_plane;
        Split { buffers, planes_in_buffer, pieces_in_plane, items_in_piece }
    }
}

/// In bytes. DirectX 12 and some Vulkan drivers reckon offsets into a buffer in 31 bits.
pub(crate) fn largest_binding(limits: &wgpu::Limits) -> u64 {
    limits.max_storage_buffer_binding_size.min(limits.max_buffer_size).min(1 << 31)
}

/// How planes are shared among buffers. A buffer holds either some whole planes, or one piece of a plane.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Split {
    pub buffers: u32,
    planes_in_buffer: u32,
    pieces_in_plane: u32,
    items_in_piece: u32,
}

impl Split {
    /// It is the same for all sizes, so that worlds share their shaders.
    pub const NONE: Self =
        Self { buffers: 1, planes_in_buffer: u32::MAX, pieces_in_plane: 1, items_in_piece: u32::MAX };

    /// The variables `NAME_0` and on, and the functions `NAME_load(plane, index)` and `NAME_store(plane, index, value)`.
    /// Atomic items also get `NAME_max`, `NAME_and` and `NAME_or`. `length` is an expression.
    pub(super) fn wgsl(self, space: &str, name: &str, item: &str, length: &str) -> (Vec<String>, String) {
        let Self { buffers, planes_in_buffer, pieces_in_plane, items_in_piece } = self;
        let (buffer, place) = match (buffers, pieces_in_plane) {
            (1, _) => ("0u".to_owned(), format!("plane * ({length}) + index")),
            (_, 1) => {
                (format!("plane / {planes_in_buffer}u"), format!("plane % {planes_in_buffer}u * ({length}) + index"))
            }
            _ => (
                format!("plane * {pieces_in_plane}u + index / {items_in_piece}u"),
                format!("index % {items_in_piece}u"),
            ),
        };
        let function = |verb: &str, signature: &str, statement: &str| {
            let on = |number: u32| statement.replace("ITEM", &format!("{name}_{number}[{place}]"));
            let earlier: String =
                (1..buffers).map(|next| format!("if {buffer} < {next}u {{ {} }} else ", on(next - 1))).collect();
            format!("fn {name}_{verb}(plane: u32, index: u32{signature} {{ {earlier}{{ {} }} }} ", on(buffers - 1))
        };
        let functions = if item.starts_with("atomic") {
            let change =
                |verb: &str| function(&verb.to_lowercase(), ", value: u32)", &format!("atomic{verb}(&ITEM, value);"));
            function("load", ") -> u32", "return atomicLoad(&ITEM);")
                + &["Store", "Max", "And", "Or"].map(change).concat()
        } else {
            let store =
                space.contains("read_write").then(|| function("store", &format!(", value: {item})"), "ITEM = value;"));
            function("load", &format!(") -> {item}"), "return ITEM;") + &store.unwrap_or_default()
        };
        ((0..buffers).map(|number| format!("{space} {name}_{number}: array<{item}>;")).collect(), functions)
    }
}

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
