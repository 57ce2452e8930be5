//! How the world is shown. Nothing here changes it.

use super::capitalised;
use crate::app::Sandbox;
use crate::config::Scent;

pub fn show(sandbox: &mut Sandbox, ui: &mut egui::Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Show scent");
        for &scent in Scent::ALL {
            let shown = &mut sandbox.look.scents;
            let mut is_shown = shown.contains(&scent);
            if ui.checkbox(&mut is_shown, format!("to {}", scent.name())).changed() {
                shown.retain(|&other| other != scent);
                shown.extend(is_shown.then_some(scent));
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (name, factor) in [("zoom in", 1.5), ("zoom out", 1.0 / 1.5)] {
            if ui.button(capitalised(name)).on_hover_text("Wheel").clicked() {
                sandbox.viewport.zoom(None, factor);
            }
        }
        if ui.button("Fit").on_hover_text("Home").clicked() {
            sandbox.viewport.fit();
        }
        sandbox.is_help_shown ^= ui.button("Keys").on_hover_text("F1").clicked();
    });
    ui.horizontal(|ui| {
        sandbox.is_full_screen ^= ui.button("Full screen").on_hover_text("F11").clicked();
        sandbox.is_panel_shown ^= ui.button("Hide panel").on_hover_text("H").clicked();
    });
}
