//! Turns the material table into shader functions. They reduce to a few bitwise operations, with no table to load.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::config::{Class, Form, Kind, Material, Materials, Moisture, Role, Slope, Soaking};

/// The kinds that agree with `bits` wherever `mask` is set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pattern {
    mask: u8,
    bits: u8,
}

/// A small set of patterns that match exactly these kinds. Patterns that differ in one bit are merged, so that a soil's
/// eight forms cost one test.
fn patterns(kinds: impl IntoIterator<Item = Kind>) -> BTreeSet<Pattern> {
    let whole = kinds.into_iter().map(|kind| Pattern { mask: Kind::COUNT as u8 - 1, bits: kind.0 });
    (0..Kind::COUNT.ilog2()).rev().fold(whole.collect(), |patterns: BTreeSet<_>, place| {
        let merged =
            |&Pattern { mask, bits }: &Pattern| match patterns.contains(&Pattern { mask, bits: bits ^ 1 << place }) {
                true => Pattern { mask: mask & !(1 << place), bits: bits & !(1 << place) },
                false => Pattern { mask, bits },
            };
        patterns.iter().map(merged).collect()
    })
}

/// Two WGSL expressions: the cells of `row` that are any of these kinds, and whether `kind` is.
fn tests(kinds: impl IntoIterator<Item = Kind>) -> [String; 2] {
    let patterns = patterns(kinds);
    let cells = patterns.iter().map(|Pattern { mask, bits }| format!(" | cells_like(row, {bits}u, {mask}u)"));
    let kind = patterns.iter().map(|Pattern { mask, bits }| format!(" | ((kind & {mask}u) == {bits}u)"));
    [format!("(0u{})", cells.collect::<String>()), format!("(false{})", kind.collect::<String>())]
}

/// Generates `NAME_cells(row)` and `is_NAME(kind)` for each property, such as `gentle_cells` and `is_gentle`.
pub(crate) fn sets(materials: &Materials) -> String {
    type Property = fn(&Material, &Form) -> bool;
    let properties: [(&str, Property); _] = [
        ("gentle", |material, form| {
            material.class == Class::Powder && material.slope == Slope::Gentle && form.kind.moves()
        }),
        ("packable", |material, form| material.packed.is_some() && form.kind.moves()),
        ("packed", |material, form| material.packed.is_some() && !form.kind.moves()),
        ("soil", |material, _| material.role == Some(Role::Soil)),
        ("food", |material, _| material.role == Some(Role::Food)),
        ("endless", |material, _| material.yields.is_some()),
        ("home", |material, _| material.role == Some(Role::Home)),
        ("water", |material, _| material.role == Some(Role::Water)),
        ("absorbent", |material, _| material.soaks.is_some()),
        ("slow_soaking", |material, _| material.soaks == Some(Soaking::Slow)),
        ("drinkable", |material, form| {
            material.soaks.is_some() && !form.kind.moves() && form.moisture != Moisture::Dry
        }),
        ("fluttering", |material, _| material.flutters),
        ("frozen", |material, _| material.melts),
    ];
    let mut wgsl = String::new();
    for (name, holds) in properties {
        let [cells, kind] =
            tests(materials.variants().filter(|(material, form)| holds(material, form)).map(|(_, form)| form.kind));
        let _ = writeln!(wgsl, "fn {name}_cells(row: Row) -> u32 {{ return {cells}; }}");
        let _ = writeln!(wgsl, "fn is_{name}(kind: u32) -> bool {{ return {kind}; }}");
    }
    let hardness = |material: &Material, form: &Form| (material.role == Some(Role::Soil)).then_some(form.hardness);
    let liftable =
        by_value(materials, hardness).map(|(most, [cells, _])| format!(" | select(0u, {cells}, most >= {most}u)"));
    let _ = writeln!(
        wgsl,
        "fn soil_cells_up_to(row: Row, most: u32) -> u32 {{ return 0u{}; }}",
        liftable.collect::<String>()
    );
    wgsl
}

/// Groups the kinds by their value, and gives the [`tests`] for each group.
fn by_value(
    materials: &Materials,
    value: impl Fn(&Material, &Form) -> Option<u32>,
) -> impl Iterator<Item = (u32, [String; 2])> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (value, kind) in materials.variants().filter_map(|(material, form)| Some((value(material, form)?, form.kind))) {
        groups.entry(value).or_default().push(kind);
    }
    groups.into_iter().map(|(value, kinds)| (value, tests(kinds)))
}

/// Generates `NAME(kind)` for each numeric column of the table, and `nth_liquid(index)`.
pub(crate) fn values(materials: &Materials) -> String {
    type Column<'a> = &'a dyn Fn(&Material, &Form) -> Option<u32>;
    let columns: [(&str, Column); 4] = [
        ("hardness", &|_, form| Some(form.hardness)),
        ("roof_span", &|_, form| form.roof_span),
        ("yield_of", &|material, _| Some(materials.named(material.yields.as_deref()?)?.plain.kind.0.into())),
        ("colour_bytes", &|_, form| {
            Some(u32::from_le_bytes([form.colour.0[0], form.colour.0[1], form.colour.0[2], 255]))
        }),
    ];
    let mut wgsl = String::new();
    for (name, value) in columns {
        let cases: String =
            by_value(materials, value).map(|(value, [_, kind])| format!(" | select(0u, {value}u, {kind})")).collect();
        let _ = writeln!(wgsl, "fn {name}(kind: u32) -> u32 {{ return 0u{cases}; }}");
    }
    let liquids = materials.iter().filter(|material| material.class == Class::Liquid).zip(0..);
    let cases: Vec<_> =
        liquids.map(|(liquid, index)| format!("select(0u, {}u, index == {index}u)", liquid.plain.kind.0)).collect();
    let _ = writeln!(
        wgsl,
        "const LIQUID_COUNT = {}u;\nfn nth_liquid(index: u32) -> u32 {{ return {}; }}",
        cases.len(),
        cases.join(" | ")
    );
    wgsl
}
