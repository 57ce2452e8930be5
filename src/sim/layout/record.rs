//! Records of bit fields, declared once for both Rust and WGSL.

use std::fmt::Write;

/// A record is this many `vec4u`.
pub(crate) const RECORD_PARTS: u32 = 3;
pub(crate) const RECORD_WORDS: usize = 4 * RECORD_PARTS as usize;

/// A record as the GPU stores it.
pub(crate) type Packed = [u32; RECORD_WORDS];

pub(crate) struct Field {
    pub name: &'static str,
    pub signed: bool,
    pub bits: u32,
}

macro_rules! fields {
    ($($name:ident: $type:ident * $bits:literal,)+) => {
        &[$($crate::sim::layout::record::Field { name: stringify!($name), signed: $type::MIN != 0, bits: $bits }),+]
    };
}
pub(crate) use fields;

pub(crate) struct Record {
    /// Of the WGSL struct.
    pub name: &'static str,
    pub fields: &'static [Field],
}

impl Record {
    /// Each field with its word and its lowest bit: the first word that has room for all of it.
    pub fn placed_fields(&self) -> impl Iterator<Item = (&'static Field, usize, u32)> {
        self.fields.iter().scan([0; RECORD_WORDS], |used, field| {
            let word = used.iter().position(|used| used + field.bits <= 32).expect("the record has room");
            used[word] += field.bits;
            Some((field, word, used[word] - field.bits))
        })
    }

    /// Reads one field's bits from any record.
    pub fn reader(&self, name: &str) -> impl Fn(&Packed) -> u32 + use<> {
        let (field, word, shift) =
            self.placed_fields().find(|(field, ..)| field.name == name).expect("a declared field");
        move |packed| (packed[word] >> shift) & (u32::MAX >> (32 - field.bits))
    }

    /// The struct, with `pack_NAME` and `unpack_NAME`.
    pub fn wgsl(&self) -> String {
        let mut members = String::new();
        let mut unpacked = String::new();
        let mut words = vec![String::from("0u"); RECORD_WORDS];
        for (Field { name, signed, bits }, word, shift) in self.placed_fields() {
            let ty = if *signed { "i32" } else { "u32" };
            let _ = write!(members, "{name}: {ty}, ");
            let (quad, lane, above) = (word / 4, word % 4, 32 - bits - shift);
            let _ = write!(unpacked, "{ty}(packed[{quad}][{lane}] << {above}u) >> {}u, ", 32 - bits);
            let _ = write!(words[word], " | ((u32(record.{name}) & {}u) << {shift}u)", u32::MAX >> (32 - bits));
        }
        let quads: Vec<String> = words.chunks(4).map(|quad| format!("vec4({})", quad.join(", "))).collect();
        let (name, lower, quads) = (self.name, self.name.to_lowercase(), quads.join(", "));
        format!(
            "struct {name} {{ {members} }}\n\
             fn unpack_{lower}(packed: Packed) -> {name} {{ return {name}({unpacked}); }}\n\
             fn pack_{lower}(record: {name}) -> Packed {{ return Packed({quads}); }}\n"
        )
    }
}
