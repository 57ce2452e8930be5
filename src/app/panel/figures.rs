//! The key figures.

use super::colony_name;
use crate::app::Sandbox;
use crate::app::brush::Tool;
use crate::config::Colony;

pub fn show(Sandbox { readouts, brush, clock, simulation, .. }: &mut Sandbox, ui: &mut egui::Ui) {
    let (stats, rates) = (&readouts.stats, clock.rates());
    let budget = simulation.settings().ants_budget;
    ui.columns_const(|[left, right]| {
        left.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        left.strong(format!("ants {} / {budget}", stats.ants));
        left.label(format!("food delivered {}", stats.food_delivered));
        left.label(format!("nest area {}", stats.nest_area));
        right.label(format!("tick {}", simulation.tick()));
        if !clock.is_paused {
            right.label(format!("{:.0} ticks/s", rates.ticks_per_second));
            right.label(format!("{:.0} fps", rates.frames_per_second));
        }
    });
    let is_told_apart = stats.provision.has_rivals() || stats.provision.has_life;
    for (&colony, figures) in Colony::ALL.iter().zip(&stats.colonies).filter(|_| is_told_apart) {
        if figures.ants_placed > 0 {
            ui.horizontal(|ui| {
                ui.label(colony_name(colony));
                ui.label(format!("ants {}, brood {}, store {}", figures.ants, figures.brood, figures.food_stored));
            });
        }
    }
    let under_pointer = readouts.hovered.and_then(|([x, y], kind)| {
        let (material, form) = simulation.story().materials.of_kind(kind)?;
        Some(format!("{} at {x}, {y}", material.name_of(form)))
    });
    ui.label(under_pointer.unwrap_or_default());
    let is_adding_ants = matches!(brush.tool, Tool::Paint(element) if element.is_counted());
    if is_adding_ants && stats.ants + stats.brood + stats.corpses >= budget.into() {
        ui.colored_label(ui.visuals().warn_fg_color, "The pool is full. For more ants, raise Budget under New world.");
    }
}
