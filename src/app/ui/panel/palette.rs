//! The palette, which chooses what the brush paints, and how much.

use egui::Slider;

use crate::app::tools::{BrushOptions, Figure, LARGEST_RADIUS, Nib, Request, Tool, ToolChange, palette};
use crate::app::ui::view::View;
use crate::app::ui::widgets::{capitalised, choose_colony, swatch};
use crate::config::{Colony, Element, Moisture, Rgb, Scent};
use crate::render::Look;

const COLUMNS: usize = 3;
const BUTTON_HEIGHT: f32 = 22.0;
const BUTTON_GAP: f32 = 3.0;

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    let brush = &mut view.tools.brush().options();
    let width = (ui.available_width() - (COLUMNS - 1) as f32 * BUTTON_GAP) / COLUMNS as f32;
    let (wildlife, tools): (Vec<_>, Vec<_>) =
        palette(view.document.simulation().story()).partition(|&(tool, _)| is_wild(tool));
    let entries: Vec<_> = tools.into_iter().map(Some).chain([None]).collect();
    for row in entries.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (BUTTON_GAP, 3.0);
            for entry in row {
                match *entry {
                    Some((tool, key)) => tool_button(brush, tool, key, width, ui),
                    None => wildlife_menu(brush, &wildlife, width, ui),
                }
            }
        });
    }
    ui.add_space(2.0);
    ui.add(Slider::new(&mut brush.radius, 0..=LARGEST_RADIUS).logarithmic(true).text("Brush radius"))
        .on_hover_text("[ and ]");
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (1.0, 3.0);
        for &nib in Nib::ALL {
            ui.selectable_value(&mut brush.nib, nib, capitalised(nib.name()));
        }
        ui.add(egui::Separator::default().spacing(9.0));
        for (&figure, keys) in Figure::ALL[1..].iter().zip(["Shift+drag", "Ctrl+drag", "Ctrl+Shift+click"]) {
            if ui.selectable_label(brush.figure == figure, capitalised(figure.name())).on_hover_text(keys).clicked() {
                brush.figure = if brush.figure == figure { Figure::Free } else { figure };
            }
        }
    });
    // Every tool gets two rows, so that nothing below moves.
    ui.vertical(|ui| {
        ui.set_height(2.0 * ui.spacing().interact_size.y + ui.spacing().item_spacing.y);
        match brush.tool {
            Tool::Paint(element) => options(brush, element, ui),
            Tool::Inspect => drop(ui.label("Click near an ant, a plant or a creature.")),
            Tool::Copy => drop(ui.label("Drag round what to copy.")),
            Tool::Paste => drop(ui.horizontal(|ui| (ui.label("Click to paste."), only_air(brush, ui)))),
        }
    });
    view.request_if(*brush != view.tools.brush().options(), Request::Tool(ToolChange::Brush(*brush)));
}

fn is_wild(tool: Tool) -> bool {
    matches!(tool, Tool::Paint(Element::Species(_) | Element::NoWildlife))
}

fn button(name: String, colour: Option<Rgb>, is_selected: bool, width: f32, ui: &mut egui::Ui) -> egui::Response {
    let gap = egui::Atom { size: Some(egui::vec2(16.0, 14.0)), ..Default::default() };
    let button = egui::Button::new((gap, name, egui::Atom::grow())).gap(2.0).truncate().selected(is_selected);
    let response = ui.add_sized([width.floor(), BUTTON_HEIGHT], button);
    swatch(ui, response.rect.left_center() + egui::vec2(12.0, 0.0), 6.0, colour);
    response
}

fn tool_button(brush: &mut BrushOptions, tool: Tool, key: Option<egui::Key>, width: f32, ui: &mut egui::Ui) {
    let mut response = button(name_of(tool), swatch_colour(tool, brush.colony), brush.tool == tool, width, ui);
    if let Some(key) = key {
        response = response.on_hover_text(format!("Key: {}", key.symbol_or_name()));
    }
    if response.clicked() {
        brush.tool = tool;
    }
}

fn wildlife_menu(brush: &mut BrushOptions, tools: &[(Tool, Option<egui::Key>)], width: f32, ui: &mut egui::Ui) {
    let colour = swatch_colour(brush.tool, brush.colony).filter(|_| is_wild(brush.tool));
    egui::Popup::menu(&button("Wildlife".to_owned(), colour, is_wild(brush.tool), width, ui)).show(|ui| {
        tools.iter().for_each(|&(tool, key)| tool_button(brush, tool, key, 1.4 * width, ui));
    });
}

fn options(brush: &mut BrushOptions, element: Element, ui: &mut egui::Ui) {
    if element.has_colony() {
        ui.horizontal(|ui| choose_colony(&mut brush.colony, &Colony::ALL, ui));
    }
    match element {
        Element::Ants => ui.add(Slider::new(&mut brush.handful, 1..=100_000).logarithmic(true).text("Ants a click")),
        Element::Queen => ui.label("She also switches colony life on."),
        Element::NoAnts => ui.label("Removes ants, brood and the dead."),
        Element::Species(_) => ui.label(format!("{}: one a click.", name_of(brush.tool))),
        Element::NoWildlife => ui.label("Removes plants and creatures."),
        Element::Scent(Scent::Repellent) => ui.label("Ants turn back at its edge."),
        Element::Scent(_) => ui.label("Draw it the way that the ants should go."),
        Element::Material(_) if element.has_colony() => return,
        Element::Material(material) => {
            let has_packed_form = material.packed.is_some();
            let row = ui.horizontal(|ui| {
                ui.add_enabled(has_packed_form, egui::Checkbox::new(&mut brush.packed, "Packed"))
                    .on_hover_text("Lay firm ground that holds tunnels, instead of loose grains.");
                only_air(brush, ui);
            });
            if element.soaks() {
                ui.horizontal(|ui| {
                    for moisture in [Moisture::Dry, Moisture::Moist, Moisture::Damp, Moisture::Waterlogged] {
                        ui.selectable_value(&mut brush.moisture, moisture, capitalised(moisture.name()));
                    }
                });
            }
            row.response
        }
    };
}

fn only_air(brush: &mut BrushOptions, ui: &mut egui::Ui) {
    ui.checkbox(&mut brush.only_air, "Only into air").on_hover_text("Leave whatever is already there.");
}

fn name_of(tool: Tool) -> String {
    match tool {
        Tool::Inspect | Tool::Copy | Tool::Paste => format!("{tool:?}"),
        Tool::Paint(element) if element == Element::eraser() => "Erase".to_owned(),
        Tool::Paint(element) => capitalised(element.name()),
    }
}

fn swatch_colour(tool: Tool, colony: Colony) -> Option<Rgb> {
    match tool {
        Tool::Inspect | Tool::Copy | Tool::Paste | Tool::Paint(Element::NoAnts | Element::NoWildlife) => None,
        Tool::Paint(Element::Species(species)) => Some(species.colour),
        Tool::Paint(element) if element == Element::eraser() => None,
        Tool::Paint(Element::Ants | Element::Queen) => Some(Look::body_colour(colony)),
        Tool::Paint(Element::Scent(scent)) => Some(Look::scent_colour(scent)),
        Tool::Paint(element) if element.has_colony() => Some(Look::colony_colour(colony)),
        Tool::Paint(Element::Material(material)) => Some(material.plain.colour),
    }
}
