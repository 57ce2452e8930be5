//! What the brush paints, and how much.

use egui::{Color32, Slider};

use super::capitalised;
use crate::app::brush::LARGEST_RADIUS;
use crate::app::{Sandbox, keys};
use crate::config::{Element, Materials, Rgb};

const COLUMNS: usize = 3;
const ANT_SWATCH: Rgb = Rgb([120, 52, 24]);

pub fn show(Sandbox { brush, readouts, simulation, .. }: &mut Sandbox, ui: &mut egui::Ui) {
    let width = (ui.available_width() - (COLUMNS - 1) as f32 * ui.spacing().item_spacing.x) / COLUMNS as f32;
    for row in keys::palette().collect::<Vec<_>>().chunks(COLUMNS) {
        ui.horizontal(|ui| {
            for &(element, key) in row {
                let name = if element == Element::eraser() { "Erase".to_owned() } else { capitalised(element.name()) };
                let swatch = egui::Atom { size: Some(egui::vec2(14.0, 14.0)), ..Default::default() };
                let button = egui::Button::new((swatch, name, egui::Atom::grow())).selected(brush.element == element);
                let mut response = ui.add_sized([width.floor(), 26.0], button);
                let centre = response.rect.left_center() + egui::vec2(12.0, 0.0);
                ui.painter().circle(centre, 6.0, colour_of(element), (1.0, Color32::from_white_alpha(70)));
                if let Some(key) = key {
                    response = response.on_hover_text(format!("Key: {}", key.symbol_or_name()));
                }
                if response.clicked() {
                    brush.element = element;
                }
            }
        });
    }
    ui.add_space(2.0);
    ui.add(Slider::new(&mut brush.radius, 0..=LARGEST_RADIUS).logarithmic(true).text("Brush radius"))
        .on_hover_text("[ and ]");
    match brush.element {
        Element::Ants => {
            ui.add(Slider::new(&mut brush.handful, 1..=100_000).logarithmic(true).text("Ants a click"));
        }
        Element::Scent(_) => {
            ui.label("Draw it the way that the ants should go.");
        }
        Element::Material(id) => {
            let has_packed_form = Materials::builtin().get(id).packed.is_some();
            ui.add_enabled(has_packed_form, egui::Checkbox::new(&mut brush.packed, "Packed"))
                .on_hover_text("Lay firm ground that holds tunnels, instead of loose grains.");
        }
    }
    if brush.element == Element::Ants && readouts.stats.ants >= simulation.settings().ants_budget {
        ui.colored_label(ui.visuals().warn_fg_color, "The pool is full. For more ants, raise Budget under New world.");
    }
}

fn colour_of(element: Element) -> Color32 {
    let Rgb([red, green, blue]) = match element {
        _ if element == Element::eraser() => return Color32::TRANSPARENT,
        Element::Material(id) => Materials::builtin().get(id).plain.colour,
        Element::Ants | Element::Scent(_) => ANT_SWATCH,
    };
    Color32::from_rgb(red, green, blue)
}
