//! Writes a scene as the text that `parse` reads.

use std::fmt::{self, Write};

use super::{Action, Region, Scene};
use crate::config::{Colony, Command, Element, Moisture, Settings, Shape, Span, Stroke};

impl Settings {
    /// Writes every setting, so that the text means the same whatever the defaults become.
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for section in Self::sections() {
            let _ = writeln!(text, "\n[{}]", section[0].section());
            for setting in section {
                let _ = writeln!(text, "{} = {}", setting.name(), self.get(setting));
            }
        }
        text
    }
}

impl Scene {
    /// Writes it as a scene file. A map is not included, but only named by `world.map`.
    pub fn to_toml(&self) -> String {
        let actions: String = self.actions.iter().map(|action| format!("  {{ {action} }},\n")).collect();
        let rows = |rows: &[toml::Table]| {
            rows.iter().map(|row| format!("  {},\n", toml::Value::from(row.clone()))).collect::<String>()
        };
        let (materials, species) = (rows(&self.materials.changes), rows(&self.species.changes));
        let region = |Region { name, corner: [x, y], size: [width, height] }: &Region| {
            format!("  {{ name = {}, rect = [{x}, {y}, {width}, {height}] }},\n", toml::Value::from(&**name))
        };
        let regions: String = self.regions.iter().map(region).collect();
        format!(
            "region = [\n{regions}]\nmaterial = [\n{materials}]\nspecies = [\n{species}]\naction = [\n{actions}]\n{}",
            self.settings.to_toml()
        )
    }
}

/// Writes the keys of an inline table, without its braces.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick = {}, ", self.tick)?;
        if self.until > self.tick {
            write!(f, "until = {}, ", self.until)?;
        }
        match &self.command {
            Command::Set(setting, value) => write!(f, "set = {{ \"{}\" = {value} }}", setting.key),
            Command::Paint(stroke) => write_stroke(stroke, f),
            Command::Point(Some([x, y])) => write!(f, "pointer = [{x}, {y}]"),
            Command::Point(None) => write!(f, "pointer = false"),
        }
    }
}

/// Leaves out the keys that have no effect on this element, because the parser refuses them.
fn write_stroke(stroke: &Stroke, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Stroke { element, shape, fill, packed, moisture, only_air, count, colony, age } = stroke;
    write!(f, "paint = {}, ", toml::Value::from(element.name()))?;
    write_shape(shape, f)?;
    let is_material = matches!(element, Element::Material(_));
    let options = [
        ("fill", (*fill != 1.0).then(|| format!("{fill:?}"))),
        ("packed", (*packed && is_material).then(|| true.to_string())),
        ("moisture", (*moisture != Moisture::default() && element.soaks()).then(|| format!("{:?}", moisture.name()))),
        ("only_air", (*only_air && is_material).then(|| true.to_string())),
        ("count", element.is_counted().then(|| count.to_string())),
        ("colony", (element.has_colony() && *colony != Colony::default()).then(|| colony.number().to_string())),
        ("age", age.filter(|_| *element == Element::Ants).map(|age| age.to_string())),
    ];
    options
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
        .try_for_each(|(key, value)| write!(f, ", {key} = {value}"))
}

fn write_shape(shape: &Shape, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let [[x0, y0], [x1, y1]] = shape.ends();
    match shape {
        Shape::Rect { corner: [x, y], size: [width, height] } => write!(f, "rect = [{x}, {y}, {width}, {height}]"),
        Shape::Circle { radius, .. } => write!(f, "circle = [{x0}, {y0}, {radius}]"),
        Shape::Line { radius, .. } => write!(f, "line = [{x0}, {y0}, {x1}, {y1}, {radius}]"),
        Shape::SquareLine { radius, .. } => write!(f, "line = [{x0}, {y0}, {x1}, {y1}, {radius}], square = true"),
        Shape::Spans(spans) => {
            write!(f, "spans = {:?}", spans.iter().map(|&Span { y, first, last }| [y, first, last]).collect::<Vec<_>>())
        }
    }
}
