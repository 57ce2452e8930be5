//! The key figures.

use crate::app::Sandbox;
use crate::config::{Element, Materials};

pub fn show(Sandbox { readouts, brush, clock, simulation, .. }: &mut Sandbox, ui: &mut egui::Ui) {
    let (stats, rates) = (&readouts.stats, clock.rates());
    let budget = simulation.settings().ants_budget;
    ui.columns_const(|[left, right]| {
        left.strong(format!("ants {} / {budget}", stats.ants));
        left.label(format!("food delivered {}", stats.food_delivered));
        left.label(format!("nest area {}", stats.nest_area));
        right.label(format!("tick {}", simulation.tick()));
        if !clock.is_paused {
            right.label(format!("{:.0} ticks/s", rates.ticks_per_second));
            right.label(format!("{:.0} fps", rates.frames_per_second));
        }
    });
    let under_pointer = readouts.hovered.and_then(|([x, y], kind)| {
        let (material, form) = Materials::builtin().of_kind(kind)?;
        let packed = if form.kind == material.plain.kind { "" } else { "packed " };
        Some(format!("{packed}{} at {x}, {y}", material.name))
    });
    ui.label(under_pointer.unwrap_or_default());
    if brush.element == Element::Ants && stats.ants >= budget.into() {
        ui.colored_label(ui.visuals().warn_fg_color, "The pool is full. For more ants, raise Budget under New world.");
    }
}
