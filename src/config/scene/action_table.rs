//! Reads one `[[action]]` of a scene file.

use toml::de::DeTable;

use super::source::{Node, SceneFile};
use super::{Action, Scene};
use crate::config::value::Stored;
use crate::config::{Colony, Command, Domain, Element, InputError, Moisture, Settings, Shape, Span, Stroke};

pub(super) const VERBS: [&str; 3] = ["paint", "set", "pointer"];
const STROKE_KEYS: [&str; 12] =
    ["rect", "circle", "line", "spans", "square", "fill", "packed", "moisture", "only_air", "count", "colony", "age"];
const TICKS: Domain = Domain::Whole(0, Action::LAST_TICK as i64);

pub(super) struct ActionTable<'a> {
    pub file: &'a SceneFile<'a>,
    pub node: &'a Node<'a>,
    pub table: &'a DeTable<'a>,
    pub scene: &'a Scene,
}

impl ActionTable<'_> {
    pub fn read(&self) -> Result<Vec<Action>, InputError> {
        self.file.allow_only("action key", self.table, &[&["tick", "until"][..], &VERBS, &STROKE_KEYS].concat())?;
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
