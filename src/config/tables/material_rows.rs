//! Loads the material table, merges in a scene's `[[material]]` rows, and checks that the rules can work with the result.

use std::sync::LazyLock;

use toml::{Table, Value};

use super::materials::{Class, Material, Materials, Role};
use super::rows::{self, Interned, RowError};
use crate::config::InputError;

const FORM_KEYS: [&str; 4] = ["colour", "map", "hardness", "roof_span"];
const ROW_KEYS: [&str; 10] =
    ["name", "class", "role", "slope", "yields", "packed", "soaks", "melts", "flutters", "exact"];
const ROOF_SPANS: std::ops::RangeInclusive<u32> = 24..=160;

impl Default for &'static Materials {
    fn default() -> Self {
        Materials::builtin()
    }
}

impl Materials {
    /// The table in assets/materials.toml.
    pub fn builtin() -> &'static Self {
        static TABLE: LazyLock<&Materials> =
            LazyLock::new(|| Materials::with_changes(Vec::new()).expect("materials.toml is well formed"));
        &TABLE
    }

    pub(in crate::config) fn with_changes(changes: Vec<Table>) -> Result<&'static Self, RowError> {
        static MADE: Interned<Materials> = Interned::new();
        MADE.get_or_make(&changes, || {
            let overlay = |row: &mut Table, change: &Table, is_builtin| overlay(row, change, is_builtin, &ROW_KEYS);
            let rows = rows::read("material", include_str!("../../../assets/materials.toml"), &changes, overlay)?;
            let table = Self::new(rows, changes.clone())?;
            for material in table.iter() {
                fault(material, &table).map_or(Ok(()), |fault| Err(RowError::new(&*material.name, fault)))?;
            }
            Ok(table)
        })
    }
}

/// Merges `change` into `row`. Unless it says otherwise, a new form's map colour is its colour, and is matched only exactly.
fn overlay(row: &mut Table, change: &Table, is_builtin: bool, more_keys: &[&str]) -> Result<(), InputError> {
    for (key, value) in change {
        let known = || FORM_KEYS.iter().chain(more_keys).copied();
        if !known().any(|name| name == key) {
            return Err(InputError::unknown("key", key, known()));
        }
        let differs = |old: &Value| !old.to_string().eq_ignore_ascii_case(&value.to_string());
        if is_builtin && ["class", "map"].contains(&key.as_str()) && row.get(key).is_some_and(differs) {
            return Err(InputError::new(format!("the `{key}` of a built-in material cannot change; add a new one")));
        }
        match (row.entry(key).or_insert(Table::new().into()), value) {
            (Value::Table(old), Value::Table(new)) => overlay(old, new, is_builtin, &[])?,
            (old, new) => *old = new.clone(),
        }
    }
    if !is_builtin && !more_keys.is_empty() {
        row.entry("exact").or_insert(true.into());
    }
    if let Some(colour) = row.get("colour").cloned() {
        row.entry("map").or_insert(colour);
    }
    Ok(())
}

fn fault(material: &Material, table: &Materials) -> Option<String> {
    let Material { name, class, role, yields, packed, .. } = material;
    let is_crumb = |material: &Material| {
        material.role == Some(Role::Food) && material.class == Class::Powder && material.packed.is_none()
    };
    let is_source =
        *class == Class::Fixed && yields.as_deref().and_then(|name| table.named(name)).is_some_and(is_crumb);
    let shares_map_colour =
        material.forms().any(|form| table.forms().filter(|(_, other)| other.map == form.map).count() > 1);
    let spans = format!("`roof_span` must be from {} to {}", ROOF_SPANS.start(), ROOF_SPANS.end());
    let faults = [
        ((*class == Class::Air) != (name == "air"), "only air has that `class`"),
        (packed.is_some() && *class != Class::Powder, "only a powder can be `packed`"),
        ((*role == Some(Role::Water)) != (name == "water"), "only water has that `role`"),
        (
            material.soaks.is_some() && (packed.is_none() || material.melts),
            "only a powder that can be `packed`, and does not melt, `soaks`",
        ),
        ((material.melts || material.flutters) && *class != Class::Powder, "only a powder `melts` or `flutters`"),
        (*role == Some(Role::Soil) && *class != Class::Powder, "soil must be a powder"),
        (*role == Some(Role::Home) && *class != Class::Fixture, "a home must be a fixture"),
        (
            *role == Some(Role::Food) && !is_crumb(material) && !is_source,
            "food is a powder that does not pack, or is fixed and `yields` one",
        ),
        (
            yields.is_some() && !(is_source && *role == Some(Role::Food)),
            "`yields` must name a food that is a powder, and goes with `class = \"fixed\"` and `role = \"food\"`",
        ),
        (material.forms().any(|form| form.hardness > 10), "`hardness` must be from 0 to 10"),
        (material.forms().filter_map(|form| form.roof_span).any(|span| !ROOF_SPANS.contains(&span)), &spans),
        (shares_map_colour, "its `map` colour must be unlike any other"),
    ];
    faults
        .into_iter()
        .find(|(is_at_fault, _)| *is_at_fault)
        .map(|(_, fault)| fault)
        .or(rows::name_fault(name))
        .map(str::to_owned)
}
