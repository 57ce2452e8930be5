//! An ant's record, declared once for both Rust and WGSL.

use std::fmt::Write;

use crate::config::{Kind, Material, Materials, named_enum};

named_enum!(
    /// The priority that acted, in the order of the stack.
    pub State { Fall = "fall", Deposit = "deposit", Navigate = "navigate", Forage = "forage", Dig = "dig", Wander = "wander" }
);

struct Field {
    name: &'static str,
    signed: bool,
    bits: u32,
}

macro_rules! fields {
    ($($name:ident: $type:ident * $bits:literal,)+) => {
        &[$(Field { name: stringify!($name), signed: $type::MIN != 0, bits: $bits }),+]
    };
}

/// Packed in this order, and never across two words.
const FIELDS: &[Field] = fields! {
    id: u32 * 32,
    x: i32 * 16,
    y: i32 * 16,
    // The running sum of its steps since it was at its origin.
    travelled_x: i32 * 16,
    travelled_y: i32 * 16,
    heading_x: i32 * 8,
    heading_y: i32 * 8,
    // A cell's byte, shade included.
    cargo: u32 * 8,
    state: u32 * 4,
    origin: u32 * 2,
    // The scent that it lays, and how much is left.
    scent: u32 * 2,
    store: u32 * 21,
    // Steps still to carry soil over open ground, and which way.
    haul: u32 * 10,
    hauls_right: u32 * 1,
    way_out: u32 * 16,
    // Where it was when it last made progress.
    landmark_x: i32 * 8,
    landmark_y: i32 * 8,
    // Its move in this round, and in its last stride.
    step_x: i32 * 2,
    step_y: i32 * 2,
    trod_x: i32 * 2,
    trod_y: i32 * 2,
    // The neighbour that it works on.
    reach_x: i32 * 2,
    reach_y: i32 * 2,
    bleed_x: i32 * 2,
    bleed_y: i32 * 2,
    bleed_reach: u32 * 2,
    is_marking: u32 * 1,
    deed: u32 * 3,
    stalls: u32 * 3,
    strides: u32 * 6,
    roaming: u32 * 8,
    gnawing: u32 * 8,
    // Strides left of a straight dash across a bend in a trail.
    shortcut: u32 * 5,
    // Strides until a carrier gives up looking for home or the way out; with empty jaws, until it will take food again.
    patience: u32 * 12,
    // What to mark on lifting a grain: two packed tips, and a chamber's half width, negative for leftward.
    next_tip: u32 * 16,
    side_tip: u32 * 16,
    chamber: i32 * 6,
    // Whether to call other diggers to it.
    calls_diggers: u32 * 1,
    // Whether it will look for its next grain along the walls, ignoring scent.
    explores: u32 * 1,
    // Whether it is already working its way up through something.
    is_burrowing: u32 * 1,
    // Whether it has found that the way out leads nowhere.
    is_shut_in: u32 * 1,
    // Whether its entrance is not right under home: home is wide, or digging there came to nothing.
    digs_elsewhere: u32 * 1,
    // How long it has wanted to dig with no sign of any digging.
    fruitless: u32 * 6,
    // Whether it has found home covered over.
    is_shut_out: u32 * 1,
    // The shortest way out on this trip, in eighths.
    nearest_exit: u32 * 13,
    // Where it last found food, if it remembers.
    knows_food: u32 * 1,
    food_x: i32 * 16,
    food_y: i32 * 16,
};

pub(super) const ANT_TEXELS: u32 = 3;
/// In a row of the sheet: few enough that every adapter's textures are wide enough, and tall enough for any budget.
pub(super) const ANTS_IN_ROW: u32 = 2048;
const WORDS: usize = 4 * ANT_TEXELS as usize;

/// Each field with its word and its lowest bit.
fn placed_fields() -> impl Iterator<Item = (&'static Field, usize, u32)> {
    FIELDS.iter().scan(0_u32, |used, field| {
        let start = if *used % 32 + field.bits > 32 { used.next_multiple_of(32) } else { *used };
        *used = start + field.bits;
        Some((field, start as usize / 32, start % 32))
    })
}

/// `Ant`, `PackedAnt` and the functions between them.
pub(super) fn wgsl() -> String {
    let mut members = String::new();
    let mut unpacked = String::new();
    let mut words = vec![String::from("0u"); WORDS];
    for (Field { name, signed, bits }, word, shift) in placed_fields() {
        let ty = if *signed { "i32" } else { "u32" };
        let _ = write!(members, "{name}: {ty}, ");
        let (quad, lane, above) = (word / 4, word % 4, 32 - bits - shift);
        let _ = write!(unpacked, "{ty}(packed[{quad}][{lane}] << {above}u) >> {}u, ", 32 - bits);
        let _ = write!(words[word], " | ((u32(ant.{name}) & {}u) << {shift}u)", u32::MAX >> (32 - bits));
    }
    let quads: Vec<String> = words.chunks(4).map(|quad| format!("vec4({})", quad.join(", "))).collect();
    format!(
        "struct Ant {{ {members} }}\nalias PackedAnt = array<vec4u, {}>;\n\
         fn unpack_ant(packed: PackedAnt) -> Ant {{ return Ant({unpacked}); }}\n\
         fn pack_ant(ant: Ant) -> PackedAnt {{ return PackedAnt({}); }}\n",
        quads.len(),
        quads.join(", "),
    )
}

/// An ant as the GPU stores it.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct PackedAnt([u32; WORDS]);

/// A living ant, as read back.
#[derive(Debug, Clone, Copy)]
pub struct Ant {
    /// Never reused.
    pub id: u32,
    pub cell: [u32; 2],
    pub state: State,
    pub cargo: Option<&'static Material>,
}

impl Ant {
    pub(super) fn unpack_all(packed: &[PackedAnt]) -> Vec<Self> {
        let [id, x, y, state, cargo] = ["id", "x", "y", "state", "cargo"].map(|name| {
            let (field, word, shift) =
                placed_fields().find(|(field, ..)| field.name == name).expect("a declared field");
            move |ant: &PackedAnt| (ant.0[word] >> shift) & (u32::MAX >> (32 - field.bits))
        });
        let unpack = |ant| {
            let kind = Kind((cargo(ant) as usize % Kind::COUNT) as u8);
            let cargo = Materials::builtin().of_kind(kind).filter(|_| kind != Kind::AIR).map(|(material, _)| material);
            Self { id: id(ant), cell: [x(ant), y(ant)], state: State::ALL[state(ant) as usize], cargo }
        };
        packed.iter().map(unpack).collect()
    }
}
