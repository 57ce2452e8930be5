//! The key figures of the world and of each colony, and what lies under the pointer.

use crate::app::tools::Tool;
use crate::app::ui::view::View;
use crate::app::ui::widgets::colony_name;
use crate::config::Colony;

pub fn show(View { document, tools, .. }: &mut View, ui: &mut egui::Ui) {
    let (simulation, readouts, clock) = (document.simulation(), document.readouts(), document.clock());
    let (stats, rates) = (&readouts.stats, clock.rates());
    let budget = simulation.settings().ants_budget;
    ui.columns_const(|[left, right]| {
        left.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        left.strong(format!("ants {} / {budget}", stats.ants));
        left.label(format!("food delivered {}", stats.food_delivered));
        left.label(format!("nest area {}", stats.nest_area));
        right.label(format!("tick {}", simulation.tick()));
        if !clock.is_paused() {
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
    let is_adding_ants = matches!(tools.brush().options().tool, Tool::Paint(element) if element.is_counted());
    if is_adding_ants && stats.ants + stats.brood + stats.corpses >= budget.into() {
        ui.colored_label(ui.visuals().warn_fg_color, "The pool is full. For more ants, raise Budget under New world.");
    }
}
