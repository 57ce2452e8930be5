//! Draws an experiment's plot as SVG.

use plotters::prelude::*;

use super::notebook::Series;

const SIZE: (u32, u32) = (520, 320);
/// The colours differ in lightness as well as hue, so that they can be told apart without colour vision.
const COLOURS: [RGBColor; 4] =
    [RGBColor(0, 90, 160), RGBColor(230, 140, 0), RGBColor(30, 30, 30), RGBColor(190, 110, 190)];

pub(super) enum Plot {
    /// A dot for each trial, in a column for each group.
    Dots { y_label: &'static str, groups: Vec<(&'static str, Vec<f64>)> },
    /// A line for each trial, in a colour for each group.
    Lines { x_label: &'static str, y_label: &'static str, groups: Vec<(&'static str, Vec<Series>)> },
}

impl Plot {
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.draw(SVGBackend::with_string(&mut svg, SIZE).into_drawing_area())
            .expect("drawing into a string cannot fail");
        svg
    }

    fn draw(&self, area: DrawingArea<SVGBackend, plotters::coord::Shift>) -> Result<(), Box<dyn std::error::Error>> {
        area.fill(&WHITE)?;
        let mut builder = ChartBuilder::on(&area);
        builder.margin(14).x_label_area_size(42).y_label_area_size(62);
        let extent = |values: &mut dyn Iterator<Item = f64>| {
            let (least, most) = values.fold((0.0, 1e-9), |(least, most), value| (value.min(least), value.max(most)));
            least - 0.02 * (most - least)..1.05 * most
        };
        let (font, number) = (("sans-serif", 15), |value: &f64| format!("{}", (value * 100.0).round() / 100.0 + 0.0));
        match self {
            Self::Dots { y_label, groups } => {
                let heights = extent(&mut groups.iter().flat_map(|(_, values)| values).copied());
                let mut chart = builder.build_cartesian_2d(-0.5..groups.len() as f64 - 0.5, heights)?;
                let name = |x: &f64| {
                    groups.get(*x as usize).filter(|_| x.fract() == 0.0).map_or("", |group| group.0).to_owned()
                };
                let mut mesh = chart.configure_mesh();
                mesh.disable_x_mesh().max_light_lines(0).label_style(font).y_labels(6).x_labels(groups.len() + 1);
                mesh.x_label_formatter(&name).y_label_formatter(&number).y_desc(*y_label).draw()?;
                for (column, (_, values)) in groups.iter().enumerate() {
                    let x = |trial: usize| column as f64 + 0.6 * ((trial as f64 + 0.5) / values.len() as f64 - 0.5);
                    let dot = |(trial, &value)| Circle::new((x(trial), value), 3, COLOURS[0].mix(0.65).filled());
                    chart.draw_series(values.iter().enumerate().map(dot))?;
                }
            }
            Self::Lines { x_label, y_label, groups } => {
                let [across, up] = [0, 1]
                    .map(|axis| extent(&mut groups.iter().flat_map(|(_, all)| all).flatten().map(|point| point[axis])));
                let mut chart = builder.build_cartesian_2d(across, up)?;
                let mut mesh = chart.configure_mesh();
                mesh.max_light_lines(0)
                    .label_style(font)
                    .x_labels(6)
                    .y_labels(6)
                    .x_label_formatter(&number)
                    .y_label_formatter(&number);
                mesh.x_desc(*x_label).y_desc(*y_label).draw()?;
                for ((name, all), colour) in groups.iter().zip(COLOURS) {
                    let line = |series: &Series| {
                        PathElement::new(series.iter().map(|&[x, y]| (x, y)).collect::<Vec<_>>(), colour.mix(0.75))
                    };
                    let key = move |(x, y)| PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(3));
                    chart.draw_series(all.iter().map(line))?.label(*name).legend(key);
                }
                let mut legend = chart.configure_series_labels();
                legend
                    .position(SeriesLabelPosition::UpperLeft)
                    .label_font(font)
                    .background_style(WHITE.mix(0.8))
                    .draw()?;
            }
        }
        Ok(area.present()?)
    }
}
