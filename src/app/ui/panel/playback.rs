//! The controls for pausing, stepping and speed.

use crate::app::document::{Playback, SPEEDS};
use crate::app::tools::Request;
use crate::app::ui::view::View;

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    let clock = view.document.clock();
    ui.horizontal(|ui| {
        let pause = egui::Button::new(if clock.is_paused() { "Play" } else { "Pause" }).selected(clock.is_paused());
        let pause = ui.add_sized([64.0, 22.0], pause).on_hover_text("Space");
        view.request_if(pause.clicked(), Request::Playback(Playback::TogglePause));
        let step = ui.add_sized([48.0, 22.0], egui::Button::new("Step")).on_hover_text("One tick (full stop)");
        view.request_if(step.clicked(), Request::Playback(Playback::Step));
        let reached = if view.document.waiting_for().is_some() { 0.0 } else { clock.rates().speed() };
        let decimals = if reached < 0.95 { 2 } else { usize::from(reached < 9.5) };
        ui.label(if clock.is_paused() { "paused".to_owned() } else { format!("reaching {reached:.decimals$}×") });
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for (index, speed) in SPEEDS.iter().enumerate() {
            let button = ui.selectable_label(clock.speed() == index, speed.label).on_hover_text("- and +");
            view.request_if(button.clicked(), Request::Playback(Playback::Speed(index)));
        }
    });
    super::sky::show(view, ui);
}
