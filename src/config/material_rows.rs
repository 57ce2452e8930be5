//! Lays a scene's `[[material]]` rows over the built-in table, and checks that the rules can work with the result.

use std::sync::{Mutex, PoisonError};

use toml::{Table, Value};

use super::{Class, Element, InputError, Material, Materials, Role};

const FORM_KEYS: [&str; 5] = ["colour", "map", "hardness", "damp", "roof_span"];
const ROW_KEYS: [&str; 6] = ["name", "class", "role", "slope", "yields", "packed"];
const ROOF_SPANS: std::ops::RangeInclusive<u32> = 24..=160;

/// What is wrong, and with the material of which name.
#[derive(Debug)]
pub(super) struct RowError {
    pub name: Option<Value>,
    pub error: InputError,
}

impl RowError {
    pub fn new(name: impl Into<Value>, error: InputError) -> Self {
        let name = name.into();
        Self { error: error.at(format_args!("material {name}")), name: Some(name) }
    }
}

impl Materials {
    /// Tables last as long as the program, so each is made only once.
    pub(super) fn with_changes(changes: Vec<Table>) -> Result<&'static Self, RowError> {
        static MADE: Mutex<Vec<&Materials>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(table) = made.iter().find(|table| table.changes == changes) {
            return Ok(table);
        }
        let builtin: Table = include_str!("../../assets/materials.toml").parse().expect("materials.toml is TOML");
        let mut rows: Vec<Table> = builtin["material"].clone().try_into().expect("materials.toml has rows");
        let builtin_rows = rows.len();
        for change in &changes {
            let name = change
                .get("name")
                .ok_or_else(|| RowError { name: None, error: InputError::new("a material needs a `name`") })?;
            let place = rows.iter().position(|row| row["name"] == *name).unwrap_or(rows.len());
            rows.resize_with(rows.len().max(place + 1), Table::new);
            overlay(&mut rows[place], change, place < builtin_rows, &ROW_KEYS)
                .map_err(|error| RowError::new(name.clone(), error))?;
        }
        let read = |row: Table| {
            let name = row["name"].clone();
            row.try_into().map_err(|error: toml::de::Error| RowError::new(name, InputError::new(error.message())))
        };
        let table = Self::new(rows.into_iter().map(read).collect::<Result<_, _>>()?, changes)?;
        for material in table.iter() {
            fault(material, &table)
                .map_or(Ok(()), |fault| Err(RowError::new(&*material.name, InputError::new(fault))))?;
        }
        made.push(Box::leak(Box::new(table)));
        Ok(made[made.len() - 1])
    }
}

/// A new form's map colour is its colour, unless it has one of its own.
fn overlay(row: &mut Table, change: &Table, is_builtin: bool, more_keys: &[&str]) -> Result<(), InputError> {
    for (key, value) in change {
        let known = || FORM_KEYS.iter().chain(more_keys).copied();
        if !known().any(|name| name == key) {
            return Err(InputError::unknown("key", key, known()));
        }
        if is_builtin && ["class", "map"].contains(&key.as_str()) && row.get(key).is_some_and(|old| old != value) {
            return Err(InputError::new(format!("the `{key}` of a built-in material cannot change; add a new one")));
        }
        match (row.entry(key).or_insert(Table::new().into()), value) {
            (Value::Table(old), Value::Table(new)) => overlay(old, new, is_builtin, &[])?,
            (old, new) => *old = new.clone(),
        }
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
    let is_plain = |letter: u8| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == b'_';
    let shares_map_colour =
        material.forms().any(|form| table.forms().filter(|(_, other)| other.map == form.map).count() > 1);
    let spans = format!("`roof_span` must be from {} to {}", ROOF_SPANS.start(), ROOF_SPANS.end());
    let faults = [
        (name.is_empty() || !name.bytes().all(is_plain), "a name is lower-case letters, digits and underscores"),
        (Element::OTHERS.iter().any(|element| element.name() == name), "that name is taken"),
        ((*class == Class::Air) != (name == "air"), "only air has that `class`"),
        (packed.is_some() && *class != Class::Powder, "only a powder can be `packed`"),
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
    faults.into_iter().find(|(is_at_fault, _)| *is_at_fault).map(|(_, fault)| fault.to_owned())
}
