//! Records of bit fields, declared once for both Rust and WGSL. Each field is as wide as its largest value needs, and a
//! record whose fields do not fit fails the build.

use std::fmt::Write;

/// A record is this many `vec4u`.
pub(crate) const RECORD_PARTS: u32 = 3;
pub(crate) const RECORD_WORDS: usize = 4 * RECORD_PARTS as usize;

/// A record as the GPU stores it.
pub(crate) type Packed = [u32; RECORD_WORDS];

/// What a field holds, which decides its type in WGSL and how saves and hashes treat it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Holds {
    Flag,
    Number,
    Signed,
    /// Two signed numbers, which shaders see as a `vec2i`.
    Pair,
    /// The place of a name in this list. Saves keep the names, so the list may be reordered.
    Choice(&'static [&'static str]),
    /// The place of a row in the world's table of species.
    Species,
    /// A cell's byte: its kind, and its shade above that.
    Cell,
}

#[derive(Clone, Copy)]
pub(crate) struct Field {
    name: &'static str,
    saved_name: &'static str,
    holds: Holds,
    bits: u32,
    /// The struct within the record's that it is a member of, if any.
    group: Option<&'static str>,
}

impl Field {
    const fn new(name: &'static str, holds: Holds, most: u32) -> Self {
        let has_sign = matches!(holds, Holds::Signed | Holds::Pair);
        Self { name, saved_name: name, holds, bits: most.ilog2() + 1 + has_sign as u32, group: None }
    }

    /// Its name in saves and in the state hash, which must never change.
    pub const fn saved_as(self, saved_name: &'static str) -> Self {
        Self { saved_name, ..self }
    }

    /// Shaders then see it as `group.name`, in a struct that is named after the group.
    pub const fn within(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }

    fn wgsl_type(&self) -> &'static str {
        match self.holds {
            Holds::Flag => "bool",
            Holds::Signed => "i32",
            Holds::Pair => "vec2i",
            _ => "u32",
        }
    }
}

pub(crate) const fn flag(name: &'static str) -> Field {
    Field::new(name, Holds::Flag, 1)
}

/// From 0 to `most`.
pub(crate) const fn number(name: &'static str, most: u32) -> Field {
    Field::new(name, Holds::Number, most)
}

/// From `-most` to `most`.
pub(crate) const fn signed(name: &'static str, most: u32) -> Field {
    Field::new(name, Holds::Signed, most)
}

/// An x and a y, each from `-most` to `most`.
pub(crate) const fn pair(name: &'static str, most: u32) -> Field {
    Field::new(name, Holds::Pair, most)
}

