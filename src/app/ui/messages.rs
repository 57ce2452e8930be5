//! Shows one message at the foot of the world: what is being waited for, a notice, the offer to continue, or a hint.

use super::view::View;
use crate::app::document::{Load, Notice};
use crate::app::tools::Request;

const HINT: &str =
    "Drag to pour sand, and scroll to zoom in. Press Q and click to drop a queen, or I to inspect an ant.";

pub fn show(view: &mut View, ui: &egui::Ui) {
    let document = view.document;
    let (waiting_for, notice, last_farm) = (document.waiting_for(), document.notice(), document.saves().last_farm());
    if waiting_for.is_none() && notice.is_none() && last_farm.is_none() && !view.preferences.is_hint_shown {
        return;
    }
    let world = ui.available_rect_before_wrap();
    let area = egui::Area::new(egui::Id::unique("messages")).pivot(egui::Align2::CENTER_BOTTOM);
    area.fixed_pos(world.center_bottom() - egui::vec2(0.0, 10.0)).show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(world.width() - 40.0);
            ui.horizontal_wrapped(|ui| {
                if let Some(activity) = waiting_for {
                    ui.spinner();
                    ui.label(activity);
                } else if let Some(notice) = notice {
                    match notice {
                        Notice::Info(text) => ui.label(text),
                        Notice::Error(text) | Notice::CloseRefused(text) => {
                            ui.colored_label(ui.visuals().error_fg_color, text.replace('`', ""))
                        }
                    };
                    view.request_if(ui.button("OK").clicked(), Request::DismissNotice);
                } else if let Some(path) = last_farm {
                    ui.label("Your last farm is saved, whichever you choose.");
                    let continues = ui.button("Continue it").clicked();
                    view.request_if(continues, Load::Open(path.to_owned()));
                    view.request_if(ui.button("Start afresh").clicked() || continues, Request::DismissLastFarm);
                } else {
                    ui.label(HINT);
                    view.preferences.is_hint_shown = !ui.button("Got it").clicked();
                }
            });
        });
    });
}
