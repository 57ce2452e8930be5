//! Shows the world's GPU memory, and where the time of a tick goes.

use crate::app::tools::Request;
use crate::app::ui::view::View;

const PASSES_SHOWN: usize = 10;

pub fn show(view: &mut View, ui: &mut egui::Ui) {
    let (simulation, times) = (view.document.simulation(), view.document.pass_times());
    ui.collapsing("Time and memory", |ui| {
        view.requests.push(Request::TimePasses);
        ui.label(format!("The world takes {} MB", simulation.bytes().div_ceil(1_000_000)));
        let whole: f32 = times.iter().map(|(_, time)| time.as_secs_f32()).sum();
        ui.label(if whole > 0.0 {
            format!("Timed one by one, passes take {:.3} ms a tick", 1e3 * whole)
        } else {
            "Passes are timed while it plays".into()
        });
        let mut slowest: Vec<_> = times.iter().take(PASSES_SHOWN).collect();
        slowest.sort();
        for (name, time) in slowest {
            let text = format!("{} {:.3} ms", name, 1e3 * time.as_secs_f32());
            ui.add(egui::ProgressBar::new(time.as_secs_f32() / whole).text(text).corner_radius(2).desired_height(16.0));
        }
    });
    ui.weak(format!("Running on {}", simulation.gpu().name()));
}
