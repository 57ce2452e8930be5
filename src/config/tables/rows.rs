//! Merges a scene's rows into a built-in table by name. The tables of materials and of species both use it.

use std::sync::{Mutex, PoisonError};

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::config::InputError;

/// An error, with the name of the row that has it.
#[derive(Debug)]
pub struct RowError {
    pub name: Option<Value>,
    pub error: InputError,
}

impl RowError {
    pub fn new(name: impl Into<Value>, message: impl Into<String>) -> Self {
        Self { name: Some(name.into()), error: InputError::new(message) }
    }
}

/// A cache of tables. They are leaked to be `static`, so each distinct one is made only once.
pub struct Interned<T: 'static>(Mutex<Vec<(Vec<Table>, &'static T)>>);

impl<T> Interned<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get_or_make(
        &self,
        changes: &[Table],
        make: impl FnOnce() -> Result<T, RowError>,
    ) -> Result<&'static T, RowError> {
        let mut made = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, table)) = made.iter().find(|(known, _)| known == changes) {
            return Ok(table);
        }
        let table = Box::leak(Box::new(make()?));
        made.push((changes.to_vec(), table));
        Ok(table)
    }
}

/// Normalises a value, so that `Sand` becomes `sand` and `2.0` becomes `2`.
pub fn tidy(value: &mut Value) {
    match value {
        Value::String(text) => *text = text.trim().to_lowercase(),
        Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => *value = Value::Integer(*number as i64),
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Table(table) => table.iter_mut().for_each(|(_, value)| tidy(value)),
        _ => {}
    }
}

/// Reads the built-in rows with `changes` merged in. `overlay` is given a row, a change to it, and whether it is built in.
pub fn read<T: DeserializeOwned>(
    key: &str,
    builtin: &str,
    changes: &[Table],
    overlay: impl Fn(&mut Table, &Table, bool) -> Result<(), InputError>,
) -> Result<Vec<T>, RowError> {
    let builtin: Table = builtin.parse().expect("a built-in table is TOML");
    let builtin: Vec<Table> = builtin[key].clone().try_into().expect("a built-in table has rows");
    let (mut rows, builtin_rows) = (Vec::<Table>::new(), builtin.len());
    // The built-in rows get the same checks and defaults as a scene's.
    for change in builtin.iter().chain(changes) {
        let name =
            change.get("name").ok_or_else(|| RowError { name: None, error: InputError::new("it needs a `name`") })?;
        let place = rows.iter().position(|row| row["name"] == *name).unwrap_or(rows.len());
        rows.resize_with(rows.len().max(place + 1), Table::new);
        overlay(&mut rows[place], change, place < builtin_rows)
            .map_err(|error| RowError { name: Some(name.clone()), error })?;
    }
    let read = |row: Table| {
        let name = row["name"].clone();
        row.try_into()
            .map_err(|error: toml::de::Error| RowError::new(name, error.to_string().trim().replace('\n', " ")))
    };
    rows.into_iter().map(read).collect()
}

pub fn name_fault(name: &str) -> Option<&'static str> {
    let is_plain = |letter: u8| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == b'_';
    (name.is_empty() || !name.bytes().all(is_plain)).then_some("a name is lower-case letters, digits and underscores")
}