pub(crate) const fn choice(name: &'static str, names: &'static [&'static str]) -> Field {
    Field::new(name, Holds::Choice(names), names.len() as u32 - 1)
}

pub(crate) const fn species(name: &'static str, most_species: usize) -> Field {
    Field::new(name, Holds::Species, most_species as u32 - 1)
}

pub(crate) const fn cell_byte(name: &'static str) -> Field {
    Field::new(name, Holds::Cell, u8::MAX as u32)
}

/// Where one number lies in a record. A pair has two of these.
#[derive(Clone)]
pub(crate) struct Place {
    /// The name in saves.
    pub name: String,
    pub holds: Holds,
    pub word: usize,
    pub shift: u32,
    pub bits: u32,
}

impl Place {
    pub fn is_signed(&self) -> bool {
        matches!(self.holds, Holds::Signed | Holds::Pair)
    }

    pub fn mask(&self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }

    /// A negative number comes out in two's complement.
    pub fn read(&self, record: &[u32]) -> u32 {
        let (top, unused) = (record[self.word] << (32 - self.bits - self.shift), 32 - self.bits);
        if self.is_signed() { (top as i32 >> unused) as u32 } else { top >> unused }
    }
}

/// Takes `bits` from the first word that has room for them all, and gives that word and the lowest bit.
const fn allot(used: &mut [u32; RECORD_WORDS], bits: u32) -> (usize, u32) {
    let mut word = 0;
    while used[word] + bits > 32 {
        word += 1;
        assert!(
            word < RECORD_WORDS,
            "the fields do not fit the record: narrow one, or raise RECORD_PARTS in record.rs"
        );
    }
    used[word] += bits;
    (word, used[word] - bits)
}

pub(crate) struct Record {
    /// Of the WGSL struct.
    pub name: &'static str,
    fields: &'static [Field],
}

impl Record {
    /// As a constant, it fails the build if the fields do not fit.
    pub const fn new(name: &'static str, fields: &'static [Field]) -> Self {
        let (mut used, mut index) = ([0; RECORD_WORDS], 0);
        while index < fields.len() {
            allot(&mut used, fields[index].bits);
            if matches!(fields[index].holds, Holds::Pair) {
                allot(&mut used, fields[index].bits);
            }
            index += 1;
        }
        Self { name, fields }
    }

    fn placed_fields(&self) -> impl Iterator<Item = (&'static Field, Vec<Place>)> {
        self.fields.iter().scan([0; RECORD_WORDS], |used, field| {
            let Field { saved_name, holds, bits, .. } = *field;
            let place = |suffix| {
                let (word, shift) = allot(used, bits);
                Place { name: format!("{saved_name}{suffix}").trim_start_matches('_').into(), holds, word, shift, bits }
            };
            Some((field, if holds == Holds::Pair { ["_x", "_y"].map(place).into() } else { [""].map(place).into() }))
        })
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.placed_fields().flat_map(|(_, places)| places)
    }

    /// Reads the number that has this name in saves, from any record.
    pub fn reader(&self, name: &str) -> impl Fn(&Packed) -> u32 + use<> {
        let place = self.places().find(|place| place.name == name).expect("a declared field");
        move |record| place.read(record)
    }

    /// The structs, with `pack_NAME` and `unpack_NAME`.
    pub fn wgsl(&self) -> String {
        let (mut structs, mut unpacking) = (vec![(self.name.to_owned(), String::new())], String::new());
        let mut words = vec![String::from("0u"); RECORD_WORDS];
        for (field, places) in self.placed_fields() {
            let owner = field.group.map_or(self.name.to_owned(), |group| group[..1].to_uppercase() + &group[1..]);
            if let Some(group) = field.group.filter(|_| structs.iter().all(|(name, _)| *name != owner)) {
                let _ = write!(structs[0].1, "{group}: {owner}, ");
                structs.push((owner.clone(), String::new()));
            }
            let members = &mut structs.iter_mut().find(|(name, _)| *name == owner).expect("it was just added").1;
            let _ = write!(members, "{}: {}, ", field.name, field.wgsl_type());

            let path =
                field.group.map_or(format!("record.{}", field.name), |group| format!("record.{group}.{}", field.name));
            let mut values = Vec::new();
            for (place @ Place { word, shift, bits, .. }, axis) in places.iter().zip([".x", ".y"]) {
                let (ty, axis) =
                    (if place.is_signed() { "i32" } else { "u32" }, if places.len() == 2 { axis } else { "" });
                values.push(format!(
                    "{ty}(packed[{}][{}] << {}u) >> {}u",
                    word / 4,
                    word % 4,
                    32 - bits - shift,
                    32 - bits
                ));
                let _ = write!(words[*word], " | ((u32({path}{axis}) & {}u) << {shift}u)", place.mask());
            }
            let _ = write!(unpacking, "{path} = {}({}); ", field.wgsl_type(), values.join(", "));
        }
        let structs: String =
            structs.iter().map(|(name, members)| format!("struct {name} {{ {members} }}\n")).collect();
        let quads: Vec<String> = words.chunks(4).map(|quad| format!("vec4({})", quad.join(", "))).collect();
        let (name, lower, quads) = (self.name, self.name.to_lowercase(), quads.join(", "));
        format!(
            "{structs}\
             fn unpack_{lower}(packed: Packed) -> {name} {{ var record: {name}; {unpacking}return record; }}\n\
             fn pack_{lower}(record: {name}) -> Packed {{ return Packed({quads}); }}\n"
        )
    }
}

/// The value of `const NAME = 123u;` in the text of a shader, so that a field can be sized from a number that is tuned
/// there. It fails the build if there is no such line.
pub(crate) const fn wgsl_constant(shader: &str, name: &str) -> u32 {
    const fn after<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
        match (text, start) {
            (_, []) => Some(text),
            ([first, text @ ..], [wanted, start @ ..]) if *first == *wanted => after(text, start),
            _ => None,
        }
    }
    let mut text = shader.as_bytes();
    loop {
        let [first, rest @ ..] = text else { panic!("the shader has no such constant") };
        text = rest;
        if *first == b'\n'
            && let Some(rest) = after(text, b"const ")
            && let Some(rest) = after(rest, name.as_bytes())
            && let Some(mut digits) = after(rest, b" = ")
        {
            let mut value = 0;
            while let [digit @ b'0'..=b'9', rest @ ..] = digits {
                (value, digits) = (10 * value + (*digit - b'0') as u32, rest);
            }
            assert!(matches!(digits, [b';', ..] | [b'u', b';', ..]), "the constant must be a plain decimal number");
            return value;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_as_wide_as_its_largest_value_needs() {
        let fields = [number("", 15), number("", 16), signed("", 1), pair("", 64), choice("", &["a", "b", "c"])];
        assert_eq!(fields.map(|field| field.bits), [4, 5, 2, 8, 2]);
        assert_eq!(wgsl_constant("\nconst AB = 1u;\n// const A = 2u;\nconst A = 4000u;", "A"), 4000);
    }

    #[test]
    #[should_panic(expected = "do not fit")]
    fn one_bit_too_many_is_refused() {
        let mut fields = vec![number("", u32::MAX); RECORD_WORDS];
        fields.push(flag(""));
        Record::new("Full", fields.leak());
    }
}
