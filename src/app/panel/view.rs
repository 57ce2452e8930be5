//! How the world is shown, with a legend. Nothing here changes it.

use super::{capitalised, legend_entry};
use crate::app::Sandbox;
use crate::config::{Provision, Scent};
use crate::render::{Look, Overlay};
use crate::sim::State;

pub fn show(sandbox: &mut Sandbox, ui: &mut egui::Ui) {
    let look = &mut sandbox.preferences.look;
    ui.horizontal(|ui| {
        let label = ui.label("Show");
        let menu = egui::ComboBox::from_id_salt("overlay")
            .height(f32::INFINITY)
            .width(70.0)
            .truncate()
            .selected_text(capitalised(look.overlay.name()))
            .show_ui(ui, |ui| {
                for &overlay in Overlay::ALL {
                    ui.selectable_value(&mut look.overlay, overlay, capitalised(overlay.name()));
                }
            });
        menu.response.labelled_by(label.id);
        ui.checkbox(&mut look.colours_ants_by_state, "Ants by state");
        ui.checkbox(&mut look.is_flat, "Flat").on_hover_text("No light, shadow or strata.");
    });
    legend(look, sandbox.readouts.stats.provision, ui);
    ui.horizontal_wrapped(|ui| {
        for (name, factor) in [("Zoom in", 1.5), ("Zoom out", 1.0 / 1.5)] {
            if ui.button(name).on_hover_text("Wheel").clicked() {
                sandbox.viewport.zoom(None, factor);
            }
        }
        if ui.button("Fit").on_hover_text("Home").clicked() {
            sandbox.viewport.fit();
        }
        sandbox.windows.charts.is_shown ^= ui.button("Charts").on_hover_text("C").clicked();
        sandbox.windows.is_help_shown ^= ui.button("Keys").on_hover_text("F1").clicked();
        sandbox.is_full_screen ^= ui.button("Full screen").on_hover_text("F11").clicked();
        sandbox.preferences.is_panel_shown ^= ui.button("Hide panel").on_hover_text("H").clicked();
    });
}

fn legend(look: &Look, provision: Provision, ui: &mut egui::Ui) {
    let entries = match look.overlay {
        Overlay::Plain => Vec::new(),
        Overlay::Trails => {
            let scents = Scent::ALL.iter().filter(|scent| !scent.needs_life());
            scents.map(|&scent| (Look::scent_colour(scent), scent.name())).collect()
        }
        Overlay::Awake => vec![(Look::HEAT[2], "moving"), (Look::HEAT[1], "settling")],
        Overlay::Density => Look::HEAT.into_iter().zip(["one ant", "a few", "crowded", "jammed"]).collect(),
        _ => Look::HEAT.into_iter().zip(["faint", "weak", "strong", "full"]).collect(),
    };
    let states: Vec<_> = State::possible(provision).map(|state| (Look::state_colour(state), state.name())).collect();
    let state_rows = states.chunks(4).filter(|_| look.colours_ants_by_state);
    egui::Grid::new("legend").min_col_width(0.0).spacing([5.0, 2.0]).show(ui, |ui| {
        for row in entries.chunks(4).chain(state_rows) {
            for &(colour, meaning) in row {
                legend_entry(ui, colour, meaning);
            }
            ui.end_row();
        }
    });
}
