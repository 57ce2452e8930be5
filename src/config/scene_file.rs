//! Reads scene files, keeping each value's place so that an error can name its line.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml_parser::lexer::TokenKind;

use super::action_table::{ActionTable, VERBS};
use super::rows::{self, RowError};
use super::{Action, Bestiary, Domain, InputError, Materials, Region, Scene, Setting, Settings, Shape, Value};

pub(super) type Node<'a> = Spanned<DeValue<'a>>;

const BYTES_TO_PARSE_A_TOKEN: usize = 128;
const TABLES: [&str; 2] = ["material", "species"];

impl Scene {
    /// Reads a scene from TOML; `name` is what errors call it. A map that it names is not loaded.
    pub fn parse(name: &str, text: &str) -> Result<Self, InputError> {
        Self::parse_within(name, text, Self::MOST_ACTIONS)
    }

    pub(crate) fn parse_within(name: &str, text: &str, most_actions: usize) -> Result<Self, InputError> {
        let check_count = |count: usize| match count > most_actions {
            true => {
                Err(InputError::new(format!("it has {count} actions, but may have at most {most_actions}")).at(name))
            }
            false => Ok(()),
        };
        let (actions, tokens) = count(text);
        check_count(actions)?;
        // The parser would abort.
        let room = Vec::<u8>::new().try_reserve_exact(tokens * BYTES_TO_PARSE_A_TOKEN);
        room.map_err(|_| InputError::new("there is too little memory to read it").at(name))?;
        let file = SceneFile { name, text };
        let root = DeTable::parse(text).map_err(|error| file.syntax_error(&error))?;
        let mut scene = Self::default();
        scene.materials = file.table("material", root.get_ref(), Materials::with_changes)?;
        scene.species = file.table("species", root.get_ref(), |changes| {
            let table = Bestiary::with_changes(changes)?;
            let clash = table.iter().find(|species| scene.materials.named(&species.name).is_some());
            clash.map_or(Ok(table), |species| {
                Err(RowError::new(&*species.name, InputError::new("a material has that name")))
            })
        })?;
        for (key, node) in root.get_ref().iter().filter(|(key, _)| !TABLES.contains(&&**key.get_ref())) {
            if key.get_ref() == "action" {
                scene.actions = file.actions(node, &scene)?;
                continue;
            }
            if key.get_ref() == "region" {
                scene.regions = file.regions(node)?;
                continue;
            }
            let sections =
                || Settings::sections().map(|section| section[0].section()).chain(["action", "region"]).chain(TABLES);
            if !sections().any(|section| section == key.get_ref())
                && (node.get_ref().is_table() || node.get_ref().is_array())
            {
                return Err(file.place(key.span(), InputError::unknown("section", key.get_ref(), sections())));
            }
            file.each_setting(key.get_ref(), node, &mut |setting, value| scene.settings.set(setting, value))?;
        }
        // One `set` may have become several.
        check_count(scene.actions.len()).map(|()| scene)
    }
}

/// The actions and the tokens. Parsing takes many times the memory of the text, and this takes none.
fn count(text: &str) -> (usize, usize) {
    let (mut actions, mut tokens, mut word) = (0, 0, "");
    for token in toml_parser::Source::new(text).lex() {
        tokens += 1;
        match token.kind() {
            TokenKind::Whitespace => {}
            TokenKind::Equals => actions += usize::from(VERBS.contains(&word.trim_matches(['"', '\'']))),
            _ => word = &text[token.span().start()..token.span().end()],
        }
    }
    (actions, tokens)
}

pub(super) struct SceneFile<'a> {
    name: &'a str,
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

    fn misheaded(&self, key: &str, node: &Node) -> InputError {
        self.error(node, format!("each {key} starts with `[[{key}]]`, in double brackets"))
    }

    fn syntax_error(&self, error: &toml::de::Error) -> InputError {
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

    /// The built-in table, with whatever rows the file has under `key`.
    fn table<T>(
        &self,
        key: &str,
        root: &DeTable,
        make: impl FnOnce(Vec<toml::Table>) -> Result<T, RowError>,
    ) -> Result<T, InputError> {
        let rows = root.get(key);
        let read = |rows: &Node| {
            let misheaded = |_| self.misheaded(key, rows);
            Vec::<toml::Table>::deserialize(ValueDeserializer::from(rows.clone())).map_err(misheaded)
        };
        let mut changes = rows.map(read).transpose()?.unwrap_or_default();
        changes.iter_mut().flatten().for_each(|(_, value)| rows::tidy(value));
        make(changes.clone()).map_err(|RowError { name, error }| {
            let index = changes.iter().rposition(|row| row.get("name") == name.as_ref());
            let row = rows.zip(index).and_then(|(rows, index)| rows.get_ref().get(index));
            let error = error.at(name.map_or_else(|| key.to_owned(), |name| format!("{key} {name}")));
            self.place(row.map(Node::span).unwrap_or_default(), error)
        })
    }

    /// The tables of a list such as `[[action]]`.
    fn list<'n>(&self, key: &str, list: &'n Node<'n>) -> Result<Vec<(&'n Node<'n>, &'n DeTable<'n>)>, InputError> {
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

    fn actions<'n>(&self, list: &'n Node<'n>, scene: &Scene) -> Result<Vec<Action>, InputError> {
        let mut actions = Vec::new();
        for (node, table) in self.list("action", list)? {
            actions.extend(ActionTable { file: self, node, table, scene }.read()?);
        }
        Ok(actions)
    }

    fn regions<'n>(&self, list: &'n Node<'n>) -> Result<Vec<Region>, InputError> {
        let mut regions = Vec::<Region>::new();
        for (node, table) in self.list("region", list)? {
            self.allow_only("region key", table, &["name", "rect"])?;
            let name = table.get("name").and_then(|name| name.get_ref().as_str());
            let (name, rect) = name
                .zip(table.get("rect"))
                .ok_or_else(|| self.error(node, "a region needs a `name` in quotes and a `rect`"))?;
            let [x, y, width, height] = self.numbers("rect", rect, ["x", "y", "width", "height"])?;
            if regions.iter().any(|other| other.name == name) {
                return Err(self.error(node, format!("two regions are named {name:?}")));
            }
            if regions.len() == Region::MOST {
                return Err(self.error(node, format!("a scene may have at most {} regions", Region::MOST)));
            }
            regions.push(Region { name: name.to_owned(), corner: [x, y], size: [width as u32, height as u32] });
        }
        Ok(regions)
    }

    /// A shape's numbers. Those named x or y may be negative.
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
