//! Pause, step and speed.

use crate::app::Sandbox;
use crate::app::clock::SPEEDS;

pub fn show(sandbox: &mut Sandbox, ui: &mut egui::Ui) {
    let is_held = sandbox.activity().is_some();
    let clock = &mut sandbox.clock;
    ui.horizontal(|ui| {
        let button = egui::Button::new(if clock.is_paused { "Play" } else { "Pause" }).selected(clock.is_paused);
        clock.is_paused ^= ui.add_sized([64.0, 22.0], button).on_hover_text("Space").clicked();
        if ui.add_sized([48.0, 22.0], egui::Button::new("Step")).on_hover_text("One tick (full stop)").clicked() {
            clock.single_step();
        }
        let reached = if is_held { 0.0 } else { clock.rates().speed() };
        let decimals = if reached < 0.95 { 2 } else { usize::from(reached < 9.5) };
        ui.label(if clock.is_paused { "paused".to_owned() } else { format!("reaching {reached:.decimals$}×") });
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for (index, speed) in SPEEDS.iter().enumerate() {
            ui.selectable_value(&mut clock.speed, index, speed.label).on_hover_text("- and +");
        }
    });
    super::sky::show(sandbox, ui);
}
