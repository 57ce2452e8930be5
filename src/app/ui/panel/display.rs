//! The controls for how the world is shown, with a legend. Nothing here changes the world.

use crate::app::tools::{Pane, Request, ToolChange};
use crate::app::ui::view::View;
use crate::app::ui::widgets::{capitalised, legend_entry};
use crate::config::{Provision, Scent};
use crate::render::{Look, Overlay};
use crate::sim::State;

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    let look = &mut view.preferences.look;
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
    legend(look, view.document.readouts().stats.provision, ui);
    ui.horizontal_wrapped(|ui| {
        view.button(ui, "Zoom in", "Wheel", Request::Tool(ToolChange::Zoom(1.5)));
        view.button(ui, "Zoom out", "Wheel", Request::Tool(ToolChange::Zoom(1.0 / 1.5)));
        view.button(ui, "Fit", "Home", Request::Tool(ToolChange::FitWorld));
        view.button(ui, "Charts", "C", Request::Toggle(Pane::Charts));
        view.button(ui, "Keys", "F1", Request::Toggle(Pane::Help));
        view.button(ui, "Full screen", "F11", Request::ToggleFullScreen);
        view.button(ui, "Hide panel", "H", Request::Toggle(Pane::Panel));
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
