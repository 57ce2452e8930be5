//! Reads checked values out of a scene file's TOML. Each value keeps its position, so that an error can name its line.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::config::{Domain, InputError, Setting, Shape, Value};

pub(super) type Node<'a> = Spanned<DeValue<'a>>;

pub(super) struct SceneFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl SceneFile<'_> {
    fn line_index(&self, span: &Range<usize>) -> usize {
        self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
    }

    pub fn place(&self, span: Range<usize>, error: InputError) -> InputError {
        error.at(format_args!("{}:{}", self.name, self.line_index(&span) + 1))
    }

    pub fn error(&self, node: &Node, message: impl Into<String>) -> InputError {
        self.place(node.span(), InputError::new(message))
    }

    pub fn misheaded(&self, key: &str, node: &Node) -> InputError {
        self.error(node, format!("each {key} starts with `[[{key}]]`, in double brackets"))
    }

    pub fn syntax_error(&self, error: &toml::de::Error) -> InputError {
        let span = error.span().unwrap_or_default();
        let line: String = self.text.lines().nth(self.line_index(&span)).unwrap_or("").chars().take(100).collect();
        self.place(
            span,
            InputError::new(format!("{}, in `{}`", error.message(), line.trim().replace(char::is_control, " "))),
        )
    }

    pub fn value(&self, key: &str, node: &Node, domain: Domain) -> Result<Value, InputError> {
        let value = toml::Value::deserialize(ValueDeserializer::from(node.clone())).ok();
        let value = value.as_ref().and_then(Value::from_toml);
        let value = value
            .ok_or_else(|| self.error(node, format!("`{key}` must be {domain}, not {}", &self.text[node.span()])))?;
        domain.check(key, &value).map_err(|error| self.place(node.span(), error))
    }

    /// Visits each `section.name = value` under `node`, however its tables are nested or its keys dotted.
    pub fn each_setting(
        &self,
        key: &str,
        node: &Node,
        visit: &mut impl FnMut(&'static Setting, &Value) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        if let Some(table) = node.get_ref().as_table() {
            return (table.iter())
                .try_for_each(|(name, inner)| self.each_setting(&format!("{key}.{}", name.get_ref()), inner, visit));
        }
        let setting = Setting::named(key).map_err(|error| self.place(node.span(), error))?;
        visit(setting, &self.value(key, node, setting.domain)?).map_err(|error| self.place(node.span(), error))
    }

    /// The tables of a list such as `[[action]]`.
    pub fn list<'n>(&self, key: &str, list: &'n Node<'n>) -> Result<Vec<(&'n Node<'n>, &'n DeTable<'n>)>, InputError> {
        let misheaded = |node| self.misheaded(key, node);
        let nodes = list.get_ref().as_array().ok_or_else(|| misheaded(list))?;
        nodes.iter().map(|node| Ok((node, node.get_ref().as_table().ok_or_else(|| misheaded(node))?))).collect()
    }

    pub fn allow_only(&self, what: &str, table: &DeTable, known: &[&str]) -> Result<(), InputError> {
        let stray = table.keys().find(|key| !known.contains(&&**key.get_ref()));
        stray.map_or(Ok(()), |key| {
            Err(self.place(key.span(), InputError::unknown(what, key.get_ref(), known.iter().copied())))
        })
    }

    /// Reads a shape's list of numbers. Those named x or y may be negative.
    pub fn numbers<const N: usize>(&self, key: &str, node: &Node, names: [&str; N]) -> Result<[i32; N], InputError> {
        let items = (node.get_ref().as_array().filter(|items| items.len() == N))
            .ok_or_else(|| self.error(node, format!("`{key}` must be [{}]", names.join(", "))))?;
        let mut numbers = [0; N];
        for ((number, item), name) in numbers.iter_mut().zip(items).zip(names) {
            let reach = i64::from(Shape::REACH);
            let domain = Domain::Whole(if name.starts_with(['x', 'y']) { -reach } else { 0 }, reach);
            *number = self.value(&format!("{key} {name}"), item, domain)?.number() as i32;
        }
        Ok(numbers)
    }
}
