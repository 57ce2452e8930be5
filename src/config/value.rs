//! The values that settings and scene keys can have, and how each is checked against its range.

use std::fmt;

use super::InputError;

/// 1.0 in the fixed-point form in which fractions reach the shaders.
pub const FIXED_ONE: u32 = 256;

/// The nearest fixed-point number, except that only zero becomes zero.
pub fn fixed(real: f64) -> u32 {
    ((real * f64::from(FIXED_ONE)).round() as u32).max((real > 0.0).into())
}

/// The value of a setting or a scene key, before or after it is checked.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// `true` or `false`.
    Flag(bool),
    /// Such as `3`.
    Whole(i64),
    /// Such as `0.5`.
    Real(f64),
    /// A choice or a path.
    Text(String),
}

impl Value {
    /// Reads the right-hand side of `--set KEY=VALUE`, where text needs no quotes.
    pub fn from_argument(text: &str) -> Self {
        let text = text.trim();
        (text.parse::<toml::Value>().ok().and_then(|value| Self::from_toml(&value)))
            .unwrap_or_else(|| Self::Text(text.to_owned()))
    }

    pub(crate) fn from_toml(value: &toml::Value) -> Option<Self> {
        match value {
            toml::Value::Boolean(flag) => Some(Self::Flag(*flag)),
            toml::Value::Integer(whole) => Some(Self::Whole(*whole)),
            toml::Value::Float(real) => Some(Self::Real(*real)),
            toml::Value::String(text) => Some(Self::Text(text.clone())),
            _ => None,
        }
    }

    /// The value as a number. A flag is 0 or 1, and text is 0.
    pub fn number(&self) -> f64 {
        match *self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
            Self::Flag(flag) => f64::from(flag),
            Self::Text(_) => 0.0,
        }
    }
}

/// Writes the value as TOML.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Whole(whole) => whole.fmt(f),
            Self::Real(real) => write!(f, "{real:?}"),
            Self::Text(text) => toml::Value::from(text.as_str()).fmt(f),
        }
    }
}

/// The values that something accepts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Domain {
    /// On or off.
    Flag,
    /// A whole number in this range, ends included.
    Whole(i64, i64),
    /// Any number in this range, ends included.
    Real(f64, f64),
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A file's path.
    Path,
}

impl Domain {
    /// Checks `value` and normalises it: `1` becomes `1.0`, and `Side` becomes `side`. An error names it as `key`.
    pub fn check(self, key: &str, value: &Value) -> Result<Value, InputError> {
        let number = value.number();
        let accepted = match (self, value) {
            (Self::Flag, Value::Flag(_)) | (Self::Path, Value::Text(_)) => Some(value.clone()),
            (Self::Whole(least, most), Value::Whole(_) | Value::Real(_)) => (number.fract() == 0.0
                && (least as f64..=most as f64).contains(&number))
            .then_some(Value::Whole(number as i64)),
            (Self::Real(least, most), Value::Whole(_) | Value::Real(_)) => {
                (least..=most).contains(&number).then_some(Value::Real(number))
            }
            (Self::Choice(names), Value::Text(text)) => {
                names.iter().find(|name| name.eq_ignore_ascii_case(text.trim())).map(|&name| Value::Text(name.into()))
            }
            _ => None,
        };
        let is_quoted_by_mistake =
            matches!(value, Value::Text(text) if !matches!(Value::from_argument(text), Value::Text(_)));
        let hint = if is_quoted_by_mistake { "; leave out the quotes" } else { "" };
        accepted.ok_or_else(|| InputError::new(format!("`{key}` must be {self}, not {value}{hint}")))
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => f.write_str("true or false"),
            Self::Whole(least, most) => write!(f, "a whole number from {least} to {most}"),
            Self::Real(least, most) => write!(f, "a number from {least} to {most}"),
            Self::Choice(names) => write!(f, "one of \"{}\"", names.join("\", \"")),
            Self::Path => f.write_str("a file's path in quotes"),
        }
    }
}

/// A Rust type that holds a setting. `load` is only given values that the setting's domain has accepted.
pub(super) trait Stored {
    fn load(value: Value) -> Self;
    fn value(&self) -> Value;
}

impl Stored for bool {
    fn load(value: Value) -> Self {
        value == Value::Flag(true)
    }
    fn value(&self) -> Value {
        Value::Flag(*self)
    }
}

impl Stored for u32 {
    fn load(value: Value) -> Self {
        value.number() as u32
    }
    fn value(&self) -> Value {
        Value::Whole(i64::from(*self))
    }
}

impl Stored for f64 {
    fn load(value: Value) -> Self {
        value.number()
    }
    fn value(&self) -> Value {
        Value::Real(*self)
    }
}

impl Stored for String {
    fn load(value: Value) -> Self {
        if let Value::Text(text) = value { text } else { value.to_string() }
    }
    fn value(&self) -> Value {
        Value::Text(self.clone())
    }
}
