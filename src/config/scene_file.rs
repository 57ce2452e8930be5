//! Reads scene files, keeping each value's place so that an error can name its line.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::rows::RowError;
use super::setting::Stored;
use super::{
    Action, Bestiary, Colony, Command, Domain, Element, InputError, Materials, Moisture, Region, Scene, Setting,
    Settings, Shape, Span, Stroke, Value,
};

type Node<'a> = Spanned<DeValue<'a>>;

const STROKE_KEYS: [&str; 12] =
    ["rect", "circle", "line", "spans", "square", "fill", "packed", "moisture", "only_air", "count", "colony", "age"];
const TABLES: [&str; 2] = ["material", "species"];
const TICKS: Domain = Domain::Whole(0, 1 << 53);

impl Scene {
    /// Reads a scene from TOML; `name` is what errors call it. A map that it names is not loaded.
    pub fn parse(name: &str, text: &str) -> Result<Self, InputError> {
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
        Ok(scene)
    }
}

struct SceneFile<'a> {
    name: &'a str,
    text: &'a str,
}

impl SceneFile<'_> {
    fn line_index(&self, span: &Range<usize>) -> usize {
        self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
    }

    fn place(&self, span: Range<usize>, error: InputError) -> InputError {
        error.at(format_args!("{}:{}", self.name, self.line_index(&span) + 1))
    }

    fn error(&self, node: &Node, message: impl Into<String>) -> InputError {
        self.place(node.span(), InputError::new(message))
    }

    fn syntax_error(&self, error: &toml::de::Error) -> InputError {
        let span = error.span().unwrap_or_default();
        let line: String = self.text.lines().nth(self.line_index(&span)).unwrap_or("").chars().take(100).collect();
        self.place(span, InputError::new(format!("{}, in `{}`", error.message(), line.trim().escape_debug())))
    }

    fn value(&self, key: &str, node: &Node, domain: Domain) -> Result<Value, InputError> {
        let value = toml::Value::deserialize(ValueDeserializer::from(node.clone())).ok();
        let value = value.as_ref().and_then(Value::from_toml);
        let value = value
            .ok_or_else(|| self.error(node, format!("`{key}` must be {domain}, not {}", &self.text[node.span()])))?;
        domain.check(key, &value).map_err(|error| self.place(node.span(), error))
    }

    /// Visits each `section.name = value` under `node`, however its tables are nested or its keys dotted.
    fn each_setting(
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
            let misheaded = |_| self.error(rows, format!("each {key} starts with `[[{key}]]`, in double brackets"));
            Vec::<toml::Table>::deserialize(ValueDeserializer::from(rows.clone())).map_err(misheaded)
        };
        let changes = rows.map(read).transpose()?.unwrap_or_default();
        make(changes.clone()).map_err(|RowError { name, error }| {
            let index = changes.iter().rposition(|row| row.get("name") == name.as_ref());
            let row = rows.zip(index).and_then(|(rows, index)| rows.get_ref().get(index));
            let error = error.at(name.map_or_else(|| key.to_owned(), |name| format!("{key} {name}")));
            self.place(row.map(Node::span).unwrap_or_default(), error)
        })
    }

    /// The tables of a list such as `[[action]]`.
    fn list<'n>(&self, key: &str, list: &'n Node<'n>) -> Result<Vec<(&'n Node<'n>, &'n DeTable<'n>)>, InputError> {
        let misheaded = |node| self.error(node, format!("each {key} starts with `[[{key}]]`, in double brackets"));
        let nodes = list.get_ref().as_array().ok_or_else(|| misheaded(list))?;
        nodes.iter().map(|node| Ok((node, node.get_ref().as_table().ok_or_else(|| misheaded(node))?))).collect()
    }

    fn allow_only(&self, what: &str, table: &DeTable, known: &[&str]) -> Result<(), InputError> {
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
    fn numbers<const N: usize>(&self, key: &str, node: &Node, names: [&str; N]) -> Result<[i32; N], InputError> {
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

/// One `[[action]]`.
struct ActionTable<'a> {
    file: &'a SceneFile<'a>,
    node: &'a Node<'a>,
    table: &'a DeTable<'a>,
    scene: &'a Scene,
}

impl ActionTable<'_> {
    fn read(&self) -> Result<Vec<Action>, InputError> {
        self.file.allow_only(
            "action key",
            self.table,
            &[&["tick", "until", "paint", "set", "pointer"][..], &STROKE_KEYS].concat(),
        )?;
        let tick = self.number("tick", TICKS, 0.0)? as u64;
        let until = self.number("until", TICKS, 0.0)? as u64;
        if (1..tick).contains(&until) {
            self.forbid(&["until"], &format!("must be 0, or no earlier than `tick`, which is {tick}"))?;
        }
        let mut commands = Vec::new();
        match (self.table.get("paint"), self.table.get("set").or(self.table.get("pointer"))) {
            (None, None) => return Err(self.file.error(self.node, "an action needs `paint`, `set` or `pointer`")),
            (Some(paint), _) => commands.push(Command::Paint(self.stroke(paint)?)),
            (None, _) => self.forbid(&STROKE_KEYS, "goes with `paint`")?,
        }
        if let Some(pointer) = self.table.get("pointer") {
            let is_gone = pointer.get_ref().as_bool() == Some(false);
            commands.push(Command::Point(
                (!is_gone).then(|| self.file.numbers("pointer", pointer, ["x", "y"])).transpose()?,
            ));
        }
        if let Some(set) = self.table.get("set") {
            let example = "`set` must be a table, such as { \"dig.enabled\" = false }";
            for (key, node) in set.get_ref().as_table().ok_or_else(|| self.file.error(set, example))? {
                self.file.each_setting(key.get_ref(), node, &mut |setting, value| {
                    Command::set(setting, value).map(|command| commands.push(command))
                })?;
            }
        }
        Ok(commands.into_iter().map(|command| Action { tick, until: until.max(tick), command }).collect())
    }

    fn number(&self, key: &str, domain: Domain, default: f64) -> Result<f64, InputError> {
        self.table.get(key).map_or(Ok(default), |node| Ok(self.file.value(key, node, domain)?.number()))
    }

    fn forbid(&self, keys: &[&str], reason: &str) -> Result<(), InputError> {
        let present = keys.iter().find_map(|&key| Some((key, self.table.get(key)?)));
        present.map_or(Ok(()), |(key, node)| Err(self.file.error(node, format!("`{key}` {reason}"))))
    }

    fn stroke(&self, paint: &Node) -> Result<Stroke, InputError> {
        let name = paint.get_ref().as_str().unwrap_or(&self.file.text[paint.span()]);
        if let Some(loose) = name.strip_prefix("packed ") {
            return Err(self
                .file
                .error(paint, format!("for firm ground, write `paint = \"{loose}\"` and `packed = true`")));
        }
        let element =
            Element::named_in(self.scene, name).map_err(|error| self.file.place(paint.span(), error.at("`paint`")))?;
        if !element.is_counted() {
            self.forbid(&["count"], "goes with ants or wildlife; use `fill` to paint some of a shape's cells")?;
        }
        if !element.has_colony() {
            self.forbid(&["colony"], "goes with ants, queen, home, food_scent or dig_scent")?;
        }
        if element != Element::Ants {
            self.forbid(&["age"], "goes with `paint = \"ants\"`")?;
        }
        let colony = self.number("colony", Domain::Whole(1, Colony::ALL.len() as i64), 1.0)?;
        let age = self.number("age", Domain::Whole(0, Settings::LONGEST_LIFE.into()), 0.0)?;
        if !matches!(element, Element::Material(_)) {
            self.forbid(&["spans", "only_air"], "goes with a material")?;
        }
        if !element.soaks() {
            self.forbid(&["moisture"], "goes with a material that soaks, such as sand or dirt")?;
        }
        let moisture =
            self.table.get("moisture").map(|node| self.file.value("moisture", node, Domain::Choice(Moisture::NAMES)));
        Ok(Stroke {
            moisture: moisture.transpose()?.map(Stored::load).unwrap_or_default(),
            only_air: self.number("only_air", Domain::Flag, 0.0)? != 0.0,
            colony: Colony::ALL[colony as usize - 1],
            age: self.table.get("age").map(|_| age as u32),
            fill: self.number("fill", Domain::Real(0.0, 1.0), 1.0)?,
            packed: self.number("packed", Domain::Flag, 0.0)? != 0.0,
            count: self.number("count", Domain::Whole(0, u32::MAX.into()), 1.0)? as u32,
            ..Stroke::new(element, self.shape()?)
        })
    }

    fn shape(&self) -> Result<Shape, InputError> {
        let mut given =
            ["rect", "circle", "line", "spans"].into_iter().filter_map(|key| Some((key, self.table.get(key)?)));
        let (Some((key, node)), None) = (given.next(), given.next()) else {
            return Err(self
                .file
                .error(self.node, "`paint` needs exactly one of `rect`, `circle`, `line` and `spans`"));
        };
        if key != "line" {
            self.forbid(&["square"], "goes with `line`")?;
        }
        Ok(match key {
            "rect" => {
                let [x, y, width, height] = self.file.numbers(key, node, ["x", "y", "width", "height"])?;
                Shape::Rect { corner: [x, y], size: [width as u32, height as u32] }
            }
            "circle" => {
                let [x, y, radius] = self.file.numbers(key, node, ["x", "y", "radius"])?;
                Shape::Circle { centre: [x, y], radius: radius as u32 }
            }
            "line" => {
                let [x0, y0, x1, y1, radius] = self.file.numbers(key, node, ["x0", "y0", "x1", "y1", "radius"])?;
                let (from, to, radius) = ([x0, y0], [x1, y1], radius as u32);
                let is_square = self.number("square", Domain::Flag, 0.0)? != 0.0;
                if is_square { Shape::SquareLine { from, to, radius } } else { Shape::Line { from, to, radius } }
            }
            _ => {
                let list = node.get_ref().as_array().ok_or_else(|| self.file.error(node, "`spans` must be a list"))?;
                let span = |item| {
                    self.file.numbers(key, item, ["y", "x0", "x1"]).map(|[y, first, last]| Span { y, first, last })
                };
                Shape::Spans(list.iter().map(span).collect::<Result<_, _>>()?)
            }
        })
    }
}
