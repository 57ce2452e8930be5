//! What the sandbox has to say, at the foot of the world: an offer to continue, news, or a first hint.

use crate::app::Sandbox;
use crate::app::requests::Request;

const HINT: &str =
    "Drag to pour sand, and scroll to zoom in. Press Q and click to drop a queen, or I to inspect an ant.";

pub fn show(sandbox: &mut Sandbox, ui: &mut egui::Ui) {
    let activity = sandbox.activity();
    let Sandbox { last_farm, notice, preferences, requests, .. } = sandbox;
    if last_farm.is_none() && notice.is_none() && activity.is_none() && !preferences.is_hint_shown {
        return;
    }
    let world = ui.available_rect_before_wrap();
    let area = egui::Area::new(egui::Id::unique("messages")).pivot(egui::Align2::CENTER_BOTTOM);
    area.fixed_pos(world.center_bottom() - egui::vec2(0.0, 10.0)).show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(world.width() - 40.0);
            ui.horizontal_wrapped(|ui| {
                if let Some(activity) = activity {
                    ui.spinner();
                    ui.label(activity);
                } else if let Some(news) = notice {
                    match news {
                        Ok(text) => ui.label(&*text),
                        Err(text) => ui.colored_label(ui.visuals().error_fg_color, text.replace('`', "")),
                    };
                    notice.take_if(|_| ui.button("OK").clicked());
                } else if last_farm.is_some() {
                    ui.label("Your last farm is saved, whichever you choose.");
                    requests.extend(last_farm.take_if(|_| ui.button("Continue it").clicked()).map(Request::Open));
                    last_farm.take_if(|_| ui.button("Start afresh").clicked());
                } else {
                    ui.label(HINT);
                    preferences.is_hint_shown = !ui.button("Got it").clicked();
                }
            });
        });
    });
}
