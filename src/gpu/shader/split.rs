//! Works out how planes are split among buffers, and generates the WGSL that reaches them.
//!
//! Planes are equally long arrays that shaders index by plane and position. They lie end to end in one storage buffer,
//! unless that is more than the device can bind. Then they are split among several.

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

/// In bytes. DirectX 12 and some Vulkan drivers compute offsets into a buffer in 31 bits.
pub(crate) fn largest_binding(limits: &wgpu::Limits) -> u64 {
    limits.max_storage_buffer_binding_size.min(limits.max_buffer_size).min(1 << 31)
}

/// How planes are shared among buffers. A buffer holds either some whole planes, or one piece of a plane.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Split {
    pub buffers: u32,
    pub planes_in_buffer: u32,
    pub pieces_in_plane: u32,
    pub items_in_piece: u32,
}

impl Split {
    /// One buffer. It is the same whatever the sizes, so that worlds of different sizes share their compiled shaders.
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
