//! The controls for the hour, the weather and the temperature, each of which can be set or held.

use crate::app::tools::Request;
use crate::app::ui::view::View;
use crate::app::ui::widgets::capitalised;
use crate::config::{Setting, Value, Weather};

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    let Some(sky) = view.document.simulation().sky() else { return };
    let settings = view.document.simulation().settings();
    let mut changes = Vec::new();
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 4.0);
        let hold = |ui: &mut egui::Ui, what: &str, key, is_held: bool| {
            let button = ui.selectable_label(is_held, "Hold").on_hover_text(format!("Keep the {what} as it is"));
            button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Hold the {what}")));
            button.clicked().then_some((key, Value::Flag(!is_held)))
        };

        let mut hour = f64::from(sky.minute) / 60.0;
        let clock = egui::DragValue::new(&mut hour).range(0.0..=24.0).speed(0.05).update_while_editing(false);
        if ui
            .add(clock.custom_formatter(|hour, _| clock_face(hour)).custom_parser(hour_of))
            .on_hover_text("Drag to set the hour")
            .changed()
        {
            changes.push(("sky.hour", Value::Real(hour)));
        }
        changes.extend(hold(ui, "hour", "sky.hold_hour", settings.sky_hold_hour));

        egui::ComboBox::from_id_salt("weather").width(62.0).selected_text(capitalised(sky.weather.name())).show_ui(
            ui,
            |ui| {
                for &weather in Weather::ALL {
                    if ui.selectable_label(weather == sky.weather, capitalised(weather.name())).clicked() {
                        changes.push(("sky.weather", Value::Text(weather.name().into())));
                    }
                }
            },
        );
        changes.extend(hold(ui, "weather", "sky.hold_weather", settings.sky_hold_weather));

        let mut degrees = sky.degrees;
        let thermometer =
            egui::DragValue::new(&mut degrees).range(-20..=45).clamp_existing_to_range(false).speed(0.2).suffix("°");
        let help = format!("Drag to set the air's temperature. Underground it is {}°.", sky.ground_degrees);
        if ui.add(thermometer.update_while_editing(false)).on_hover_text(help).changed() {
            changes.push(("sky.temperature", Value::Real(degrees.into())));
        }
        changes.extend(hold(ui, "temperature", "sky.hold_temperature", settings.sky_hold_temperature));
    });
    for (key, value) in changes {
        view.requests.push(Request::ChangeSetting(Setting::named(key).expect("a declared setting"), value));
    }
}

fn clock_face(hour: f64) -> String {
    let minute = (60.0 * hour).round() as u32;
    format!("{:02}:{:02}", minute / 60, minute % 60)
}

/// Reads "21:30" or "21.5".
fn hour_of(text: &str) -> Option<f64> {
    let (hours, minutes) = text.split_once(':').unwrap_or((text, "0"));
    Some(hours.trim().parse::<f64>().ok()? + minutes.trim().parse::<f64>().ok()? / 60.0)
}
