//! What the brush paints, and how much.

use egui::Slider;

use super::{capitalised, swatch};
use crate::app::brush::LARGEST_RADIUS;
use crate::app::{Sandbox, keys};
use crate::config::{Element, Materials, Rgb, Scent};
use crate::render::Look;

const COLUMNS: usize = 3;
const BUTTON_GAP: f32 = 3.0;
const ANT_SWATCH: Rgb = Rgb([120, 52, 24]);

pub fn show(Sandbox { brush, .. }: &mut Sandbox, ui: &mut egui::Ui) {
    let width = (ui.available_width() - (COLUMNS - 1) as f32 * BUTTON_GAP) / COLUMNS as f32;
    for row in keys::palette().collect::<Vec<_>>().chunks(COLUMNS) {
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (BUTTON_GAP, 3.0);
            for &(element, key) in row {
                let name = if element == Element::eraser() { "Erase".to_owned() } else { capitalised(element.name()) };
                let gap = egui::Atom { size: Some(egui::vec2(16.0, 14.0)), ..Default::default() };
                let button = egui::Button::new((gap, name, egui::Atom::grow()))
                    .gap(2.0)
                    .truncate()
                    .selected(brush.element == element);
                let mut response = ui.add_sized([width.floor(), 26.0], button);
                let centre = response.rect.left_center() + egui::vec2(12.0, 0.0);
                swatch(ui, centre, 6.0, colour_of(element));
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
        Element::Queen | Element::NoAnts => {}
        Element::Scent(Scent::Repellent) => {
            ui.label("Ants turn back at its edge.");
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
}

fn colour_of(element: Element) -> Option<Rgb> {
    match element {
        _ if element == Element::eraser() => None,
        Element::Material(id) => Some(Materials::builtin().get(id).plain.colour),
        Element::Ants | Element::Queen | Element::NoAnts => Some(ANT_SWATCH),
        Element::Scent(scent) => Some(Look::scent_colour(scent)),
    }
}
