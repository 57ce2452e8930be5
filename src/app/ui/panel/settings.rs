//! Shows a control for every setting, made from its declaration.

use egui::{CollapsingHeader, DragValue, Slider};

use crate::app::document::Load;
use crate::app::tools::Request;
use crate::app::ui::view::View;
use crate::app::ui::widgets::capitalised;
use crate::config::{Applies, Domain, Setting, Settings, Value};

/// A range wider than this is typed or dragged as a number, since a slider could not hit a value in it.
const WIDEST_SLIDER: i64 = 10_000;
const MOST_IN_A_ROW: usize = 3;

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    let live = Settings::DECLARED.iter().filter(|setting| setting.applies == Applies::Live);
    for section in live.collect::<Vec<_>>().chunk_by(|a, b| a.section() == b.section()) {
        CollapsingHeader::new(format!("{} settings", capitalised(section[0].section()))).show(ui, |ui| {
            for &setting in section {
                if let Some(value) = control(ui, setting, view.document.simulation().settings().get(setting)) {
                    view.requests.push(Request::ChangeSetting(setting, value));
                }
            }
        });
    }
    CollapsingHeader::new("New world").show(ui, |ui| new_world(view, ui));
}

fn new_world(view: &mut View, ui: &mut egui::Ui) {
    view.button(ui, "Make new world", "Replaces this world. It can be undone.", Load::New);
    ui.weak("These settings need a new world.");
    for setting in Settings::DECLARED.iter().filter(|setting| setting.applies == Applies::NewWorld) {
        if let Some(value) = control(ui, setting, view.document.draft().settings.get(setting)) {
            view.requests.push(Request::EditDraft(setting, value));
        }
    }
}

/// Returns the new value if the person changed it, which is always one that the setting accepts.
fn control(ui: &mut egui::Ui, setting: &Setting, before: Value) -> Option<Value> {
    let label = capitalised(setting.name());
    let mut value = before.clone();
    let row = ui.horizontal(|ui| {
        let labelled = |ui: &mut egui::Ui, response: egui::Response| {
            let text = ui.label(&label);
            response.labelled_by(text.id) | text
        };
        match (&mut value, setting.domain) {
            (Value::Flag(flag), _) => ui.checkbox(flag, &label),
            (Value::Real(real), Domain::Real(least, most)) => ui.add(Slider::new(real, least..=most).text(&label)),
            (Value::Whole(whole), Domain::Whole(least, most)) if most <= WIDEST_SLIDER => {
                ui.add(Slider::new(whole, least..=most).logarithmic(most >= 1000).text(&label))
            }
            (Value::Whole(whole), Domain::Whole(least, most)) => {
                let response = ui.add(DragValue::new(whole).range(least..=most));
                labelled(ui, response)
            }
            (Value::Text(text), Domain::Choice(names)) if names.len() > MOST_IN_A_ROW => {
                let menu = egui::ComboBox::from_id_salt(setting.key).selected_text(&*text).show_ui(ui, |ui| {
                    names.iter().for_each(|&name| drop(ui.selectable_value(text, name.to_owned(), name)));
                });
                labelled(ui, menu.response)
            }
            (Value::Text(text), Domain::Choice(names)) => {
                for &name in names {
                    ui.selectable_value(text, name.to_owned(), name);
                }
                ui.label(&label)
            }
            (Value::Text(text), _) => {
                let response = ui.add(egui::TextEdit::singleline(text).desired_width(150.0));
                labelled(ui, response)
            }
            _ => unreachable!("a setting's value is of its domain's type"),
        }
    });
    if !setting.unit.is_empty() {
        ui.add_space(-4.0);
        ui.label(egui::RichText::new(setting.unit).small().weak());
    }
    let default = setting.default_value();
    let corner =
        egui::Rect::from_min_size(row.response.rect.left_top() - egui::vec2(19.0, 0.0), egui::Vec2::splat(18.0));
    if before != default {
        let reset = ui.place(corner, egui::Button::new("×").frame(false)).on_hover_text(format!("Reset to {default}"));
        reset.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Reset {}", setting.key)));
        value = if reset.clicked() { default } else { value };
    }
    row.inner.on_hover_ui(|ui| {
        ui.label(setting.help);
        ui.weak(format!("{}, by default {} {}", setting.key, setting.default_value(), setting.unit));
    });
    setting.domain.check(setting.key, &value).ok().filter(|value| *value != before)
}
