//! The panel at the right of the window, with one section to a file. What is used all the time comes first.

mod display;
mod figures;
mod files;
mod palette;
mod playback;
mod profile;
mod settings;
mod sky;

use super::view::View;

const WIDTH: f32 = 300.0;

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    if !view.preferences.is_panel_shown {
        let corner = egui::Area::new(egui::Id::unique("show panel")).anchor(egui::Align2::RIGHT_TOP, [-6.0, 6.0]);
        let button = corner.show(ui.ctx(), |ui| ui.small_button("Panel").on_hover_text("H")).inner;
        view.preferences.is_panel_shown = button.clicked();
        return;
    }
    egui::Panel::right("panel").exact_size(WIDTH).resizable(false).show(ui, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(6.0);
            for section in [palette::show, playback::show, figures::show, files::show, display::show] {
                section(view, ui);
                ui.separator();
            }
            settings::show(view, ui);
            profile::show(view, ui);
        });
    });
}
