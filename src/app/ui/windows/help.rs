//! The window that lists what the mouse and the keys do.

use crate::app::tools::CONTROLS;
use crate::app::ui::widgets::float;

pub fn show(is_shown: &mut bool, ui: &egui::Ui) {
    let window = egui::Window::new("Mouse and keys").order(egui::Order::Foreground).default_pos([20.0, 20.0]);
    float(window.open(is_shown).collapsible(false), ui, |ui| {
        egui::Grid::new("controls").striped(true).show(ui, |ui| {
            for (input, effect) in CONTROLS {
                ui.strong(input);
                ui.label(effect);
                ui.end_row();
            }
        });
    });
}
