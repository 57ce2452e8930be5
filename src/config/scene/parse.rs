//! Parses a scene file into its tables, settings, regions and actions.

use serde::Deserialize;
use toml::de::{DeTable, ValueDeserializer};
use toml_parser::lexer::TokenKind;

use super::action_table::{ActionTable, VERBS};
use super::source::{Node, SceneFile};
use super::{Action, Region, Scene};
use crate::config::tables::rows::{self, RowError};
use crate::config::{Bestiary, Element, InputError, Materials, Settings};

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
        // The parser aborts if memory runs out, so make sure first that there is enough.
        let room = Vec::<u8>::new().try_reserve_exact(tokens * BYTES_TO_PARSE_A_TOKEN);
        room.map_err(|_| InputError::new("there is too little memory to read it").at(name))?;
        let file = SceneFile { name, text };
        let root = DeTable::parse(text).map_err(|error| file.syntax_error(&error))?;
        let mut scene = Self::default();
        scene.materials = file.table("material", root.get_ref(), |changes| {
            let table = Materials::with_changes(changes)?;
            table.iter().try_for_each(|material| check_name_is_free(&material.name, None)).map(|()| table)
        })?;
        scene.species = file.table("species", root.get_ref(), |changes| {
            let table = Bestiary::with_changes(changes)?;
            table
                .iter()
                .try_for_each(|species| check_name_is_free(&species.name, Some(scene.materials)))
                .map(|()| table)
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
        // One `set` with several keys has become several actions, so count again.
        check_count(scene.actions.len()).map(|()| scene)
    }
}

/// Every element of the palette needs a name of its own.
fn check_name_is_free(name: &str, materials: Option<&Materials>) -> Result<(), RowError> {
    if Element::OTHERS.iter().any(|element| element.name() == name) {
        return Err(RowError::new(name, "that name is taken"));
    }
    let material = materials.and_then(|materials| materials.named(name));
    material.map_or(Ok(()), |_| Err(RowError::new(name, "a material has that name")))
}

/// Counts the actions and the tokens without allocating. Parsing takes many times the memory of the text, so the limits
/// are checked first.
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

impl SceneFile<'_> {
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
}
